//! The two sides of a battle: their tables, and the units read from them.

use crate::model::{Input, InputError, Inputs, Number, Row, Rows, TableKind};
use crate::models::civ3::inputs::{RETREAT_BONUS, strength};
use crate::text::{Message, msg};

/// The most units on one side.
pub(super) const MOST_UNITS: u64 = 500;
pub(super) const MOST_HP: u64 = 1000;

/// The model's inputs, read.
pub(super) struct Battle {
    /// The attackers, in the order of their turns: artillery first.
    pub squads: Vec<Squad>,
    /// One for each unit, in row order.
    pub defenders: Vec<Fighter>,
    pub defense_bonus: f64,
    pub has_attacker_costs: bool,
    pub has_defender_costs: bool,
}

/// A row of a side's table: some number of equal units.
#[derive(Clone)]
pub(super) struct Squad {
    pub row: usize,
    pub name: String,
    pub count: u64,
    pub fighter: Fighter,
}

/// One unit. The stats that its side does not use are 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fighter {
    pub attack: f64,
    pub defense: f64,
    pub hp: u16,
    pub is_fast: bool,
    pub bombard: f64,
    pub rof: u64,
    pub is_lethal: bool,
    pub retreat_bonus: f64,
    pub cost: f64,
}

impl Battle {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let attacker_rows = inputs.rows("attackers")?;
        let mut attackers = Vec::new();
        for row in attacker_rows.iter() {
            let fighter = Fighter::read_attacker(inputs, &attacker_rows, &row)?;
            attackers.push(Squad::read(row, fighter)?);
        }
        check_size(inputs, "attackers", &attackers)?;
        attackers.sort_by_key(Squad::phase);

        let defender_rows = inputs.rows("defenders")?;
        let mut defenders = Vec::new();
        for row in defender_rows.iter() {
            let fighter = Fighter::read_defender(inputs, &row)?;
            defenders.push(Squad::read(row, fighter)?);
        }
        check_size(inputs, "defenders", &defenders)?;

        Ok(Self {
            squads: attackers,
            defenders: one_by_one(&defenders)
                .map(|squad| squad.fighter.clone())
                .collect(),
            defense_bonus: inputs.number("defense_bonus")?,
            has_attacker_costs: attacker_rows.has("cost"),
            has_defender_costs: defender_rows.has("cost"),
        })
    }
}

fn check_size(inputs: &Inputs, side: &str, squads: &[Squad]) -> Result<(), InputError> {
    let units = unit_count(squads);
    if units > MOST_UNITS {
        let cause = msg!("battle-too-many-units", units = units, most = MOST_UNITS);
        return Err(inputs.refuse(side, cause));
    }
    Ok(())
}

/// The parts of an attack, in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Bombardment,
    Duels,
}

impl Squad {
    fn read(row: Row<'_>, fighter: Fighter) -> Result<Self, InputError> {
        Ok(Self {
            row: row.index,
            count: row.number("count")? as u64,
            name: row.name,
            fighter,
        })
    }

    pub(super) fn phase(&self) -> Phase {
        if self.fighter.is_artillery() {
            Phase::Bombardment
        } else {
            Phase::Duels
        }
    }
}

/// Each squad, once for each of its units.
pub(super) fn one_by_one(squads: &[Squad]) -> impl Iterator<Item = &Squad> {
    squads
        .iter()
        .flat_map(|squad| std::iter::repeat_n(squad, squad.count as usize))
}

pub(super) fn unit_count(squads: &[Squad]) -> u64 {
    squads.iter().map(|squad| squad.count).sum()
}

/// The squads in words, such as "2 × Catapult, 3 × Swordsman".
pub(super) fn worded(squads: &[Squad]) -> Message {
    let parts: Vec<Message> = squads
        .iter()
        .filter(|squad| squad.count > 0)
        .map(|squad| msg!("battle-squad", count = squad.count, name = &squad.name))
        .collect();
    if parts.is_empty() {
        msg!("battle-nobody")
    } else {
        Message::list(parts)
    }
}

impl Fighter {
    fn read_attacker(inputs: &Inputs, rows: &Rows<'_>, row: &Row<'_>) -> Result<Self, InputError> {
        let shared = Self::read_shared_stats(inputs, row)?;
        let attacker = Self {
            attack: row.number("attack")?,
            bombard: row.number("bombard")?,
            rof: row.number("rof")? as u64,
            is_lethal: row.switch("lethal")?,
            ..shared
        };
        if attacker.can_attack() || row.number("count")? == 0.0 {
            Ok(attacker)
        } else if rows.has("attack") {
            Err(row.refuse("attack", msg!("battle-cannot-attack")))
        } else {
            Err(row.missing("attack"))
        }
    }

    fn read_defender(inputs: &Inputs, row: &Row<'_>) -> Result<Self, InputError> {
        let shared = Self::read_shared_stats(inputs, row)?;
        Ok(Self {
            defense: row.number("defense")?,
            ..shared
        })
    }

    /// The stats that both sides use. A side needs only the columns that it uses.
    fn read_shared_stats(inputs: &Inputs, row: &Row<'_>) -> Result<Self, InputError> {
        let own_hp = row.optional_number("hp")?;
        let standard_hp = inputs.number("hp")? + row.number("hp_bonus")?;
        let hp = own_hp.unwrap_or(standard_hp.clamp(1.0, MOST_HP as f64));
        Ok(Self {
            hp: hp as u16,
            is_fast: row.number("moves")? > 1.0,
            retreat_bonus: row.number("retreat_bonus")?,
            cost: row.number("cost")?,
            ..Self::default()
        })
    }

    pub(super) fn can_attack(&self) -> bool {
        self.attack + self.bombard > 0.0
    }

    pub(super) fn is_artillery(&self) -> bool {
        self.bombard > 0.0 && self.attack == 0.0
    }

    /// Artillery that is not lethal leaves its target on at least 1 HP.
    pub(super) fn can_kill(&self) -> bool {
        self.is_lethal || !self.is_artillery()
    }
}

pub(super) fn attackers_table() -> TableKind {
    force_table(
        "attack",
        "name,count,attack,hp,moves,bombard,rof,cost\n\
         Catapult,2,0,3,1,4,1,20\n\
         Horseman,1,2,3,2,0,0,30\n\
         Swordsman,3,3,4,1,0,0,30",
    )
}

pub(super) fn defenders_table() -> TableKind {
    force_table(
        "defense",
        "name,count,defense,hp,moves,cost\n\
         Spearman,3,2,3,1,20",
    )
}

fn force_table(fights_with: &'static str, example: &'static str) -> TableKind {
    TableKind {
        is_ordered: true,
        fights_with: Some(fights_with),
        ..TableKind::new(columns(), example)
    }
}

fn columns() -> Vec<Input> {
    let hp = Number::whole(3, 1, MOST_HP).slider(1.0, 10.0);
    let hp_bonus = Number {
        least: -100.0,
        ..Number::whole(0, 0, MOST_HP).slider(0.0, 5.0)
    };
    let moves = Number::decimal(1.0, 0.0, 1000.0).slider(1.0, 3.0).step(1.0);
    let cost = Number::decimal(0.0, 0.0, 1e15).slider(0.0, 200.0).step(5.0);
    vec![
        Input::number("count", Number::whole(1, 0, MOST_UNITS).slider(0.0, 20.0)),
        Input::number("attack", strength(0.0)),
        Input::number("defense", strength(0.0).without_default()),
        Input::number("hp", hp.without_default()),
        Input::number("hp_bonus", hp_bonus),
        Input::number("moves", moves),
        Input::number("bombard", strength(0.0)),
        Input::number("rof", Number::whole(1, 0, 1000).slider(0.0, 5.0)),
        Input::switch("lethal"),
        Input::number("retreat_bonus", RETREAT_BONUS),
        Input::number("cost", cost),
    ]
}
