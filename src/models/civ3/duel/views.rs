//! The chart and the table of a fight's endings.

use std::ops::Range;

use super::fight::{Ending, EndingGroup, Fight, Role};
use crate::chart::{Axis, Chart, Column, Datum, Section, Table};
use crate::odds::{Chance, choose};
use crate::text::number::{Unit, group_thousands};
use crate::text::{Message, msg};

/// All endings on one axis, by the HP left to the unit that holds the field.
/// Further right is better for the attacker: the defender's HP falls, then the attacker's rises.
pub(super) fn endings_chart(fight: &Fight) -> Chart {
    let mut chances = Vec::new();
    let mut sections = Vec::new();
    for group in fight.groups() {
        if group.chances.is_empty() {
            continue;
        }
        let first_bar = chances.len();
        match group.holder {
            Role::Attacker => chances.extend(group.chances.iter().rev()),
            Role::Defender => chances.extend(&group.chances),
        }
        sections.push(section(fight, group, first_bar..chances.len()));
    }
    let axis = Axis::whole(msg!("axis-hp-left"));
    Chart::of_sections(msg!("chart-endings"), axis, sections, chances)
}

fn section(fight: &Fight, group: &EndingGroup, bars: Range<usize>) -> Section {
    let most_rounds_lost = bars.len() as u64 - 1;
    Section {
        title: group.title.clone(),
        tone: group.tone,
        bars,
        first: match group.holder {
            Role::Attacker => fight.attacker.hp_left(most_rounds_lost, fight.defender),
            Role::Defender => fight.defender.hp as f64,
        },
        step: match group.holder {
            Role::Attacker => fight.defender.firepower as f64,
            Role::Defender => -(fight.attacker.firepower as f64),
        },
    }
}

/// A row for each ending, the attacker's wins first.
pub(super) fn endings_table(fight: &Fight) -> Table {
    let mut titles = Vec::new();
    let mut rows = Vec::new();
    for (index, group) in fight.groups().rev().enumerate() {
        titles.push(group.title.clone());
        rows.extend(group.endings().map(|ending| EndingRow {
            group: index,
            holder: group.holder,
            ending,
        }));
    }
    let possible_endings = rows.iter().filter(|row| row.ending.chance > 0.0).count();

    let mut shown = vec![
        Shown::Title,
        Shown::AttackerHp,
        Shown::DefenderHp,
        Shown::Chance,
    ];
    // A roll to retreat makes some orderings likelier than others, so their number says little.
    if fight.retreats.is_none() {
        shown.push(Shown::Orderings);
    }
    let columns = shown.iter().map(Shown::column).collect();

    let Fight {
        attacker, defender, ..
    } = *fight;
    Table::new(columns, rows.len(), move |row, column| {
        let EndingRow {
            group,
            holder,
            ending,
        } = rows[row];
        match shown[column] {
            Shown::Title => titles[group].clone().into(),
            Shown::AttackerHp => attacker.hp_left(ending.attacker_lost, defender).into(),
            Shown::DefenderHp => defender.hp_left(ending.defender_lost, attacker).into(),
            Shown::Chance => chance_among(possible_endings, ending).into(),
            Shown::Orderings => orderings(ending, holder),
        }
    })
}

#[derive(Clone, Copy)]
struct EndingRow {
    /// The place of its group in the table, which gives its title.
    group: usize,
    holder: Role,
    ending: Ending,
}

/// What a column shows of an ending.
enum Shown {
    Title,
    AttackerHp,
    DefenderHp,
    Chance,
    Orderings,
}

impl Shown {
    fn column(&self) -> Column {
        let title = match self {
            Self::Title => msg!("column-ending"),
            Self::AttackerHp => msg!("column-attacker-hp"),
            Self::DefenderHp => msg!("column-defender-hp"),
            Self::Chance => msg!("axis-chance"),
            Self::Orderings => msg!("column-orderings"),
        };
        Column::new(title, Unit::Plain)
    }
}

/// An ending is certain only if no other is possible, however close to 1 its chance is.
fn chance_among(possible_endings: usize, ending: Ending) -> Chance {
    if ending.chance == 0.0 {
        Chance::IMPOSSIBLE
    } else if possible_endings == 1 {
        Chance::CERTAIN
    } else {
        Chance::uncertain(ending.chance)
    }
}

/// The winner takes the last round, and the others come in any order.
fn orderings(ending: Ending, winner: Role) -> Datum {
    let winner_lost = match winner {
        Role::Attacker => ending.attacker_lost,
        Role::Defender => ending.defender_lost,
    };
    choose(ending.rounds() - 1, winner_lost).map_or(Datum::Blank, exact_count)
}

/// A count as a number while f64 holds every digit, and as text after that.
fn exact_count(count: u128) -> Datum {
    if count < 1 << f64::MANTISSA_DIGITS {
        (count as f64).into()
    } else {
        Message::from(group_thousands(&count.to_string())).into()
    }
}
