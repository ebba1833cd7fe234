//! Gives the results, the sentence and the warning of `classes`.

use std::cell::LazyCell;

use super::budget::Budget;
use super::tolerance::Tolerance;
use crate::chart::Datum;
use crate::model::Sink;
use crate::text::number::Unit::{Plain, Seconds};
use crate::text::{Message, msg};

pub(super) fn results(budget: &Budget, tolerance: Tolerance, sink: &mut Sink<'_>) {
    let count = budget.classes.len();
    // The extreme fights are mirror matches.
    let mirror_seconds = (0..count).map(|class| budget.intended_seconds(class, class));
    let shortest = mirror_seconds.clone().fold(f64::MAX, f64::min);
    let longest = mirror_seconds.fold(0.0, f64::max);
    let most_drifted = LazyCell::new(|| budget.most_drifted(|drift| drift.damage));
    let most_hp_drifted = LazyCell::new(|| budget.most_drifted(|drift| drift.hp));

    sink.result("standard_seconds", || budget.standard_seconds());
    sink.result("shortest_seconds", || shortest);
    sink.result("longest_seconds", || longest);
    sink.result("largest_drift", || budget.drift(*most_drifted).damage);
    sink.result("largest_hp_drift", || budget.drift(*most_hp_drifted).hp);
    sink.result("least_offset", || tolerance.least_offset(budget));
    sink.result("most_offset", || most_offset(budget, tolerance));
    sink.caption("shortest_seconds", || tolerance.flag(shortest));
    sink.caption("longest_seconds", || tolerance.flag(longest));
    sink.caption("largest_drift", || Some(budget.name(*most_drifted).into()));
    sink.caption("largest_hp_drift", || {
        Some(budget.name(*most_hp_drifted).into())
    });
    sink.sentence(|| {
        msg!(
            "classes-sentence",
            count = count,
            hp = budget.base_hp,
            dps = budget.base_dps,
            shortest = Seconds.word(shortest),
            longest = Seconds.word(longest)
        )
    });
}

/// Warns of the fights that are too brief or too long, and says which offsets would fit.
pub(super) fn fights_outside(budget: &Budget, tolerance: Tolerance, sink: &mut Sink<'_>) {
    let outside = || tolerance.pairs_outside(budget);
    if !sink.wants_words() || outside().next().is_none() {
        return;
    }
    let pairs = outside().map(|(a, b)| format!("{}–{}", budget.name(a), budget.name(b)).into());
    sink.warn(msg!(
        "classes-outside",
        count = outside().count(),
        least = tolerance.min_seconds,
        most = tolerance.max_seconds,
        pairs = Message::list(pairs),
        low = Plain.word(tolerance.least_offset(budget)),
        high = most_offset(budget, tolerance).short(Plain)
    ));
}

fn most_offset(budget: &Budget, tolerance: Tolerance) -> Datum {
    match tolerance.most_offset(budget) {
        Some(offset) => Datum::Number(offset),
        None => Datum::Undefined(msg!("classes-no-minimum")),
    }
}
