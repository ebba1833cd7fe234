//! A column's filter, which hides rows by their values.

use std::mem;

use serde::Deserialize;

use crate::grid::{Cell, Scalar};
use crate::text::Comparison;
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
        let criterion = Criterion::parse(&self.condition);
        let words = self.condition.trim().to_lowercase();
        move |value| {
            let meets_condition = match &criterion {
                Some(criterion) => criterion.holds_for(value),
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
struct Criterion {
    comparison: Comparison,
    bound: Scalar,
}

impl Criterion {
    fn parse(condition: &str) -> Option<Self> {
        let condition = narrow(condition);
        let (comparison, typed) = Comparison::split_from(condition.trim())?;
        let bound = Cell::from_typed(typed).constant()?.clone();
        Some(Self { comparison, bound })
    }

    /// For a value of another type than the bound, only `<>` holds.
    fn holds_for(&self, value: &Scalar) -> bool {
        if mem::discriminant(value) == mem::discriminant(&self.bound) {
            self.comparison.holds(value.order(&self.bound))
        } else {
            self.comparison == Comparison::Unequal
        }
    }
}
