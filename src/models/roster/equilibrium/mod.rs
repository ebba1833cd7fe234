//! `equilibrium`: the mix of choices that no opponent can exploit, in a zero-sum game.

mod gains;
mod game;
mod report;
mod solve;
mod wide;

use std::sync::LazyLock;

pub(in crate::models) use game::{Game, Mix};

use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Rows, Sink, TableKind, ViewPart,
};
use crate::text::number::Unit::Plain;
use crate::text::{msg, same_name};

const EXAMPLE: &str = "\
name,Spears,Horse,Bows,Levy
Spears,0,2,-1,1
Horse,-2,0,1,2
Bows,1,-1,0,1
Levy,-1,-2,-1,0";

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![Input::table("payoffs", TableKind::new(vec![], EXAMPLE))],
        main_inputs: 1,
        results: vec![
            DeclaredResult::card("value", Plain),
            DeclaredResult::card("choices_used", Plain),
            DeclaredResult::card("choices_dominated", Plain),
        ],
        tables: vec![
            DeclaredTable::new("mix"),
            DeclaredTable::new("cycles").in_view("mix"),
        ],
        views: DeclaredView::list(&["mix", "how"]),
        ..Declaration::of_function("equilibrium", compute)
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let rows = inputs.rows("payoffs")?;
    let headers = &rows.table.headers;
    let payoff_columns: Vec<usize> = (0..headers.len())
        .filter(|&column| column != rows.name_column)
        .collect();
    if payoff_columns.is_empty() {
        let cause = msg!("equilibrium-no-columns");
        return Err(inputs.refuse("payoffs", cause).into());
    }
    let game = read_game(&rows, &payoff_columns)?;

    if sink.wants_any(&["choices_dominated"]) {
        let dominated = game.dominated_count(sink.progress)?;
        sink.result("choices_dominated", || dominated as f64);
    }
    // The game's columns are `payoff_columns`, and not all of the table's.
    let column_of = |row: usize| {
        let is_same_choice = |&column: &usize| same_name(&headers[column], &game.names[row]);
        payoff_columns.iter().position(is_same_choice)
    };
    if sink.wants_only_one_of(&["choices_dominated", "cycles"]) {
        game.report_cycles(column_of, sink);
        return Ok(());
    }

    let Mix { value, shares } = game.best_mix(sink.progress)?;
    let used = shares.iter().filter(|&&share| share > 0.0).count();
    sink.result("value", || value);
    sink.result("choices_used", || used as f64);
    sink.sentence(|| {
        msg!(
            "equilibrium-sentence",
            used = used,
            count = shares.len(),
            value = Plain.word(value)
        )
    });

    game.report(&shares, column_of, sink)?;
    sink.view("how", || {
        let left = msg!("how-equilibrium-formula");
        let formula = msg!("how-equals", left = left, right = value);
        Ok([ViewPart::step(msg!("how-equilibrium"), formula)])
    })
}

fn read_game(rows: &Rows<'_>, payoff_columns: &[usize]) -> Result<Game, InputError> {
    let payoff_input = Input::number("payoff", Number::decimal(0.0, -1e15, 1e15));
    let mut names = Vec::new();
    let mut table = Vec::new();
    for row in rows.named()? {
        let mut payoffs = Vec::with_capacity(payoff_columns.len());
        for &column in payoff_columns {
            let payoff = payoff_input
                .accept(row.cell(column))
                .map_err(|cause| row.refuse_at(column, cause))?;
            payoffs.push(payoff.number().unwrap_or(0.0));
        }
        table.push(payoffs);
        names.push(row.name);
    }
    Ok(Game::new(names, &table))
}
