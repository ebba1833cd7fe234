//! Where a class's stats come from: its level and its kinds of gear, each with its weights.

use super::class::Offsets;
use crate::model::{
    ColumnFinder, Fallback, Input, InputError, Inputs, Number, PlacedStat, Placement, Row, Rows,
    Stat, TableKind, stat,
};
use crate::text::{self, Language, Message, msg, same_name};

const LEVEL: &str = "level";
pub(super) const WEAPON: &str = "weapon";
pub(super) const ARMOR: &str = "armor";

/// The inputs for which the table stands in.
const WEIGHT_INPUTS: [&str; 3] = ["level_weight", "weapon_weight", "armor_weight"];

const EXAMPLE: &str = "\
name,damage_weight,hp_weight
level,0.4,0.4
weapon,0.3,0.3
armor,0.3,0.3";

/// The weights for damage sum to 1, and so do those for HP.
pub(super) struct Modules {
    pub level: Offsets,
    pub gear: Vec<GearModule>,
}

/// A kind of gear, such as weapons or trinkets.
pub(super) struct GearModule {
    pub stat: String,
    pub weights: Offsets,
    /// The column of `classes` that has each class's type of it. With none, no type is shared.
    pub column: Option<usize>,
}

pub(super) fn table() -> TableKind {
    let weight = Number::decimal(0.0, 0.0, 1e6).slider(0.0, 1.0).step(0.05);
    let columns = vec![
        Input::number("damage_weight", weight.without_default()),
        Input::number("hp_weight", weight.without_default()),
    ];
    TableKind {
        is_required: false,
        ..TableKind::new(columns, EXAMPLE)
    }
}

impl Modules {
    pub(super) fn read(inputs: &Inputs, classes: &Rows<'_>) -> Result<Self, InputError> {
        let rows = inputs.rows("modules")?;
        let rows = rows.named()?;
        if rows.is_empty() {
            let modules = Self::of_inputs(inputs, &classes.finder)?.normalised();
            modules.ok_or_else(|| inputs.refuse("level_weight", msg!("classes-no-weight")))
        } else {
            let modules = Self::of_rows(&rows, &classes.finder)?.normalised();
            modules.ok_or_else(|| inputs.refuse("modules", msg!("classes-no-module-weight")))
        }
    }

    fn of_inputs(inputs: &Inputs, classes: &ColumnFinder) -> Result<Self, InputError> {
        let gear = |stat: &str, weight: f64| GearModule {
            stat: stat.to_owned(),
            weights: Offsets::both(weight),
            column: classes.place(stat, &[]).column(),
        };
        Ok(Self {
            level: Offsets::both(inputs.number("level_weight")?),
            gear: vec![
                gear(WEAPON, inputs.number("weapon_weight")?),
                gear(ARMOR, inputs.number("armor_weight")?),
            ],
        })
    }

    fn of_rows(rows: &[Row<'_>], classes: &ColumnFinder) -> Result<Self, InputError> {
        let mut level = None;
        let mut gear: Vec<GearModule> = Vec::new();
        for row in rows {
            let weights = Offsets {
                damage: row.number("damage_weight")?,
                hp: row.number("hp_weight")?,
            };
            let stat = stat_named(&row.name);
            let is_level = stat == LEVEL;
            if (is_level && level.is_some()) || gear.iter().any(|known| known.stat == stat) {
                return Err(row.refuse("name", msg!("table-repeated-name")));
            }
            if is_level {
                level = Some(weights);
                continue;
            }
            let column = place(&row.name, classes).column();
            if column.is_none() {
                let headers = classes.table.headers.iter().map(String::as_str);
                let remedy = text::remedy(&row.name, headers.chain([LEVEL]));
                return Err(row.refuse("name", msg!("classes-unknown-module", remedy = remedy)));
            }
            gear.push(GearModule {
                stat,
                weights,
                column,
            });
        }
        Ok(Self {
            level: level.unwrap_or_default(),
            gear,
        })
    }

    /// `None` if the weights for damage or for HP are all 0.
    fn normalised(mut self) -> Option<Self> {
        let mut total = self.level;
        for gear in &self.gear {
            total.damage += gear.weights.damage;
            total.hp += gear.weights.hp;
        }
        if total.damage == 0.0 || total.hp == 0.0 {
            return None;
        }
        let of_gear = self.gear.iter_mut().map(|gear| &mut gear.weights);
        for weights in of_gear.chain([&mut self.level]) {
            weights.damage /= total.damage;
            weights.hp /= total.hp;
        }
        Some(self)
    }
}

/// The level, weapons and armor go by our names in any language, and other gear by its own.
fn stat_named(module: &str) -> String {
    let is_level = |language: &Language| same_name(&language.text("classes-level"), module);
    if Language::ALL.iter().any(is_level) {
        return LEVEL.to_owned();
    }
    match stat::name_or_header(module) {
        stat if stat == WEAPON || stat == ARMOR => stat,
        _ => module.trim().to_owned(),
    }
}

/// The column of `classes` that a module names.
fn place(module: &str, classes: &ColumnFinder) -> Placement {
    let stat = stat_named(module);
    let headed = || classes.table.column_headed(module).map(Placement::Column);
    let known = classes.chosen(&stat).or_else(headed);
    known.unwrap_or_else(|| classes.place(&stat, &[]))
}

/// What the window calls a module.
pub(super) fn title(stat: &str) -> Message {
    match stat {
        WEAPON | ARMOR => stat::label(stat),
        own => own.into(),
    }
}

/// The stats of either table, where `modules` has rows. They say which columns of `classes` hold
/// gear, and their weights override those of the inputs.
pub(super) fn stats(
    inputs: &Inputs,
    table: &str,
    finder: &ColumnFinder,
) -> Option<Vec<PlacedStat>> {
    let index = inputs.model.input_index(table).ok()?;
    let columns = &inputs.model.inputs()[index].as_table()?.columns;
    let declared = |column| inputs.declared_stat(column, finder);
    let mut stats: Vec<PlacedStat> = columns.iter().map(declared).collect();

    if table == "modules" {
        finder.table.filled_rows().next()?;
        for placed in &mut stats {
            placed.stat.fallback = Fallback::Inputs(WEIGHT_INPUTS.map(String::from).into());
        }
        return Some(stats);
    }

    let modules = inputs.rows("modules").ok()?;
    modules.iter().next()?;
    stats.retain(|placed| placed.stat.name != WEAPON && placed.stat.name != ARMOR);
    for module in modules.iter() {
        let stat = stat_named(&module.name);
        if stat != LEVEL {
            stats.push(PlacedStat {
                stat: Stat {
                    label: title(&stat),
                    ..Stat::plain(&stat)
                },
                placement: place(&module.name, finder),
            });
        }
    }
    Some(stats)
}

/// A table with the weights of the inputs, so that starting it changes no answer.
pub(super) fn template(inputs: &Inputs) -> Option<String> {
    let mut lines = vec![EXAMPLE.lines().next()?.to_owned()];
    for (module, input) in [LEVEL, WEAPON, ARMOR].into_iter().zip(WEIGHT_INPUTS) {
        let weight = inputs.number(input).ok()?;
        lines.push(format!("{module},{weight},{weight}"));
    }
    Some(lines.join("\n"))
}
