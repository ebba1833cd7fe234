//! The models, one file each, and the types that declare them.

mod bombard;
mod civ3;
mod declaration;
mod duel;
mod kill;
mod retreat;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use declaration::*;
pub use declaration::{Answer, Model};

/// Every model, in the order that menus list them.
static MODELS: [&Model; 4] = [&duel::MODEL, &retreat::MODEL, &bombard::MODEL, &kill::MODEL];
