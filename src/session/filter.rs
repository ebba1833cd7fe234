use std::cmp::Ordering;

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
    pub(crate) fn test(&self) -> impl Fn(&Scalar) -> bool + '_ {
        type Holds = fn(Ordering) -> bool;
        let comparisons: [(&str, Holds); 6] = [
            (">=", Ordering::is_ge),
            ("<=", Ordering::is_le),
            ("<>", Ordering::is_ne),
            (">", Ordering::is_gt),
            ("<", Ordering::is_lt),
            ("=", Ordering::is_eq),
        ];
        let condition = narrow(&self.condition);
        let comparison = comparisons.into_iter().find_map(|(sign, holds)| {
            Some((
                Cell::from_typed(condition.trim().strip_prefix(sign)?)
                    .constant()?
                    .clone(),
                holds,
                sign == "<>",
            ))
        });
        let words = self.condition.trim().to_lowercase();
        move |value| {
            let meets = match &comparison {
                Some((bound, holds, _))
                    if std::mem::discriminant(value) == std::mem::discriminant(bound) =>
                {
                    holds(value.order(bound))
                }
                Some((.., if_unlike)) => *if_unlike,
                None => words.is_empty() || value.plain().to_lowercase().contains(&words),
            };
            meets && (self.hidden.is_empty() || !self.hidden.contains(&value.plain()))
        }
    }
}
