//! The `modifiers` table: changes to a stat that apply when units with certain tags meet.

use super::unit::Unit;
use crate::model::{
    Input, InputError, Inputs, Model, Number, Row, Sides, TableKind, Value, WhichSide, stat,
};
use crate::text::{self, msg};

const HEADERS: &str = "attacker,defender,stat,add,multiply";

pub(super) fn table() -> TableKind {
    let columns = vec![
        Input::text("attacker"),
        Input::text("defender"),
        Input::text("stat"),
        Input::number("add", Number::decimal(0.0, -1e15, 1e15).slider(0.0, 10.0)),
        Input::number("multiply", Number::decimal(1.0, 0.0, 1e6).slider(0.0, 3.0)),
    ];
    TableKind {
        is_required: false,
        has_names: false,
        ..TableKind::new(columns, HEADERS)
    }
}

/// A table with one modifier, which makes spears hit harder against the mounted.
pub(super) fn template(fight: &Model) -> String {
    let stats = || fight.inputs().iter().map(|input| input.stat.as_str());
    let strength = stats().find(|stat| ["attack", "damage", "dps"].contains(stat));
    let stat = strength.or(stats().next()).unwrap_or_default();
    format!("{HEADERS}\nspear,mounted,{stat},0,1.5")
}

/// A change to one input of the fight.
pub(super) struct Modifier {
    /// The tag that each side must have, in lower case. A blank one fits every unit.
    pub tags: Sides<String>,
    input: usize,
    add: f64,
    multiply: f64,
}

impl Modifier {
    pub(super) fn fits(&self, unit: &Unit, side: WhichSide) -> bool {
        let tag = &self.tags[side];
        tag.is_empty() || unit.tags.contains(tag)
    }

    pub(super) fn apply(&self, inputs: &mut Inputs) -> Result<(), InputError> {
        let number = inputs.model.inputs()[self.input].as_number();
        let is_whole = number.is_some_and(|number| number.is_whole);
        let modified = match &inputs.values()[self.input] {
            Value::Number(value) => {
                let value = value * self.multiply + self.add;
                Value::Number(if is_whole { value.round() } else { value })
            }
            dice => Value::text(&format!(
                "({})*{}{:+}",
                dice.typed(),
                self.multiply,
                self.add
            )),
        };
        inputs.set(self.input, modified)
    }
}

/// The modifiers of a `matchups` panel, for this fight.
pub(super) fn read(inputs: &Inputs, fight: &Model) -> Result<Vec<Modifier>, InputError> {
    let mut modifiers = Vec::new();
    for row in inputs.rows("modifiers")?.iter() {
        let modifier = read_row(&row, fight)?;
        if let Some(twin) = twin_that_attacks_too(fight, modifier.input) {
            let tags = modifier.tags.clone().swapped();
            modifiers.push(Modifier {
                tags,
                input: twin,
                ..modifier
            });
        }
        modifiers.push(modifier);
    }
    Ok(modifiers)
}

fn read_row(row: &Row<'_>, fight: &Model) -> Result<Modifier, InputError> {
    let stat = stat::name_or_header(&row.given("stat")?.typed());
    let tags = Sides {
        first: row.text("attacker")?.to_lowercase(),
        second: row.text("defender")?.to_lowercase(),
    };
    let add = row.number("add")?;
    let multiply = row.number("multiply")?;

    let is_named =
        |input: &Input| text::same_name(&input.name, &stat) || text::same_name(&input.stat, &stat);
    let Some(index) = fight.inputs().iter().position(is_named) else {
        let remedy = text::remedy(
            &stat,
            fight.inputs().iter().map(|input| input.name.as_str()),
        );
        let unknown = msg!(
            "input-unknown",
            model = fight.name(),
            name = &stat,
            remedy = remedy
        );
        return Err(row.refuse("stat", unknown));
    };

    let input = &fight.inputs()[index];
    let can_modify = input.as_number().is_some() || input.is_dice();
    if !can_modify {
        return Err(row.refuse("stat", msg!("matchups-cannot-modify")));
    }
    if input.is_dice() && add.fract() != 0.0 {
        return Err(row.refuse("add", msg!("dice-wants-whole")));
    }
    Ok(Modifier {
        tags,
        input: index,
        add,
        multiply,
    })
}

/// Where the second side has all that the first has, it is an attacker too. A modifier then also
/// applies the other way round, to the twin of its input.
fn twin_that_attacks_too(fight: &Model, input: usize) -> Option<usize> {
    let is_first_side = |input: &&Input| fight.side_of(input) == Some(WhichSide::First);
    let sides_are_alike = fight
        .inputs()
        .iter()
        .filter(is_first_side)
        .all(|input| input.twin.is_some());
    if !sides_are_alike {
        return None;
    }
    let twin = fight.inputs()[input].twin.as_ref()?;
    fight.input_index(twin).ok()
}
