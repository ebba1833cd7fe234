//! What the Civilization III models share: strengths, bonuses, experience and the game's die.

pub(super) mod antiair;
pub(super) mod battle;
pub(super) mod bombard;
pub(super) mod duel;
pub(super) mod retreat;

use crate::model::{Input, InputError, Inputs, Number, Pick, Picker, Side, ViewPart};
use crate::odds::{Chance, floor_as_typed};
use crate::text::number::Unit;
use crate::text::{Message, msg};

pub(super) const MOST_HP: u64 = 1_000_000;

pub(super) static ATTACK_BONUSES: Picker = Picker {
    name: "bonuses",
    groups: &[&[Pick::new("radar", 0.25)]],
};

pub(super) static DEFENSE_BONUSES: Picker = Picker {
    name: "bonuses",
    groups: &[
        &[
            Pick::new("flat", 0.1),
            Pick::new("marsh", 0.2),
            Pick::new("forest", 0.25),
            Pick::new("hills", 0.5),
            Pick::new("volcano", 0.8),
            Pick::new("mountains", 1.0),
        ],
        &[Pick::new("fortified", 0.25)],
        &[Pick::new("river", 0.25)],
        &[Pick::new("radar", 0.25)],
        &[
            Pick::new("town", 0.0),
            Pick::new("city", 0.5),
            Pick::new("metropolis", 1.0),
            Pick::new("fortress", 0.5),
            Pick::new("barricade", 1.0),
        ],
        &[
            Pick {
                name: "walls",
                amount: 0.5,
                needs: &["town"],
            },
            Pick {
                name: "civil_defense",
                amount: 0.5,
                needs: &["town", "city", "metropolis"],
            },
        ],
    ],
};

const fn by_experience([conscript, regular, veteran, elite]: [f64; 4]) -> [Pick; 4] {
    [
        Pick::new("conscript", conscript),
        Pick::new("regular", regular),
        Pick::new("veteran", veteran),
        Pick::new("elite", elite),
    ]
}

pub(super) static HP_BY_EXPERIENCE: Picker = Picker {
    name: "experience",
    groups: &[&by_experience([2.0, 3.0, 4.0, 5.0])],
};
pub(super) static RETREAT_BY_EXPERIENCE: Picker = Picker {
    name: "experience",
    groups: &[&by_experience([34.0, 50.0, 58.0, 66.0])],
};

pub(super) const fn strength(default: f64) -> Number {
    Number::decimal(default, 0.0, 1e12).slider(0.0, 20.0)
}

pub(super) fn hit_points(name: &'static str, default: u64, side: &'static Side) -> Input {
    let number = Number::whole(default, 1, MOST_HP).slider(1.0, 10.0);
    Input::number(name, number)
        .stat("hp")
        .symbol("HP")
        .side(side)
        .picker(&HP_BY_EXPERIENCE)
}

pub(super) fn attack() -> Input {
    Input::number("attack", strength(3.0))
        .symbol("A")
        .side(Side::ATTACKER)
        .twin("defense")
}

pub(super) fn defense() -> Input {
    Input::number("defense", strength(2.0))
        .symbol("D")
        .side(Side::DEFENDER)
}

pub(super) fn attacker_hp() -> Input {
    hit_points("attacker_hp", 3, Side::ATTACKER).twin("defender_hp")
}

pub(super) fn defender_hp() -> Input {
    hit_points("defender_hp", 3, Side::DEFENDER)
}

/// Bonuses come from the ground, so they stay where they are when the units swap sides.
pub(super) fn attack_bonus() -> Input {
    Input::number("attack_bonus", Number::BONUS)
        .stat("bonus")
        .side(Side::ATTACKER)
        .picker(&ATTACK_BONUSES)
}

pub(super) fn defense_bonus() -> Input {
    Input::number("defense_bonus", Number::BONUS)
        .stat("bonus")
        .side(Side::DEFENDER)
        .picker(&DEFENSE_BONUSES)
}

pub(super) fn die() -> Input {
    Input::choice("die", &["exact", "civ3"]).rare()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strength {
    pub base: f64,
    pub bonus: f64,
}

impl Strength {
    pub(super) fn total(self) -> f64 {
        self.base * (1.0 + self.bonus)
    }

    fn working(self) -> String {
        format!(
            "{} × (1 + {}) = {}",
            Message::from(self.base),
            Unit::Percent.typed(self.bonus),
            Message::from(self.total())
        )
    }
}

/// One strength against another, for a single round or shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Contest {
    pub attack: Strength,
    pub defense: Strength,
    /// The defender's chance is rounded down to 1024ths, as in the game.
    pub uses_game_die: bool,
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

    pub(super) fn checked(self, inputs: &Inputs, attack: &'static str) -> Result<Self, InputError> {
        if self.has_strength() {
            Ok(self)
        } else {
            Err(inputs.refuse(attack, msg!("both-strengths-zero")))
        }
    }

    pub(super) fn has_strength(self) -> bool {
        self.attack.total() + self.defense.total() > 0.0
    }

    fn defender_faces(self) -> f64 {
        let (attack, defense) = (self.attack.total(), self.defense.total());
        floor_as_typed(1024.0 * defense / (attack + defense)).clamp(1.0, 1023.0)
    }

    /// The odds for the attacker, and against it.
    #[inline]
    pub(super) fn weights(self) -> (f64, f64) {
        match self.uses_game_die {
            true => (1024.0 - self.defender_faces(), self.defender_faces()),
            false => (self.attack.total(), self.defense.total()),
        }
    }

    /// The attacker's chance.
    pub(super) fn chance(self) -> Chance {
        let (attack, defense) = self.weights();
        Chance::from_weights(attack, defense)
    }

    pub(super) fn fraction(self) -> Message {
        let (attack, defense) = (
            Message::from(self.attack.total()),
            Message::from(self.defense.total()),
        );
        match self.uses_game_die {
            true => format!("1 − {} / 1024", self.defender_faces()).into(),
            false => format!("{attack} / ({attack} + {defense})").into(),
        }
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

/// The forum's figure beside the true one, with why they differ.
pub(super) fn forum_step(
    why: Message,
    forum: &crate::chart::Datum,
    unit: Unit,
    truth: Message,
) -> ViewPart {
    match forum {
        crate::chart::Datum::Undefined(reason) => ViewPart::step(why, reason.clone()),
        _ => ViewPart::step(
            why,
            msg!(
                "how-forum-beside",
                forum = forum.precise(unit),
                truth = truth
            ),
        ),
    }
}
