//! How many units of one row it takes to reach the goal, with the other rows as they are.

use super::{meets_goal, set_counts};
use crate::model::{ComputeError, InputError, Inputs, Proposal};
use crate::models::civ3::battle::field::Field;
use crate::models::civ3::battle::forces::{Battle, MOST_UNITS, Squad, unit_count};
use crate::models::civ3::battle::state_chances::StateChances;
use crate::odds::Chance;
use crate::progress::Progress;
use crate::text::{msg, same_name};

/// The count at which progress reads as full. The answer is not known beforehand.
const LIKELY_MOST_COUNT: usize = 50;

pub(super) fn search(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    let goal = inputs.number("goal")?;
    let place = chosen_squad(inputs, &battle.squads)?;
    let earlier = &battle.squads[..place];
    let chosen = &battle.squads[place];
    let later = &battle.squads[place + 1..];
    let most_count = MOST_UNITS - unit_count(earlier) - unit_count(later);

    // Each count adds one turn to those before the later squads, so only theirs are fought again.
    let mut field = Field::new(&battle);
    let mut before_later = field.attack_with_all(StateChances::start(), earlier, progress)?;
    let mut win = Chance::IMPOSSIBLE;
    for count in 0..=most_count {
        progress.report(count as usize, LIKELY_MOST_COUNT)?;
        let at_the_end = field.attack_with_all(before_later.clone(), later, progress)?;
        win = field.win(&at_the_end);
        if meets_goal(win, goal) {
            let mut squads = battle.squads.clone();
            squads[place].count = count;
            let text = msg!(
                "battle-how-many",
                count = count,
                name = &chosen.name,
                chance = win.word()
            );
            return Ok(Proposal::new(text, Some(set_counts(&squads))));
        }
        before_later = field.attack(&before_later, &chosen.fighter, progress)?;
    }

    let text = msg!(
        "battle-out-of-reach",
        name = &chosen.name,
        chance = win.word()
    );
    Ok(Proposal::new(text, None))
}

/// The place of the last squad that has the name in `unit`, or of the very last if that is blank.
fn chosen_squad(inputs: &Inputs, squads: &[Squad]) -> Result<usize, InputError> {
    let name = inputs.optional_text("unit")?.unwrap_or_default();
    let is_chosen = |squad: &Squad| name.is_empty() || same_name(&squad.name, name);
    let Some(place) = squads.iter().rposition(is_chosen) else {
        return Err(inputs.refuse("unit", msg!("table-no-such-name", name = name)));
    };
    if !squads[place].fighter.can_attack() {
        return Err(inputs.refuse("unit", msg!("battle-cannot-attack")));
    }
    Ok(place)
}
