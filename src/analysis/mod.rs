//! Questions that can be put to any model through its declaration, and to any cell.

pub(crate) mod compare;
mod handles;
pub(crate) mod live;
mod seek;
mod study;
mod sweep;
pub(crate) mod targets;
pub(crate) mod tune;

#[cfg(test)]
mod tests;

pub(crate) use handles::{Metric, Variable, panel_formula};
pub(crate) use seek::{Found, seek};
pub(crate) use study::{Dimension, Study};
pub(crate) use sweep::{Sweep, influence, steps};
