//! Finds the cells that depend on an estimate, and how far each may be off for that.

use std::collections::HashMap;

use super::{Book, CellPlace};
use crate::evaluate::functions::Nudge;
use crate::evaluate::values::{SheetMargins, Values};
use crate::grid::Scalar;
use crate::progress::{Cancelled, Progress};
use crate::session::Id;

/// Each estimate is nudged alone, unless there are more than this. Then they go in groups.
const MOST_GROUPS: usize = 100;

/// By cell. It is infinite for one that may turn into something else than a number.
pub(super) type Margins = HashMap<CellPlace, f64>;

/// The values of the book before any nudge.
struct Unnudged {
    values: Values,
    hidden: Vec<(CellPlace, Scalar)>,
}

impl Book {
    /// Brings the margins of the cells and of the panels' inputs up to date.
    pub(in crate::evaluate) fn update_margins(
        &mut self,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        if !self.channel.has_estimates() {
            return Ok(());
        }
        self.margins = self.measure_margins(progress)?;
        let mut by_sheet: HashMap<Id, SheetMargins> = HashMap::new();
        for (place, margin) in &self.margins {
            if let Some(sheet) = place.sheet {
                let id = self.session.sheets[sheet].id;
                by_sheet.entry(id).or_default().insert(place.at, *margin);
            }
        }
        self.values.set_margins(by_sheet);
        Ok(())
    }

    pub(in crate::evaluate) fn margin(&self, place: CellPlace) -> Option<f64> {
        self.margins.get(&place).copied()
    }

    /// Estimates share their dice and so err together, which is why their effects simply add up.
    pub(super) fn measure_margins(&mut self, progress: &Progress) -> Result<Margins, Cancelled> {
        let mut margins = Margins::new();
        if !self.channel.has_estimates() {
            return Ok(margins);
        }
        let estimates = self.calculate_nudged(Nudge::None, progress)?;
        if estimates.is_empty() {
            return Ok(margins);
        }

        let before = Unnudged {
            values: self.values.clone(),
            hidden: self
                .hidden_places()
                .map(|place| (place, self.value(place)))
                .collect(),
        };
        self.calculate_nudged(Nudge::Withhold, progress)?;
        margins.extend(self.changes_since(&before).map(|(place, _)| (place, 0.0)));

        for group in estimates.chunks(estimates.len().div_ceil(MOST_GROUPS)) {
            let mut effects = Margins::new();
            for direction in [1.0, -1.0] {
                let estimates = group.to_vec();
                self.calculate_nudged(
                    Nudge::Move {
                        estimates,
                        direction,
                    },
                    progress,
                )?;
                for (place, distance) in self.changes_since(&before) {
                    let effect = effects.entry(place).or_default();
                    *effect = effect.max(distance);
                }
            }
            for (place, effect) in effects {
                *margins.entry(place).or_default() += effect;
            }
        }
        self.calculate_nudged(Nudge::None, progress)?;
        Ok(margins)
    }

    /// Each cell that has changed, and how far.
    fn changes_since<'a>(&'a self, before: &'a Unnudged) -> impl Iterator<Item = (CellPlace, f64)> {
        let on_sheets = self
            .session
            .sheets
            .iter()
            .enumerate()
            .flat_map(|(position, sheet)| {
                let old = before.values.of(sheet).computed;
                let changed = old.changed_cells(self.values.of(sheet).computed);
                changed.map(move |at| (CellPlace::on_sheet(position, at), old.get(at)))
            });
        let hidden = before.hidden.iter().map(|(place, old)| (*place, old));
        let distances = on_sheets
            .chain(hidden)
            .map(|(place, old)| (place, distance(old, &self.value(place))));
        distances.filter(|(_, distance)| *distance > 0.0)
    }

    /// Runs every call of a model again. Gives the estimates that they met.
    fn calculate_nudged(
        &mut self,
        nudge: Nudge,
        progress: &Progress,
    ) -> Result<Vec<usize>, Cancelled> {
        self.channel.set_nudge(nudge);
        self.set_all_again(self.model_calls.clone());
        let calculated = self.calculate(progress).and_then(|_| progress.check());
        // A pass that is given up leaves nudged values, which the next snapshot must replace.
        self.was_cancelled |= calculated.is_err();
        let estimates = self.channel.set_nudge(Nudge::None);
        calculated.map(|()| estimates)
    }

    fn hidden_places(&self) -> impl Iterator<Item = CellPlace> {
        self.model_calls
            .iter()
            .copied()
            .filter(|place| place.sheet.is_none())
    }
}

fn distance(before: &Scalar, after: &Scalar) -> f64 {
    match (before.number(), after.number()) {
        (Some(before), Some(after)) => (after - before).abs(),
        _ if before == after => 0.0,
        _ => f64::INFINITY,
    }
}
