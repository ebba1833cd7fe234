//! A column's filter, which hides rows by their values.

use std::cmp::Ordering;
use std::mem;

use serde::Deserialize;

use crate::grid::{Cell, Scalar};
use crate::text::parse::narrow;

/// Which of a column's values stay in view.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Filter {
    /// Text to contain, or a comparison such as `>=3` or `<>land`.
    pub condition: String,
    /// Values that were unticked.
    pub hidden: Vec<String>,
}

impl Filter {
    /// Tells whether a value stays in view. The condition is read once, for all the rows.
    pub(crate) fn test(&self) -> impl Fn(&Scalar) -> bool + '_ {
        let comparison = Comparison::parse(&self.condition);
        let words = self.condition.trim().to_lowercase();
        move |value| {
            let meets_condition = match &comparison {
                Some(comparison) => comparison.holds_for(value),
                None => words.is_empty() || value.plain().to_lowercase().contains(&words),
            };
            meets_condition && !self.is_unticked(value)
        }
    }

    fn is_unticked(&self, value: &Scalar) -> bool {
        // Most filters have nothing unticked, and then no value need be turned into text.
        !self.hidden.is_empty() && self.hidden.contains(&value.plain())
    }
}

/// A condition such as `>=3`.
struct Comparison {
    bound: Scalar,
    accepts: Accepts,
    /// Whether it holds for a value of another type than the bound, as only `<>` does.
    accepts_other_types: bool,
}

/// Whether a comparison holds for a value that is ordered so against its bound.
type Accepts = fn(Ordering) -> bool;

impl Comparison {
    /// A sign comes before any shorter one that it starts with.
    const SIGNS: [(&str, Accepts); 6] = [
        (">=", Ordering::is_ge),
        ("<=", Ordering::is_le),
        ("<>", Ordering::is_ne),
        (">", Ordering::is_gt),
        ("<", Ordering::is_lt),
        ("=", Ordering::is_eq),
    ];

    fn parse(condition: &str) -> Option<Self> {
        let condition = narrow(condition);
        for (sign, accepts) in Self::SIGNS {
            if let Some(typed) = condition.trim().strip_prefix(sign)
                && let Some(bound) = Cell::from_typed(typed).constant()
            {
                return Some(Self {
                    bound: bound.clone(),
                    accepts,
                    accepts_other_types: sign == "<>",
                });
            }
        }
        None
    }

    fn holds_for(&self, value: &Scalar) -> bool {
        if mem::discriminant(value) == mem::discriminant(&self.bound) {
            (self.accepts)(value.order(&self.bound))
        } else {
            self.accepts_other_types
        }
    }
}
