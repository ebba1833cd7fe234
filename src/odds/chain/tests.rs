//! Chains against plain iteration.
