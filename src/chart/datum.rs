//! A computed value, and how it is worded.

use super::{Bound, Estimate};
use crate::odds::{Bounded, Chance, stated};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// One result, or one cell of a computed table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Datum {
    Number(f64),
    Chance(Chance),
    /// A number or a chance from seeded runs.
    Estimate(Estimate),
    /// A number or a chance that is sure to be near the truth, but is not exact.
    Bounded(Bound),
    /// Words: a name of the user's, or one of ours to translate.
    Text(Message),
    /// The count or time of something that cannot happen.
    Never,
    /// The inputs leave it undefined, for this reason.
    Undefined(Message),
    Blank,
}

impl Datum {
    /// A chance that is within `error` of the truth, unless it is impossible or certain.
    pub(crate) fn of_chance(chance: Chance, error: f64) -> Self {
        let is_decided = chance.yes() == 0.0 || chance.no() == 0.0;
        if is_decided || error <= Bounded::EXACT_TO * chance.yes() {
            Self::Chance(chance)
        } else {
            Self::Bounded(Bound::of_chance(chance.yes(), error))
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Chance(chance) => Some(stated(chance.yes())),
            Self::Estimate(estimate) => Some(estimate.value),
            Self::Bounded(bound) => Some(bound.within.value),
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

    /// What the truth is sure to lie within, where the number is not exact.
    pub(crate) fn bound(&self) -> Option<Bounded> {
        match self {
            Self::Bounded(bound) => Some(bound.within),
            _ => None,
        }
    }

    /// How far its number may be off: by the margin of an estimate, or by a bound.
    pub(crate) fn doubt(&self) -> Option<f64> {
        self.margin().or(self.bound().map(|within| within.error))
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
        match self {
            Self::Chance(_) => true,
            Self::Estimate(estimate) => estimate.is_chance,
            Self::Bounded(bound) => bound.is_chance,
            _ => false,
        }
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
            Self::Estimate(estimate) => estimate.word(unit),
            Self::Bounded(bound) => bound.short(unit),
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
            Self::Bounded(bound) => bound.precise(),
            _ => self.short(unit),
        }
    }

    /// "1 in 2.4 million", for a chance too small for its percentage to say.
    pub(crate) fn rarity(&self) -> Option<Message> {
        match self {
            Self::Chance(chance) => chance.rarity(),
            Self::Bounded(bound) => bound.rarity(),
            _ => None,
        }
    }

    /// A chance in few characters, saying how rare a rare one is.
    pub(crate) fn in_sentence(&self) -> Message {
        let text = self.short(Unit::Percent);
        match self.rarity() {
            Some(rarity) => msg!("with-aside", text = text, aside = rarity),
            None => text,
        }
    }
}

impl From<f64> for Datum {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Bounded> for Datum {
    fn from(within: Bounded) -> Self {
        if within.is_exact() {
            return Self::Number(within.value);
        }
        Self::Bounded(Bound {
            within,
            is_chance: false,
        })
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
