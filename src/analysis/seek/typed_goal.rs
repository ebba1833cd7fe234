//! A goal as it is typed into the window, where a bare number is one to be reached.

use crate::session::Goal;
use crate::text::number::{self, Unit};
use crate::text::{Message, parse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TypedGoal {
    pub goal: Goal,
    /// The number, if it was typed with no sign. A result that moves in steps may then pass it.
    pub to_reach: Option<f64>,
    /// It is of a percentage and has no `%`, so the window says how it was read.
    pub lacks_percent_sign: bool,
}

impl TypedGoal {
    /// Of a percentage, `80` and `0.8` both mean 80%.
    pub(crate) fn parse(typed: &str, unit: Unit) -> Result<Self, Message> {
        let mut goal = Goal::parse(typed)?;
        let text = parse::narrow(typed);
        let lacks_percent_sign = unit == Unit::Percent && !text.contains('%');

        let mut ends = goal.least.into_iter().chain(goal.most);
        // The ends of `>1` lie just past 1.
        let is_in_points = ends.any(|end| number::round_to_digits(end.abs(), 10) > 1.0);
        if lacks_percent_sign && is_in_points {
            goal.least = goal.least.map(|end| number::shifted(end, -2));
            goal.most = goal.most.map(|end| number::shifted(end, -2));
        }
        let is_bare = goal.least == goal.most && !text.contains('=');
        Ok(Self {
            goal,
            to_reach: goal.least.filter(|_| is_bare),
            lacks_percent_sign,
        })
    }
}
