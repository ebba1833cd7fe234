//! A computed value, and how it is worded.

use super::Estimate;
use crate::odds::{Chance, stated};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// One result, or one cell of a computed table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Datum {
    Number(f64),
    Chance(Chance),
    /// A number or a chance from seeded runs.
    Estimate(Estimate),
    /// Words: a name of the user's, or one of ours to translate.
    Text(Message),
    /// The count or time of something that cannot happen.
    Never,
    /// The inputs leave it undefined, for this reason.
    Undefined(Message),
    Blank,
}

impl Datum {
    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Chance(chance) => Some(stated(chance.yes())),
            Self::Estimate(estimate) => Some(estimate.value),
            _ => None,
        }
    }

    /// How far an estimate may be off.
    pub(crate) fn margin(&self) -> Option<f64> {
        match self {
            Self::Estimate(estimate) => Some(estimate.margin),
            _ => None,
        }
    }

    /// Its number as an estimate, where there is a margin.
    pub(crate) fn with_margin(self, margin: Option<f64>) -> Self {
        match (self.number(), margin) {
            (Some(value), Some(margin)) => Self::Estimate(Estimate {
                value,
                margin,
                is_chance: self.is_chance(),
            }),
            _ => self,
        }
    }

    pub(crate) fn is_chance(&self) -> bool {
        matches!(
            self,
            Self::Chance(_)
                | Self::Estimate(Estimate {
                    is_chance: true,
                    ..
                })
        )
    }

    /// The number, or [`Self::Never`] where there is none.
    pub(crate) fn or_never(number: Option<f64>) -> Self {
        number.map_or(Self::Never, Self::Number)
    }

    /// In few characters, with its unit.
    pub(crate) fn short(&self, unit: Unit) -> Message {
        match self {
            Self::Number(number) => unit.word(*number),
            Self::Chance(chance) => chance.short().into(),
            Self::Estimate(estimate) => estimate.word(unit == Unit::Percent),
            Self::Text(text) => text.clone(),
            Self::Never => msg!("never"),
            Self::Undefined(_) => "–".into(),
            Self::Blank => Message::default(),
        }
    }

    /// To more digits, under a heading that names the unit.
    pub(crate) fn precise(&self, unit: Unit) -> Message {
        match self {
            Self::Number(number) if unit == Unit::Percent => unit.word(*number),
            Self::Number(number) => (*number).into(),
            Self::Chance(chance) => chance.precise(),
            _ => self.short(unit),
        }
    }
}

impl From<f64> for Datum {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Chance> for Datum {
    fn from(chance: Chance) -> Self {
        Self::Chance(chance)
    }
}

impl From<&str> for Datum {
    fn from(name: &str) -> Self {
        Self::Text(name.into())
    }
}

impl From<Message> for Datum {
    fn from(text: Message) -> Self {
        Self::Text(text)
    }
}
