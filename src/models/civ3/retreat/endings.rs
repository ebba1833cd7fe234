//! The mathematics of a duel from which the fast unit may retreat.

use crate::models::civ3::duel::Endings;
use crate::odds::{Chance, both};

/// The chance that a fast unit's one roll gets it away.
pub(in crate::models::civ3) fn escape_chance(own_bonus: f64, other_bonus: f64) -> Chance {
    Chance::from_weights(own_bonus, (50.0 + other_bonus - own_bonus).max(0.0))
}

/// The chance of every way in which the duel can end, as the fast unit sees them.
pub(in crate::models::civ3) struct RetreatEndings {
    /// The endings in which one of the units dies.
    pub to_the_death: Endings,
    /// The fast unit retreats, having won 0, 1, 2… rounds.
    pub retreats: Vec<f64>,
}

impl RetreatEndings {
    /// `round` is the fast unit's chance to win a round.
    ///
    /// Until the fast unit is on 1 HP, this is a duel in which it has one HP less. From there it
    /// escapes, or it must win every round left.
    pub(in crate::models::civ3) fn new(
        fast_hp: usize,
        slow_hp: usize,
        round: Chance,
        escape: Chance,
    ) -> Self {
        if fast_hp == 1 || escape == Chance::IMPOSSIBLE {
            return Self {
                to_the_death: Endings::new(fast_hp, slow_hp, round),
                retreats: Vec::new(),
            };
        }

        // To lose the shorter duel is to fall to 1 HP. No roll is made if the other is on 1 HP too.
        let Endings {
            mut wins,
            mut losses,
        } = Endings::new(fast_hp - 1, slow_hp, round);
        let retreats = losses[..slow_hp - 1]
            .iter()
            .map(|falls_to_one| both(*falls_to_one, escape.yes()))
            .collect();

        // The chance to be on 1 HP and still fighting, carried from one round won to the next.
        let mut fights_on = 0.0;
        for (rounds_won, loss) in losses.iter_mut().enumerate() {
            let falls_to_one = *loss;
            let may_roll = rounds_won + 1 < slow_hp;
            fights_on += if may_roll {
                both(falls_to_one, escape.no())
            } else {
                falls_to_one
            };
            *loss = both(fights_on, round.no());
            fights_on = both(fights_on, round.yes());
        }
        wins.push(fights_on);

        Self {
            to_the_death: Endings { wins, losses },
            retreats,
        }
    }
}
