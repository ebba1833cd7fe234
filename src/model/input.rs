//! One input of a model: how it is declared, and which values it accepts.

use super::{Entries, List, ListShape, Number, Picker, Side, TableKind, Value};
use crate::odds::Dice;
use crate::text::parse::{self, DecimalMark};
use crate::text::{self, Language, Message, msg};

/// One input of a model, or one column of a table input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Input {
    pub name: String,
    pub kind: InputKind,
    /// A default other than the usual one of its kind.
    pub own_default: Option<Value>,
    /// What a new panel starts from, where the default would make a poor first example. An input
    /// that is left out of a command, a formula or a file still takes its default.
    pub preset: Option<Value>,
    /// The stat that it stands for, which names its column in a roster. `a_hp` and `b_hp` are both
    /// `hp`.
    pub stat: String,
    /// What the panel calls it, under the heading of its side.
    pub label: Message,
    pub help: Message,
    /// Its letter in the model's formulas, or nothing.
    pub symbol: &'static str,
    pub side: Option<&'static Side>,
    /// The input with which it trades places when the sides are swapped. Only one of the two names
    /// the other.
    pub twin: Option<String>,
    pub picker: Option<&'static Picker>,
    /// The panel folds it away until it is asked for.
    pub is_rare: bool,
    /// A file leaves it out at its default, so that sessions older than it are saved unchanged.
    pub is_saved_only_if_set: bool,
    /// The panel shows it only while this holds.
    pub only_when: Option<Condition>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum InputKind {
    Number(Number),
    Switch,
    /// The first choice is the usual default.
    Choice(Vec<Choice>),
    Text,
    /// Dice notation, such as `2d6+3`.
    Dice {
        default: Option<String>,
    },
    /// Text in braces, or a range of cells.
    List(ListShape),
    Table(TableKind),
    /// The name of a row of another input.
    RowOf {
        table: String,
        /// It names a group of rows instead.
        is_group: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub name: String,
    pub title: Message,
}

/// Holds while a choice input is set to one of these choices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    pub input: String,
    pub choices: Vec<String>,
}

/// Declaring one.
impl Input {
    fn new(name: &str, kind: InputKind) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            own_default: None,
            preset: None,
            stat: name.to_owned(),
            label: name.into(),
            help: Message::default(),
            symbol: "",
            side: None,
            twin: None,
            picker: None,
            is_rare: false,
            is_saved_only_if_set: false,
            only_when: None,
        }
    }

    pub(crate) fn number(name: &str, number: Number) -> Self {
        Self::new(name, InputKind::Number(number))
    }

    pub(crate) fn switch(name: &str) -> Self {
        Self::new(name, InputKind::Switch)
    }

    pub(crate) fn choice(name: &str, choices: &[&str]) -> Self {
        let choice = |&name: &&str| Choice {
            name: name.to_owned(),
            title: name.into(),
        };
        Self::new(
            name,
            InputKind::Choice(choices.iter().map(choice).collect()),
        )
    }

    pub(crate) fn text(name: &str) -> Self {
        Self::new(name, InputKind::Text)
    }

    pub(crate) fn dice(name: &str, default: Option<&str>) -> Self {
        Self::new(
            name,
            InputKind::Dice {
                default: default.map(str::to_owned),
            },
        )
    }

    pub(crate) fn list(name: &str, default: &List, shape: ListShape) -> Self {
        Self::new(name, InputKind::List(shape)).starting_as(Value::text(&default.typed()))
    }

    pub(crate) fn table(name: &str, kind: TableKind) -> Self {
        Self::new(name, InputKind::Table(kind))
    }

    pub(crate) fn row_of(name: &str, table: &str) -> Self {
        let kind = InputKind::RowOf {
            table: table.to_owned(),
            is_group: false,
        };
        Self::new(name, kind)
    }

    pub(crate) fn group_of(name: &str, table: &str) -> Self {
        let kind = InputKind::RowOf {
            table: table.to_owned(),
            is_group: true,
        };
        Self::new(name, kind)
    }

    pub(crate) fn preset(self, preset: Value) -> Self {
        Self {
            preset: Some(preset),
            ..self
        }
    }

    pub(crate) fn starting_as(self, default: Value) -> Self {
        Self {
            own_default: Some(default),
            ..self
        }
    }

    pub(crate) fn stat(self, stat: &str) -> Self {
        Self {
            stat: stat.to_owned(),
            ..self
        }
    }

    pub(crate) fn symbol(self, symbol: &'static str) -> Self {
        Self { symbol, ..self }
    }

    pub(crate) fn side(self, side: &'static Side) -> Self {
        Self {
            side: Some(side),
            ..self
        }
    }

    pub(crate) fn twin(self, twin: &str) -> Self {
        Self {
            twin: Some(twin.to_owned()),
            ..self
        }
    }

    pub(crate) fn picker(self, picker: &'static Picker) -> Self {
        Self {
            picker: Some(picker),
            ..self
        }
    }

    pub(crate) fn saved_only_if_set(self) -> Self {
        Self {
            is_saved_only_if_set: true,
            ..self
        }
    }

    pub(crate) fn rare(self) -> Self {
        Self {
            is_rare: true,
            ..self
        }
    }
}

/// What it takes.
impl Input {
    pub(crate) fn as_number(&self) -> Option<&Number> {
        match &self.kind {
            InputKind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn as_table(&self) -> Option<&TableKind> {
        match &self.kind {
            InputKind::Table(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whether it names a group of the rows of this table input.
    pub(crate) fn is_group_of(&self, input: &str) -> bool {
        matches!(&self.kind, InputKind::RowOf { table, is_group: true } if table == input)
    }

    /// The value as a list, if this input is one of percentages.
    pub(crate) fn percentages(&self, value: &Value) -> Option<List> {
        match self.kind {
            InputKind::List(shape) if shape.entries == Entries::Percentages => {
                List::parse(&value.typed()).ok()
            }
            _ => None,
        }
    }

    pub(crate) fn is_dice(&self) -> bool {
        matches!(self.kind, InputKind::Dice { .. })
    }

    pub(crate) fn default(&self) -> Value {
        if let Some(own) = &self.own_default {
            return own.clone();
        }
        let default = match &self.kind {
            InputKind::Number(number) => number.default.map(Value::Number),
            InputKind::Switch => Some(Value::Switch(false)),
            InputKind::Choice(choices) => choices.first().map(|choice| Value::text(&choice.name)),
            InputKind::Dice { default } => default.as_deref().map(Value::text),
            InputKind::Text
            | InputKind::List(_)
            | InputKind::Table(_)
            | InputKind::RowOf { .. } => None,
        };
        default.unwrap_or(Value::Unset)
    }

    /// A value that was typed into this very input, where `4/9` is a number. In a cell it is not.
    pub(crate) fn with_fraction_read(&self, value: Value) -> Value {
        match &value {
            Value::Text(text) if self.as_number().is_some() && text.contains(['/', '／']) => {
                parse::number_or_fraction(text).map_or(value, Value::Number)
            }
            _ => value,
        }
    }

    /// The value in this input's own form, or why it will not do. Text is read as if it were typed.
    pub(crate) fn accept(&self, value: Value) -> Result<Value, Message> {
        let is_blank = match &value {
            Value::Unset => true,
            Value::Text(text) => text.trim().is_empty(),
            _ => false,
        };
        if is_blank {
            return self.accept_blank();
        }
        match &self.kind {
            InputKind::Number(number) => self.accept_number(number, &value),
            InputKind::Switch => accept_switch(&value.typed()),
            InputKind::Choice(choices) => accept_choice(choices, &value.typed()),
            InputKind::Text | InputKind::RowOf { .. } => Ok(Value::text(value.typed().trim())),
            InputKind::Dice { .. } => accept_dice(&value.typed()),
            InputKind::List(shape) => accept_list(*shape, &value),
            InputKind::Table(_) if matches!(value, Value::Table(_)) => Ok(value),
            InputKind::Table(_) => Err(msg!("input-not-table")),
        }
    }

    /// Only an input that starts blank may be left blank.
    fn accept_blank(&self) -> Result<Value, Message> {
        match self.default() {
            Value::Unset => Ok(Value::Unset),
            _ => Err(msg!("input-empty")),
        }
    }

    fn accept_number(&self, number: &Number, value: &Value) -> Result<Value, Message> {
        let checked = match value {
            Value::Number(read) => number.check(*read),
            other => self.read_number(number, &other.typed()),
        };
        checked.map(Value::Number)
    }

    /// Reads a number, or picks to add up such as `hills+fortified`.
    fn read_number(&self, number: &Number, typed: &str) -> Result<f64, Message> {
        match parse::written(typed, DecimalMark::Point) {
            Some(written) if written.percent => return number.check_percentage(written.value),
            Some(written) => return number.check(written.value),
            None => {}
        }

        let names: Vec<String> = typed
            .split('+')
            .map(|name| name.trim().to_lowercase())
            .collect();
        let is_pick = |picker: &&Picker| {
            picker
                .picks()
                .any(|pick| names.iter().any(|name| name == pick.name))
        };
        match self.picker.filter(is_pick) {
            Some(picker) => number.check(picker.total(&names)?),
            None if typed.trim().parse::<f64>().is_ok_and(f64::is_infinite) => {
                Err(msg!("input-too-large", text = typed))
            }
            None => Err(msg!("input-not-number", text = typed)),
        }
    }
}

fn accept_switch(typed: &str) -> Result<Value, Message> {
    match parse::switch(typed) {
        Some(is_on) => Ok(Value::Switch(is_on)),
        None => Err(msg!("input-not-switch", text = typed)),
    }
}

fn accept_dice(typed: &str) -> Result<Value, Message> {
    Dice::parse(typed)?;
    Ok(Value::text(typed.trim()))
}

fn accept_list(shape: ListShape, value: &Value) -> Result<Value, Message> {
    let list = match value {
        Value::Text(text) => List::parse(text)?,
        single => List::Flat(vec![single.into()]),
    };
    Ok(Value::text(&list.fitted_to(shape)?.typed()))
}

fn accept_choice(choices: &[Choice], typed: &str) -> Result<Value, Message> {
    // A designer's rules may have the name that a built-in fight has as its title.
    let named = choices
        .iter()
        .find(|choice| text::same_name(&choice.name, typed));
    if let Some(choice) = named.or_else(|| choices.iter().find(|choice| choice.is_meant_by(typed)))
    {
        return Ok(Value::text(&choice.name));
    }
    let names: Vec<&str> = choices.iter().map(|choice| choice.name.as_str()).collect();
    Err(msg!(
        "input-not-choice",
        text = typed,
        choices = names.join(", ")
    ))
}

impl Choice {
    /// Whether the text is its name, with spaces or hyphens for underscores, or its title in any
    /// language.
    fn is_meant_by(&self, typed: &str) -> bool {
        let is_title = |language: &Language| text::same_name(&language.say(&self.title), typed);
        text::same_name(&self.name, &typed.replace([' ', '-'], "_"))
            || Language::ALL.iter().any(is_title)
    }
}
