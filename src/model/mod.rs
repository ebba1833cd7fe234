//! How a model is declared, asked and answered. Its panel, flags and functions all come from its
//! declaration. Nothing here knows a particular model.

mod action;
mod answer;
mod declaration;
mod error;
mod input;
mod inputs;
mod picker;
mod sink;
pub(crate) mod stat;
mod table;

pub(crate) use action::{Action, Proposal, TableEdit};
pub use answer::Answer;
pub(crate) use answer::{Drill, ViewPart};
pub use declaration::Model;
pub(crate) use declaration::{Output, Role};
pub(crate) use error::{ComputeError, InputError};
pub(crate) use input::{Input, InputKind, Number, Side};
pub(crate) use inputs::{Inputs, Value};
pub(crate) use picker::{Pick, Picker};
pub(crate) use sink::{Sink, Wanted};
pub(crate) use table::{InputTable, Row, Rows, TableKind};
