//! The cheapest few forces that reach the goal, none of which merely adds units to another.

use crate::models::civ3::battle::forces::Squad;
use crate::odds::Chance;

/// The cheapest, and four runners-up.
const MOST_FORCES: usize = 5;
/// A force that costs more than this many times the cheapest is no runner-up.
const MOST_COST_RATIO: f64 = 2.0;

pub(super) struct Force {
    pub squads: Vec<Squad>,
    pub cost: f64,
    pub win: Chance,
}

/// By cost, and at the same cost the likelier to win first.
#[derive(Default)]
pub(super) struct Shortlist {
    pub forces: Vec<Force>,
}

impl Shortlist {
    /// Whether a force of these squads could be listed, if it reached the goal. If not, nor could
    /// any larger one.
    ///
    /// A force that has left the list was too dear, so any that holds it is too dear as well.
    pub(super) fn has_room_for(&self, squads: &[Squad], cost: f64) -> bool {
        let is_held = |force: &Force| {
            let mut pairs = force.squads.iter().zip(squads);
            pairs.all(|(listed, tried)| listed.count <= tried.count)
        };
        cost <= self.most_cost() && !self.forces.iter().any(is_held)
    }

    /// Every force that this one holds must have been tried before it.
    pub(super) fn add(&mut self, force: Force) {
        self.forces.push(force);
        self.forces.sort_by(|a, b| {
            let by_chance = a.win.no().total_cmp(&b.win.no());
            a.cost.total_cmp(&b.cost).then(by_chance)
        });
        self.forces.truncate(MOST_FORCES);
        let most_cost = self.most_cost();
        self.forces.retain(|force| force.cost <= most_cost);
    }

    fn most_cost(&self) -> f64 {
        let Some(cheapest) = self.forces.first() else {
            return f64::INFINITY;
        };
        let last = self.forces.get(MOST_FORCES - 1);
        let of_last = last.map_or(f64::INFINITY, |force| force.cost);
        of_last.min(MOST_COST_RATIO * cheapest.cost)
    }
}
