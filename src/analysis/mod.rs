//! Questions that can be put to any model through its declaration.

mod curve;

pub(crate) use curve::Curve;
