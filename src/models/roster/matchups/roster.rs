//! The units that can fight, and the inputs of the fight between any two.

use crate::chart::Datum;
use crate::model::{
    ComputeError, Input, InputError, InputKind, Inputs, Model, Row, Rows, Value, Wanted, stat,
};
use crate::progress::Progress;
use crate::text::{self, Message, msg};

pub(super) struct Unit {
    pub name: String,
    tags: Vec<String>,
    pub cost: Option<f64>,
    /// What it sets among the fight's inputs, as the first side and as the second.
    values: [Vec<(usize, Value)>; 2],
}

/// A change to one input, when the first side has one tag and the second another. A blank tag fits all.
struct Modifier {
    tags: [String; 2],
    input: usize,
    add: f64,
    multiply: f64,
}

impl Modifier {
    fn fits(&self, unit: &Unit, side: usize) -> bool {
        self.tags[side].is_empty() || unit.tags.contains(&self.tags[side])
    }
}

/// A value that can be hashed.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Stat {
    Bits(u64),
    Text(String),
}

pub(super) struct Roster {
    /// The fight's inputs before any unit is put in.
    pub base: Inputs,
    pub units: Vec<Unit>,
    modifiers: Vec<Modifier>,
    /// What looks like a slip in the tables.
    pub doubts: Vec<Message>,
}

/// Where the panel's own value stands in for a main stat: blank cells, and columns that may be misnamed.
fn stand_ins(rows: &Rows<'_>, fight: &Model, columns: &[Option<usize>]) -> Vec<Message> {
    let (headers, main) = (&rows.table.headers, &columns[..fight.main_inputs]);
    let has_blank = |row: &Row<'_>| {
        main.iter()
            .flatten()
            .any(|column| row.cell(*column).is_blank())
    };
    let blank: Vec<Message> = rows
        .iter()
        .filter(has_blank)
        .map(|row| row.name.into())
        .collect();
    let hp_bonus = stat::column_of("hp_bonus", headers);
    let is_unused = |column: &usize| {
        main.contains(&None)
            && !columns
                .iter()
                .chain([&hp_bonus])
                .any(|used| *used == Some(*column))
            && stat::known(&headers[*column]).is_none()
            && rows.iter().any(|row| row.cell(*column).number().is_some())
    };
    let unused: Vec<Message> = (0..headers.len())
        .filter(is_unused)
        .map(|column| (&headers[column]).into())
        .collect();
    let lists = [
        ("matchups-blank-cells", blank),
        ("matchups-unused-columns", unused),
    ]
    .into_iter();
    lists
        .filter(|(_, list)| !list.is_empty())
        .map(|(id, list)| msg!(id, list = Message::list(list)))
        .collect()
}

fn read_unit(
    rows: &Rows<'_>,
    row: &Row<'_>,
    base: &Inputs,
    columns: &[Option<usize>],
) -> Result<Unit, InputError> {
    let mut values = [Vec::new(), Vec::new()];
    for (index, (input, column)) in base.model.inputs.iter().zip(columns).enumerate() {
        let given = column
            .map(|column| (column, row.cell(column)))
            .filter(|(_, value)| !value.is_blank());
        let with_bonus = (input.label == "hp" && rows.has("hp_bonus")).then(|| {
            Ok::<_, InputError>((
                rows.name_column,
                Value::Number(base.number(input.name) + row.number("hp_bonus")?),
            ))
        });
        if let (Some(side), Some((column, value))) = (
            base.model.side_of(input),
            given.map(Ok).or(with_bonus).transpose()?,
        ) {
            values[side].push((
                index,
                input
                    .accept(value)
                    .map_err(|cause| row.refuse_at(column, cause))?,
            ));
        }
    }
    let tags = row
        .text("tags")?
        .to_lowercase()
        .split(|c: char| c.is_whitespace() || ",;|，、".contains(c))
        .map(str::to_owned)
        .collect();
    Ok(Unit {
        name: row.name.clone(),
        tags,
        cost: row.optional("cost").ok().flatten(),
        values,
    })
}

fn read_modifiers(inputs: &Inputs, fight: &'static Model) -> Result<Vec<Modifier>, InputError> {
    let (rows, mut modifiers) = (inputs.rows("modifiers")?, Vec::new());
    for row in rows.iter() {
        let (stat, tags) = (
            stat::named_by(&row.given("stat")?.typed()),
            [
                row.text("attacker")?.to_lowercase(),
                row.text("defender")?.to_lowercase(),
            ],
        );
        let (add, multiply) = (row.number("add")?, row.number("multiply")?);
        let named = |input: &Input| {
            text::same_name(input.name, &stat) || text::same_name(input.label, &stat)
        };
        let unknown = || {
            row.refuse(
                "stat",
                msg!(
                    "input-unknown",
                    model = fight.name,
                    name = &stat,
                    remedy = text::remedy(&stat, fight.inputs.iter().map(|input| input.name))
                ),
            )
        };
        let input = fight.inputs.iter().position(named).ok_or_else(unknown)?;
        if fight.inputs[input].as_number().is_none()
            && !(matches!(fight.inputs[input].kind, InputKind::Dice(_)) && multiply == 1.0)
        {
            return Err(row.refuse("stat", msg!("matchups-cannot-modify")));
        }
        // Where both sides strike alike, the second side is an attacker too.
        let twin = fight.inputs[input]
            .twin
            .and_then(|twin| fight.input_index(twin).ok())
            .filter(|_| {
                fight.inputs.iter().all(|input| {
                    input.side.is_none() || input.twin.is_some() || fight.side_of(input) == Some(1)
                })
            });
        modifiers.extend(twin.map(|input| Modifier {
            tags: [tags[1].clone(), tags[0].clone()],
            input,
            add,
            multiply,
        }));
        modifiers.push(Modifier {
            tags,
            input,
            add,
            multiply,
        });
    }
    Ok(modifiers)
}

impl Roster {
    pub(super) fn read(
        inputs: &Inputs,
        progress: &Progress,
    ) -> Result<(Self, Vec<(String, InputError)>), ComputeError> {
        let mut base = Inputs::defaults(Model::named(inputs.text("fight"))?);
        base.model
            .inputs
            .iter()
            .enumerate()
            .for_each(|(index, input)| base.set_accepted(index, inputs.get(input.name)));
        let (rows, mut skipped) = (inputs.rows("units")?, Vec::new());
        let column = |input: &Input| {
            stat::column_of(input.name, &rows.table.headers)
                .or(stat::column_of(input.label, &rows.table.headers))
        };
        let columns: Vec<_> = base.model.inputs.iter().map(column).collect();
        let doubts = stand_ins(&rows, base.model, &columns);
        let (mut roster, mut taken) = (
            Self {
                modifiers: read_modifiers(inputs, base.model)?,
                base,
                units: Vec::new(),
                doubts,
            },
            std::collections::HashSet::from(["name".to_owned()]),
        );
        for row in rows.iter() {
            // One that cannot fight itself, such as a worker, cannot fight.
            let unit = read_unit(&rows, &row, &roster.base, &columns)
                .map_err(ComputeError::from)
                .and_then(|unit| roster.fight([&unit; 2], progress).map(|_| unit));
            match ComputeError::split(unit)? {
                Ok(unit) if inputs.switch("use_costs") && unit.cost.is_none() => skipped.push((
                    row.name.clone(),
                    row.number("cost")
                        .err()
                        .unwrap_or_else(|| row.missing("cost")),
                )),
                Ok(unit) => {
                    let name =
                        text::unused_name(&unit.name, |name| taken.contains(&name.to_lowercase()));
                    taken.insert(name.to_lowercase());
                    roster.units.push(Unit { name, ..unit });
                }
                Err(refusal) => skipped.push((row.name, refusal)),
            }
        }
        let tags: std::collections::BTreeSet<_> = roster
            .modifiers
            .iter()
            .flat_map(|modifier| &modifier.tags)
            .collect();
        let is_unknown = |tag: &&String| {
            !tag.is_empty() && roster.units.iter().all(|unit| !unit.tags.contains(tag))
        };
        roster.doubts.extend(
            tags.into_iter()
                .filter(is_unknown)
                .map(|tag| msg!("matchups-unknown-tag", tag = tag)),
        );
        if roster.units.is_empty() {
            Err(skipped.swap_remove(0).1.into())
        } else {
            Ok((roster, skipped))
        }
    }

    /// Units of one kind fight alike on this side.
    pub(super) fn kind(&self, unit: &Unit, side: usize) -> (Vec<(usize, Stat)>, Vec<bool>) {
        let stat = |value: &Value| {
            value
                .number()
                .map_or_else(|| Stat::Text(value.typed()), |n| Stat::Bits(n.to_bits()))
        };
        let stats = unit.values[side]
            .iter()
            .map(|(input, value)| (*input, stat(value)));
        (
            stats.collect(),
            self.modifiers
                .iter()
                .map(|modifier| modifier.fits(unit, side))
                .collect(),
        )
    }

    fn modifiers_of<'a>(
        &'a self,
        [first, second]: [&'a Unit; 2],
    ) -> impl Iterator<Item = &'a Modifier> {
        self.modifiers
            .iter()
            .filter(move |modifier| modifier.fits(first, 0) && modifier.fits(second, 1))
    }

    #[inline]
    pub(super) fn is_modified(&self, pair: [&Unit; 2]) -> bool {
        self.modifiers_of(pair).next().is_some()
    }

    pub(super) fn unmodified_inputs(&self, [first, second]: [&Unit; 2]) -> Inputs {
        let mut inputs = self.base.clone();
        first.values[0]
            .iter()
            .chain(&second.values[1])
            .for_each(|(index, value)| inputs.set_accepted(*index, value));
        inputs
    }

    pub(super) fn inputs(&self, pair: [&Unit; 2]) -> Result<Inputs, InputError> {
        let mut inputs = self.unmodified_inputs(pair);
        for modifier in self.modifiers_of(pair) {
            let is_whole = inputs.model.inputs[modifier.input]
                .as_number()
                .is_some_and(|number| number.is_whole);
            let value = match &inputs.values()[modifier.input] {
                Value::Number(number) => Some(number * modifier.multiply + modifier.add)
                    .map(|number| if is_whole { number.round() } else { number })
                    .map_or(Value::Unset, Value::Number),
                dice => Value::Text(format!("{}{:+}", dice.typed(), modifier.add).into()),
            };
            inputs.set(modifier.input, value)?;
        }
        Ok(inputs)
    }

    /// The fight's headline for the first of the pair.
    pub(super) fn fight(
        &self,
        pair: [&Unit; 2],
        progress: &Progress,
    ) -> Result<Datum, ComputeError> {
        let mut answer = self
            .inputs(pair)?
            .answer(Wanted::One(self.base.model.headline().name), progress)?;
        Ok(answer
            .figures
            .pop()
            .map_or(Datum::Blank, |(_, figure)| figure))
    }
}
