//! The cheapest counts of the attackers' rows that reach the goal.

use super::{meets_goal, set_counts};
use crate::model::{ComputeError, Inputs, Proposal};
use crate::models::civ3::battle::field::Field;
use crate::models::civ3::battle::forces::{Battle, MOST_UNITS, Squad, unit_count, worded};
use crate::models::civ3::battle::state_chances::StateChances;
use crate::progress::Progress;
use crate::text::msg;

const MOST_ROWS: usize = 6;
/// After working out this many attacks, the search settles for the best found.
const MOST_ATTACKS_TRIED: usize = 100_000;

pub(super) fn search(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    let any_is_free = battle.squads.iter().any(|squad| squad.fighter.cost <= 0.0);
    if any_is_free || battle.squads.len() > MOST_ROWS {
        let cause = msg!("battle-needs-costs", most = MOST_ROWS);
        return Err(inputs.refuse("attackers", cause).into());
    }

    let mut search = Search::new(&battle, inputs.number("goal")?, progress);
    // With no defenders, it takes nobody.
    search.keep_if_enough(&StateChances::start(), 0.0);
    search.try_counts(0, StateChances::start(), 0.0)?;
    let Some(Force { squads, cost }) = search.cheapest else {
        return Ok(Proposal {
            text: msg!("battle-no-force"),
            edit: None,
        });
    };

    let win = search.field.win_with(&squads, progress)?;
    let mut text = msg!(
        "battle-cheapest",
        force = worded(&squads),
        cost = cost,
        chance = win.word()
    );
    if search.attacks_tried >= MOST_ATTACKS_TRIED {
        text = msg!("best-found", text = text);
    }
    Ok(Proposal {
        text,
        edit: Some(set_counts(&squads)),
    })
}

/// A depth-first search over the counts, which drops a force once it costs as much as the cheapest.
struct Search<'a> {
    field: Field<'a>,
    goal: f64,
    progress: &'a Progress,
    /// The force that is being tried.
    squads: Vec<Squad>,
    /// The cheapest force so far that reaches the goal.
    cheapest: Option<Force>,
    attacks_tried: usize,
}

struct Force {
    squads: Vec<Squad>,
    cost: f64,
}

impl<'a> Search<'a> {
    fn new(battle: &'a Battle, goal: f64, progress: &'a Progress) -> Self {
        let mut squads = battle.squads.clone();
        for squad in &mut squads {
            squad.count = 0;
        }
        Self {
            field: Field::new(battle),
            goal,
            progress,
            squads,
            cheapest: None,
            attacks_tried: 0,
        }
    }

    /// Tries each count of the squad at `place`, and with each, all counts of the later squads.
    /// `chances` and `cost` are those of the squads before it.
    fn try_counts(
        &mut self,
        place: usize,
        mut chances: StateChances,
        mut cost: f64,
    ) -> Result<(), ComputeError> {
        let Some(squad) = self.squads.get(place) else {
            return Ok(());
        };
        let fighter = squad.fighter.clone();

        loop {
            self.try_counts(place + 1, chances.clone(), cost)?;

            cost += fighter.cost;
            if !fighter.can_attack() || !self.may_grow_to(cost) {
                break;
            }
            self.squads[place].count += 1;
            self.attacks_tried += 1;
            self.progress
                .report(self.attacks_tried, MOST_ATTACKS_TRIED)?;

            chances = self.field.attack(&chances, &fighter, self.progress)?;
            self.keep_if_enough(&chances, cost);
        }
        self.squads[place].count = 0;
        Ok(())
    }

    /// Takes the force that is being tried for the cheapest, if it reaches the goal.
    fn keep_if_enough(&mut self, chances: &StateChances, cost: f64) {
        if meets_goal(self.field.win(chances), self.goal) {
            let squads = self.squads.clone();
            self.cheapest = Some(Force { squads, cost });
        }
    }

    /// Whether to try one more unit, with which the force would cost this much.
    fn may_grow_to(&self, cost: f64) -> bool {
        let is_cheaper = self.cheapest.as_ref().is_none_or(|force| cost < force.cost);
        is_cheaper
            && unit_count(&self.squads) < MOST_UNITS
            && self.attacks_tried < MOST_ATTACKS_TRIED
    }
}
