//! What `benches/` times below the public interface. No part of it is promised.

use std::path::Path;

use crate::analysis::{Study, Sweep, tune};
use crate::evaluate::Evaluator;
use crate::files::ReadOptions;
use crate::formula::Address;
use crate::grid::Cell;
use crate::model::{ComputeError, Inputs, Wanted};
use crate::models::Endings;
use crate::odds::Chance;
use crate::progress::Progress;
use crate::{Answer, Message, Model, Session};

/// A model with its inputs read.
pub struct Question(Inputs);

impl Question {
    pub fn new(model: &str, given: &[(&str, &str)]) -> Result<Self, Message> {
        let mut inputs = Inputs::defaults(Model::named(model)?);
        for (name, text) in given {
            inputs.set_typed(inputs.model.input_index(name)?, text)?;
        }
        Ok(Self(inputs))
    }

    /// One result, distribution or table, as a formula asks for it.
    pub fn output(&self, name: &'static str) -> Result<Answer, Message> {
        self.0
            .answer(&Wanted::one(name), &Progress::default())
            .map_err(ComputeError::into_message)
    }

    /// Every result and one view, as a panel asks for them.
    pub fn view(&self, name: &'static str) -> Result<Answer, Message> {
        self.0
            .answer(&Wanted::view(name), &Progress::default())
            .map_err(ComputeError::into_message)
    }

    /// The headline over a grid of two inputs that take the same values. Gives the number of points.
    pub fn sweep(&self, inputs: [&str; 2], values: &[f64]) -> Result<usize, Message> {
        let model = &self.0.model;
        let varied = vec![model.input_index(inputs[0])?, model.input_index(inputs[1])?];
        let study = Study::of_model(self.0.clone(), varied, model.headline());
        let mut sweep = Sweep::new(study, vec![values.to_vec(); 2], None);
        sweep
            .complete(&Progress::default())
            .map_err(|cancelled| ComputeError::from(cancelled).into_message())?;
        Ok(sweep.results.len())
    }
}

/// The numbers of a table, row after row.
pub fn table_numbers(answer: &Answer, name: &str) -> Vec<f64> {
    let Some(table) = answer.table(name) else {
        return Vec::new();
    };
    let places =
        (0..table.rows).flat_map(|row| (0..table.columns.len()).map(move |column| (row, column)));
    places
        .filter_map(|(row, column)| table.cell(row, column).number())
        .collect()
}

/// The attacker's wins and its losses, each by the rounds that the winner lost.
pub fn duel_endings(attack: f64, defense: f64, hp: usize) -> [Vec<f64>; 2] {
    let Endings { wins, losses } = Endings::new(hp, hp, Chance::from_weights(attack, defense));
    [wins, losses]
}

/// Imports a table file, and gives the number of its rows.
pub fn import(path: &Path) -> Result<usize, Message> {
    Ok(
        crate::sync::read_table(path, &ReadOptions::default(), &Progress::default())?
            .rows()
            .count(),
    )
}

/// Tunes a session, and gives the number of targets still missed.
pub fn tune(session: &Session) -> Result<usize, Message> {
    let tuning = tune::tune(session, &Progress::default()).map_err(ComputeError::into_message)?;
    Ok(tuning
        .verdicts
        .iter()
        .filter(|verdict| verdict.shortfall > 0.0)
        .count())
}

/// A session that stays calculated, as in the window.
pub struct Live(Session, Evaluator);

impl Live {
    pub fn new(session: &Session) -> Self {
        Self(session.clone(), Evaluator::of(session))
    }

    /// Types into A2 of the first sheet, and gives the number of formulas that ran.
    pub fn edit(&mut self, typed: &str) -> Option<usize> {
        let (id, at) = (self.0.sheets.first()?.id, Address::new(1, 0));
        self.0.edit_sheet(id, |sheet| {
            sheet.cells.edit(at, |cell| *cell = Cell::from_typed(typed))
        });
        self.1.follow(&self.0, &Progress::default()).ok()
    }
}
