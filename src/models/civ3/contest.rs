//! One strength against another: the chance to win a single round, or to land a single shot.

use crate::model::{InputError, Inputs, ViewPart};
use crate::odds::{Chance, floor_as_typed};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// The number of faces on the die that the game rolls.
const GAME_DIE_FACES: f64 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Contest {
    pub attack: Strength,
    pub defense: Strength,
    /// The defender's chance is rounded down to 1024ths, as in the game.
    pub uses_game_die: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strength {
    pub base: f64,
    pub bonus: f64,
}

/// Each side's chance is its share of the two weights.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub attacker: f64,
    pub defender: f64,
}

impl Contest {
    /// From the inputs of a duel.
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let contest = Self {
            attack: Strength {
                base: inputs.number("attack")?,
                bonus: inputs.number("attack_bonus")?,
            },
            defense: Strength {
                base: inputs.number("defense")?,
                bonus: inputs.number("defense_bonus")?,
            },
            uses_game_die: inputs.text("die")? == "civ3",
        };
        contest.checked(inputs, "attack")
    }

    /// Refuses the named input if neither side has any strength.
    pub(super) fn checked(self, inputs: &Inputs, attack_input: &str) -> Result<Self, InputError> {
        if self.has_strength() {
            Ok(self)
        } else {
            Err(inputs.refuse(attack_input, msg!("both-strengths-zero")))
        }
    }

    pub(super) fn has_strength(self) -> bool {
        self.attack.total() + self.defense.total() > 0.0
    }

    /// The attacker's chance.
    pub(super) fn chance(self) -> Chance {
        let weights = self.weights();
        Chance::from_weights(weights.attacker, weights.defender)
    }

    #[inline]
    pub(super) fn weights(self) -> Weights {
        if self.uses_game_die {
            let defender = self.defender_faces();
            Weights {
                attacker: GAME_DIE_FACES - defender,
                defender,
            }
        } else {
            Weights {
                attacker: self.attack.total(),
                defender: self.defense.total(),
            }
        }
    }

    /// The faces of the game's die on which the defender wins. Each side keeps at least one.
    fn defender_faces(self) -> f64 {
        let attack = self.attack.total();
        let defense = self.defense.total();
        let faces = floor_as_typed(GAME_DIE_FACES * defense / (attack + defense));
        faces.clamp(1.0, GAME_DIE_FACES - 1.0)
    }

    /// The attacker's chance, written as a fraction.
    pub(super) fn fraction(self) -> Message {
        if self.uses_game_die {
            return format!("1 − {} / {GAME_DIE_FACES}", self.defender_faces()).into();
        }
        let attack = Message::from(self.attack.total());
        let defense = Message::from(self.defense.total());
        format!("{attack} / ({attack} + {defense})").into()
    }

    /// How the chance comes about; `symbol` stands for the attacking strength.
    pub(super) fn steps(self, symbol: &str, rule: Message) -> Vec<ViewPart> {
        let strengths = format!(
            "{symbol}′ = {}      D′ = {}",
            self.attack.working(),
            self.defense.working()
        );
        let chance = format!(
            "p = {} = {}",
            self.fraction(),
            Message::from(self.chance().yes())
        );
        let rule = if self.uses_game_die {
            msg!("how-game-die")
        } else {
            rule
        };
        vec![
            ViewPart::step(msg!("how-bonuses"), strengths.into()),
            ViewPart::step(rule, chance.into()),
        ]
    }
}

impl Strength {
    pub(super) fn total(self) -> f64 {
        self.base * (1.0 + self.bonus)
    }

    /// The sum that gives the total, written out.
    fn working(self) -> String {
        format!(
            "{} × (1 + {}) = {}",
            Message::from(self.base),
            Unit::Percent.typed(self.bonus),
            Message::from(self.total())
        )
    }
}
