//! The six comparisons, with the signs that Excel gives them.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    /// No sign comes after a shorter one with which it starts.
    const ALL: [Self; 6] = [
        Self::AtMost,
        Self::AtLeast,
        Self::Unequal,
        Self::Less,
        Self::Greater,
        Self::Equal,
    ];

    /// The comparison that a text such as `>=3` starts with, and the rest of that text.
    pub(crate) fn split_from(text: &str) -> Option<(Self, &str)> {
        let split = |comparison: Self| Some((comparison, text.strip_prefix(comparison.sign())?));
        Self::ALL.into_iter().find_map(split)
    }

    /// Whether it holds for a value that is ordered so against its bound.
    pub(crate) fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::Unequal => "<>",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }
}
