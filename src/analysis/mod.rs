//! Questions that can be put to any model through its declaration, and to any cell.

pub(crate) mod board;
mod cells;
mod change;
pub(crate) mod compare;
mod influence;
pub(crate) mod live;
mod metric;
mod panel_formula;
mod rounds;
pub(crate) mod seek;
mod study;
mod sweep;
pub(crate) mod targets;
pub(crate) mod tune;
mod variable;

#[cfg(test)]
mod tests;

pub(crate) use change::change_between;
pub(crate) use influence::influence;
pub(crate) use metric::Metric;
pub(crate) use panel_formula::{figure_formula, panel_formula};
use rounds::Rounds;
pub(crate) use seek::{Found, metrics_by_row, seek};
pub(crate) use study::{Dimension, Study};
pub(crate) use sweep::{Sweep, steps};
pub(crate) use variable::Variable;
