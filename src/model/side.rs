//! The two parties to a fight.

use std::ops::{Index, IndexMut};

use crate::chart::Tone;
use crate::text::Message;

/// One of the parties to a fight, as a panel names and colours it.
#[derive(Debug, PartialEq)]
pub(crate) struct Side {
    pub name: &'static str,
    pub tone: Tone,
}

impl Side {
    pub(crate) const ATTACKER: &Self = &Self {
        name: "attacker",
        tone: Tone::First,
    };
    pub(crate) const DEFENDER: &Self = &Self {
        name: "defender",
        tone: Tone::Second,
    };
    pub(crate) const A: &Self = &Self {
        name: "a",
        tone: Tone::First,
    };
    pub(crate) const B: &Self = &Self {
        name: "b",
        tone: Tone::Second,
    };

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("side-{}", self.name))
    }
}

/// The first side is the attacker, or "a". A model's headline is told from its point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichSide {
    First,
    Second,
}

/// A value for each of the two sides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sides<T> {
    pub first: T,
    pub second: T,
}

impl<T> Sides<T> {
    /// The same value on both sides.
    pub(crate) fn both(value: T) -> Self
    where
        T: Copy,
    {
        Self {
            first: value,
            second: value,
        }
    }

    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Sides<U> {
        Sides {
            first: convert(self.first),
            second: convert(self.second),
        }
    }

    pub(crate) fn swapped(self) -> Self {
        Self {
            first: self.second,
            second: self.first,
        }
    }
}

impl<T> Index<WhichSide> for Sides<T> {
    type Output = T;

    fn index(&self, side: WhichSide) -> &T {
        match side {
            WhichSide::First => &self.first,
            WhichSide::Second => &self.second,
        }
    }
}

impl<T> IndexMut<WhichSide> for Sides<T> {
    fn index_mut(&mut self, side: WhichSide) -> &mut T {
        match side {
            WhichSide::First => &mut self.first,
            WhichSide::Second => &mut self.second,
        }
    }
}
