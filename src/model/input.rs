use super::{Picker, Value};
use crate::chart::Tone;
use crate::text::number::{self, Unit};
use crate::text::{self, Message, msg, parse};

/// One input of a model.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub name: &'static str,
    pub kind: InputKind,
    /// Names its texts and its column in a roster. The two sides' inputs share one, as both have "hit points".
    pub label: &'static str,
    pub symbol: &'static str,
    pub side: Option<&'static Side>,
    /// The input with which it trades places when the sides are swapped.
    pub twin: Option<&'static str>,
    pub picker: Option<&'static Picker>,
    /// Folded away until asked for.
    pub is_rare: bool,
    /// A choice input, and those of its choices under which this input is shown.
    pub only_when: Option<(&'static str, &'static [&'static str])>,
}

/// One of the parties to a fight.
#[derive(Debug, PartialEq)]
pub(crate) struct Side {
    pub name: &'static str,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum InputKind {
    Number(Number),
    Switch,
    /// The first is the default.
    Choice(&'static [&'static str]),
    Text,
    /// Dice notation, with its default.
    Dice(Option<&'static str>),
    Table(&'static super::TableKind),
    /// The name of a row of this other input.
    RowOf(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    pub unit: Unit,
    pub is_whole: bool,
    pub least: f64,
    pub most: f64,
    /// `None` where the model does without it, or derives it from the others.
    pub default: Option<f64>,
    pub slider: (f64, f64),
    pub step: f64,
}

impl Side {
    pub(crate) const ATTACKER: &Self = &Self {
        name: "attacker",
        tone: Tone::First,
    };
    pub(crate) const A: &Self = &Self {
        name: "a",
        tone: Tone::First,
    };
    pub(crate) const B: &Self = &Self {
        name: "b",
        tone: Tone::Second,
    };
    pub(crate) const DEFENDER: &Self = &Self {
        name: "defender",
        tone: Tone::Second,
    };

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("side-{}", self.name))
    }
}

impl Number {
    pub(crate) const fn decimal(default: f64, least: f64, most: f64) -> Self {
        Self {
            unit: Unit::Plain,
            is_whole: false,
            least,
            most,
            default: Some(default),
            slider: (least, most),
            step: 0.1,
        }
    }

    pub(crate) const fn whole(default: u64, least: u64, most: u64) -> Self {
        Self {
            is_whole: true,
            step: 1.0,
            ..Self::decimal(default as f64, least as f64, most as f64)
        }
    }

    pub(crate) const fn percent(default: f64, least: f64, most: f64) -> Self {
        Self {
            unit: Unit::Percent,
            step: 0.01,
            ..Self::decimal(default, least, most)
        }
    }

    pub(crate) const BONUS: Self = Self::percent(0.0, -0.99, 9.99).slider(0.0, 3.0).step(0.05);

    pub(crate) const fn slider(self, from: f64, to: f64) -> Self {
        Self {
            slider: (from, to),
            ..self
        }
    }

    pub(crate) const fn without_default(self) -> Self {
        Self {
            default: None,
            ..self
        }
    }

    /// Anything above 0.
    pub(crate) const fn positive(default: f64) -> Self {
        Self::decimal(default, 1e-6, 1e15)
    }

    pub(crate) const fn seconds(default: f64, least: f64) -> Self {
        Self {
            unit: Unit::Seconds,
            ..Self::decimal(default, least, 1e6)
        }
    }

    pub(crate) const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// The slider's range, stretched by doubling until it holds `value`.
    pub(crate) fn range_around(&self, value: f64) -> (f64, f64) {
        let (from, mut to) = self.slider;
        while to < value.min(self.most) {
            to *= 2.0;
        }
        (
            if value < from {
                self.least.max(value.min(0.0))
            } else {
                from
            },
            to.min(self.most),
        )
    }

    pub(crate) fn check(&self, value: f64) -> Result<f64, Message> {
        // A formula's 2.9999999999999996 is the 3 that the sheet shows.
        let value = if self.is_whole && value.fract() != 0.0 {
            number::round_to_digits(value, 15)
        } else {
            value
        };
        let word = |number| match self.unit {
            Unit::Percent => self.unit.typed(number),
            _ => number::group_thousands(&number::exact(number)),
        };
        if !(self.least..=self.most).contains(&value) {
            let (least, most) = (word(self.least), word(self.most));
            let forgot_percent = self.unit == Unit::Percent
                && value.abs() > 1.0
                && (self.least..=self.most).contains(&(value / 100.0));
            return Err(match forgot_percent {
                true => msg!(
                    "input-forgot-percent",
                    value = number::exact(value),
                    least = least,
                    most = most
                ),
                false => msg!(
                    "input-out-of-range",
                    value = word(value),
                    least = least,
                    most = most
                ),
            });
        }
        if self.is_whole && value.fract() != 0.0 {
            return Err(msg!(
                "input-not-whole",
                value = word(value),
                low = value.floor(),
                high = value.ceil()
            ));
        }
        Ok(value + 0.0)
    }
}

impl Input {
    pub(crate) const fn new(name: &'static str, kind: InputKind) -> Self {
        Self {
            name,
            kind,
            label: name,
            symbol: "",
            side: None,
            twin: None,
            picker: None,
            is_rare: false,
            only_when: None,
        }
    }

    pub(crate) const fn number(name: &'static str, number: Number) -> Self {
        Self::new(name, InputKind::Number(number))
    }

    pub(crate) const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub(crate) const fn symbol(self, symbol: &'static str) -> Self {
        Self { symbol, ..self }
    }

    pub(crate) const fn side(self, side: &'static Side) -> Self {
        Self {
            side: Some(side),
            ..self
        }
    }

    pub(crate) const fn twin(self, twin: &'static str) -> Self {
        Self {
            twin: Some(twin),
            ..self
        }
    }

    pub(crate) const fn picker(self, picker: &'static Picker) -> Self {
        Self {
            picker: Some(picker),
            ..self
        }
    }

    pub(crate) const fn rare(self) -> Self {
        Self {
            is_rare: true,
            ..self
        }
    }

    pub(crate) fn as_number(&self) -> Option<&Number> {
        if let InputKind::Number(number) = &self.kind {
            Some(number)
        } else {
            None
        }
    }

    pub(crate) fn choice_title(&self, choice: &str) -> Message {
        Message::specific("choice", self.label, choice)
    }

    /// Whether the text is what some language calls this choice.
    fn is_called(&self, choice: &str, text: &str) -> bool {
        text::Language::ALL
            .iter()
            .any(|language| text::same_name(&language.say(&self.choice_title(choice)), text))
    }

    pub(crate) fn as_table(&self) -> Option<&'static super::TableKind> {
        if let InputKind::Table(kind) = self.kind {
            Some(kind)
        } else {
            None
        }
    }

    pub(crate) fn default(&self) -> Value {
        match &self.kind {
            InputKind::Number(number) => number.default.map_or(Value::Unset, Value::Number),
            InputKind::Switch => Value::Switch(false),
            InputKind::Dice(default) => {
                default.map_or(Value::Unset, |dice| Value::Text(dice.into()))
            }
            InputKind::Text | InputKind::Table(_) | InputKind::RowOf(_) => Value::Unset,
            InputKind::Choice(choices) => Value::Text(choices[0].into()),
        }
    }

    /// The value in this input's own form, or why it will not do. Text is read as it would be typed.
    pub(crate) fn accept(&self, value: Value) -> Result<Value, Message> {
        match (&self.kind, value) {
            (_, Value::Unset) if self.default() == Value::Unset => Ok(Value::Unset),
            (_, Value::Unset) => Err(msg!("input-empty")),
            (InputKind::Number(number), Value::Number(value)) => {
                number.check(value).map(Value::Number)
            }
            (_, Value::Text(text)) if text.trim().is_empty() => self.accept(Value::Unset),
            (InputKind::Number(number), value) => {
                let typed = value.typed();
                let read = parse::number(&typed).or_else(|| {
                    let names: Vec<String> = typed
                        .split('+')
                        .map(|name| name.trim().to_lowercase())
                        .collect();
                    self.picker?.total(&names).ok()
                });
                number
                    .check(read.ok_or_else(|| msg!("input-not-number", text = typed))?)
                    .map(Value::Number)
            }
            (InputKind::Table(_), table @ Value::Table(_)) => Ok(table),
            (InputKind::Dice(_), value) => crate::odds::Dice::parse(&value.typed())
                .map(|_| Value::Text(value.typed().trim().into())),
            (InputKind::Table(_), _) => Err(msg!("input-not-table")),
            (InputKind::Text | InputKind::RowOf(_), value) => {
                Ok(Value::Text(value.typed().trim().into()))
            }
            (InputKind::Switch, value) => parse::switch(&value.typed())
                .map(Value::Switch)
                .ok_or_else(|| msg!("input-not-switch", text = value.typed())),
            (InputKind::Choice(choices), value) => {
                let typed = value.typed();
                let choice = choices.iter().find(|choice| {
                    text::same_name(choice, &typed.replace([' ', '-'], "_"))
                        || self.is_called(choice, &typed)
                });
                let unknown = || {
                    msg!(
                        "input-not-choice",
                        text = &typed,
                        choices = choices.join(", ")
                    )
                };
                choice
                    .map(|choice| Value::Text((*choice).into()))
                    .ok_or_else(unknown)
            }
        }
    }
}
