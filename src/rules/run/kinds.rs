//! The kinds of value that a slot may hold, as far as the text alone can tell.

use std::ops::BitOr;

/// A set of kinds. Its lowest bits are single values, the next lists of them, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Kinds(u16);

const BITS_PER_DEPTH: u32 = 4;

impl Kinds {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TRUTH: Self = Self(1);
    pub(crate) const NUMBER: Self = Self(2);
    pub(crate) const TEXT: Self = Self(4);
    pub(crate) const DICE: Self = Self(8);
    const NUMERIC: Self = Self(Self::TRUTH.0 | Self::NUMBER.0);

    /// The kinds of a list of these.
    pub(crate) fn listed(self) -> Self {
        Self(self.0 << BITS_PER_DEPTH)
    }

    /// The kinds of an entry of these.
    pub(crate) fn entries(self) -> Self {
        Self(self.0 >> BITS_PER_DEPTH)
    }

    pub(crate) fn is_always_numeric(self) -> bool {
        self | Self::NUMERIC == Self::NUMERIC
    }

    pub(crate) fn is_never_numeric(self) -> bool {
        self != Self::NONE && self.0 & Self::NUMERIC.0 == 0
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
