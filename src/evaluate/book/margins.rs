//! Finds the cells that depend on an estimate, and how far each may be off for that.

use std::collections::{BTreeMap, HashMap};

use super::Book;
use crate::evaluate::excel::Place;
use crate::evaluate::functions::{Estimates, Nudge};
use crate::evaluate::values::{SheetMargins, Values};
use crate::grid::Scalar;
use crate::progress::{Cancelled, Progress};
use crate::session::Id;

/// Each estimate is nudged alone, unless there are more than this. Then they go in groups.
const MOST_GROUPS: usize = 100;

/// By cell. It is infinite for one that may turn into something else than a number.
pub(super) type Margins = HashMap<Place, f64>;

impl Book {
    /// Brings the margins of the cells and of the panels' inputs up to date.
    pub(in crate::evaluate) fn update_margins(
        &mut self,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        if !self.are_margins_stale || !self.channel.has_estimates() {
            return Ok(());
        }
        self.margins = self.measure_margins(progress)?;
        self.are_margins_stale = false;
        let mut by_sheet: HashMap<Id, SheetMargins> = HashMap::new();
        for (place, margin) in &self.margins {
            if let Some(sheet) = self.session().sheets.get(place.sheet as usize) {
                by_sheet
                    .entry(sheet.id)
                    .or_default()
                    .insert(place.at, *margin);
            }
        }
        self.sheets.values.set_margins(by_sheet);
        Ok(())
    }

    pub(in crate::evaluate) fn margin(&self, place: Place) -> Option<f64> {
        self.margins.get(&place).copied()
    }

    /// Estimates share their dice and so err together, which is why their effects simply add up.
    pub(super) fn measure_margins(&mut self, progress: &Progress) -> Result<Margins, Cancelled> {
        // Those that were forgotten meanwhile are worked out again, and get new numbers.
        let callers = Vec::from_iter(self.estimates_given.keys().copied());
        self.calculate_nudged(Nudge::None, &callers, progress)?;
        let given = self.estimates_given.clone();
        let callers = Vec::from_iter(given.keys().copied());
        let measured = self.measure_effects(&given, progress);

        // Even after cancelling, no nudged value may stay.
        let restored = self.calculate_nudged(Nudge::None, &callers, progress);
        restored.and(measured)
    }

    fn measure_effects(
        &mut self,
        given: &BTreeMap<Place, Estimates>,
        progress: &Progress,
    ) -> Result<Margins, Cancelled> {
        let callers_of = |estimates: &Estimates| -> Vec<Place> {
            let callers = given.iter().filter(|(_, got)| !got.is_disjoint(estimates));
            callers.map(|(place, _)| *place).collect()
        };
        let all: Estimates = given.values().flatten().copied().collect();
        let before = self.values().clone();
        let mut nudged = callers_of(&all);
        self.calculate_nudged(Nudge::Withhold, &nudged, progress)?;
        let mut margins: Margins = self
            .changes_since(&before)
            .map(|(place, _)| (place, 0.0))
            .collect();

        let all = Vec::from_iter(all);
        for group in all.chunks(all.len().div_ceil(MOST_GROUPS).max(1)) {
            let estimates: Estimates = group.iter().copied().collect();
            let callers = callers_of(&estimates);
            let mut effects = Margins::new();
            for direction in [1.0, -1.0] {
                // Those of the last nudge run again too, to get their own values back.
                nudged.extend(&callers);
                let nudge = Nudge::Move {
                    estimates: estimates.clone(),
                    direction,
                };
                self.calculate_nudged(nudge, &nudged, progress)?;
                nudged.clone_from(&callers);
                for (place, distance) in self.changes_since(&before) {
                    let effect = effects.entry(place).or_default();
                    *effect = effect.max(distance);
                }
            }
            for (place, effect) in effects {
                *margins.entry(place).or_default() += effect;
            }
        }
        Ok(margins)
    }

    /// Each cell that has changed, and how far.
    fn changes_since<'a>(&'a self, before: &'a Values) -> impl Iterator<Item = (Place, f64)> {
        (0..=self.sheets.hidden_sheet()).flat_map(move |sheet| {
            let old = before.computed(sheet);
            let new = self.values().computed(sheet);
            let changed = old.changed_cells(new);
            changed.map(move |at| (Place { sheet, at }, distance(old.get(at), new.get(at))))
        })
    }

    /// Runs these formulas again, and what depends on them.
    fn calculate_nudged(
        &mut self,
        nudge: Nudge,
        callers: &[Place],
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        self.channel.set_nudge(nudge);
        self.make_stale(callers.to_vec());
        self.run_spills_first();
        let calculated = self.calculate(progress);
        self.channel.set_nudge(Nudge::None);
        calculated.map(drop)
    }

    pub(super) fn note_estimates(&mut self, place: Place, estimates: Estimates) {
        if estimates.is_empty() {
            self.estimates_given.remove(&place);
        } else {
            self.estimates_given.insert(place, estimates);
        }
    }
}

fn distance(before: &Scalar, after: &Scalar) -> f64 {
    match (before.number(), after.number()) {
        (Some(before), Some(after)) => (after - before).abs(),
        _ if before == after => 0.0,
        _ => f64::INFINITY,
    }
}
