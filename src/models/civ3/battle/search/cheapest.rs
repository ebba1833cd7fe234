//! The cheapest counts of the attackers' rows that reach the goal, and the runners-up.

use super::shortlist::{Force, Shortlist};
use super::{meets_goal, set_counts};
use crate::model::{ComputeError, InputError, Inputs, Proposal, RunnerUp};
use crate::models::civ3::battle::field::Field;
use crate::models::civ3::battle::forces::{Battle, MOST_UNITS, Squad, unit_count, worded};
use crate::models::civ3::battle::state_chances::StateChances;
use crate::progress::Progress;
use crate::text::number::round_to_digits;
use crate::text::{Message, msg};

const MOST_ROWS: usize = 12;
/// After working out this many attacks, the search settles for the best found.
const MOST_ATTACKS_TRIED: usize = 200_000;

pub(super) fn search(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    check_rows(inputs, &battle.squads)?;

    let mut search = Search::new(&battle, inputs.number("goal")?, progress);
    // With no defenders, it takes nobody.
    search.keep_if_enough(&StateChances::start());
    search.try_each_alone()?;
    search.try_counts(0, &StateChances::start())?;
    let [cheapest, others @ ..] = &search.shortlist.forces[..] else {
        return Ok(Proposal::new(msg!("battle-no-force"), None));
    };

    let mut text = describe("battle-cheapest", cheapest);
    if search.attacks_tried >= MOST_ATTACKS_TRIED {
        text = msg!("best-found", text = text);
    }
    let runner_up = |force: &Force| RunnerUp {
        text: describe("battle-runner-up", force),
        edit: set_counts(&force.squads),
    };
    Ok(Proposal {
        text,
        edit: Some(set_counts(&cheapest.squads)),
        runners_up: others.iter().map(runner_up).collect(),
    })
}

fn check_rows(inputs: &Inputs, squads: &[Squad]) -> Result<(), InputError> {
    let usable = squads.iter().filter(|squad| squad.fighter.can_attack());
    let rows = usable.clone().count();
    if rows > MOST_ROWS {
        let cause = msg!("battle-too-many-rows", rows = rows, most = MOST_ROWS);
        return Err(inputs.refuse("attackers", cause));
    }
    let free = usable.filter(|squad| squad.fighter.cost <= 0.0);
    let names: Vec<Message> = free.map(|squad| Message::from(&squad.name)).collect();
    if !names.is_empty() {
        let cause = msg!("battle-needs-costs", names = Message::list(names));
        return Err(inputs.refuse("attackers", cause));
    }
    Ok(())
}

/// `id` is that of the message.
fn describe(id: &'static str, force: &Force) -> Message {
    msg!(
        id,
        force = worded(&force.squads),
        cost = force.cost,
        chance = force.win.word()
    )
}

/// A depth-first search over the counts, which meets each force after all those that it holds, and
/// drops it once the shortlist has no room for it.
struct Search<'a> {
    field: Field<'a>,
    goal: f64,
    progress: &'a Progress,
    /// The force that is being tried.
    squads: Vec<Squad>,
    shortlist: Shortlist,
    attacks_tried: usize,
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
            shortlist: Shortlist::default(),
            attacks_tried: 0,
        }
    }

    /// Forces of one kind of unit are few, and soon rule out most of the others by their cost.
    fn try_each_alone(&mut self) -> Result<(), ComputeError> {
        for place in (0..self.squads.len()).rev() {
            if !self.squads[place].fighter.can_kill() {
                continue;
            }
            let mut chances = StateChances::start();
            while let Some(after) = self.add_unit(place, &chances)? {
                chances = after;
            }
            self.squads[place].count = 0;
        }
        Ok(())
    }

    /// Tries each count of the squad at `place`, and with each, all counts of the later squads.
    /// `chances` are those after the squads before it.
    fn try_counts(&mut self, place: usize, chances: &StateChances) -> Result<(), ComputeError> {
        if place == self.squads.len() {
            return Ok(());
        }
        self.try_counts(place + 1, chances)?;
        let mut grown = self.add_unit(place, chances)?;
        while let Some(chances) = grown {
            self.try_counts(place + 1, &chances)?;
            grown = self.add_unit(place, &chances)?;
        }
        self.squads[place].count = 0;
        Ok(())
    }

    /// Tries the force with one more unit at `place`, after which it has none. Gives the chances
    /// after that unit's turn, unless such a force is not worth trying.
    fn add_unit(
        &mut self,
        place: usize,
        chances: &StateChances,
    ) -> Result<Option<StateChances>, ComputeError> {
        self.squads[place].count += 1;
        let fighter = &self.squads[place].fighter;
        if !fighter.can_attack() || !self.is_worth_trying() {
            return Ok(None);
        }
        self.attacks_tried += 1;
        self.progress
            .report(self.attacks_tried, MOST_ATTACKS_TRIED)?;

        let after = self.field.attack(chances, fighter, self.progress)?;
        self.keep_if_enough(&after);
        Ok(Some(after))
    }

    fn is_worth_trying(&self) -> bool {
        unit_count(&self.squads) <= MOST_UNITS
            && self.attacks_tried < MOST_ATTACKS_TRIED
            && self.shortlist.has_room_for(&self.squads, self.cost())
    }

    fn keep_if_enough(&mut self, chances: &StateChances) {
        let win = self.field.win(chances);
        if meets_goal(win, self.goal) {
            self.shortlist.add(Force {
                squads: self.squads.clone(),
                cost: self.cost(),
                win,
            });
        }
    }

    /// Rounded, so that decimals which tie as typed tie here too.
    fn cost(&self) -> f64 {
        let of_squad = |squad: &Squad| squad.count as f64 * squad.fighter.cost;
        let cost: f64 = self.squads.iter().map(of_squad).sum();
        if cost.fract() == 0.0 {
            cost
        } else {
            round_to_digits(cost, 14)
        }
    }
}
