//! The inputs that the Civilization III models share, and their pickers of bonuses and experience.

use crate::model::{Input, Number, Pick, Picker, Side};

pub(super) const MOST_HP: u64 = 1_000_000;

pub(super) const RETREAT_BONUS: Number =
    Number::decimal(50.0, 0.0, 1e6).slider(0.0, 100.0).step(1.0);

pub(in crate::models) const fn strength(default: f64) -> Number {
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

pub(super) fn retreat_bonus(name: &'static str, side: &'static Side) -> Input {
    Input::number(name, RETREAT_BONUS)
        .stat("retreat_bonus")
        .side(side)
        .picker(&RETREAT_BY_EXPERIENCE)
}

pub(super) fn die() -> Input {
    Input::choice("die", &["exact", "civ3"]).rare()
}

static ATTACK_BONUSES: Picker = Picker {
    name: "bonuses",
    groups: &[&[Pick::new("radar", 0.25)]],
};

static DEFENSE_BONUSES: Picker = Picker {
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

static HP_BY_EXPERIENCE: Picker = Picker {
    name: "experience",
    groups: &[&by_experience([2.0, 3.0, 4.0, 5.0])],
};

static RETREAT_BY_EXPERIENCE: Picker = Picker {
    name: "experience",
    groups: &[&by_experience([34.0, 50.0, 58.0, 66.0])],
};
