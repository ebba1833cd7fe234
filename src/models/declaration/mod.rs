//! What a model declares. Its panel, flags, functions and reference all come from this.

mod action;
mod answer;
mod input;
mod inputs;
mod model;
mod picker;
mod sink;
pub(crate) mod stat;
mod stop;
mod table;

pub(crate) use action::{Action, Proposal, TableEdit};
pub use answer::Answer;
pub(crate) use answer::{Block, Drill};
pub(crate) use input::{Input, Kind, Number, Side};
pub(crate) use inputs::{Inputs, Value};
pub use model::Model;
pub(crate) use model::{Output, Role};
pub(crate) use picker::{Pick, Picker};
pub(crate) use sink::{Sink, Wanted};
pub(crate) use stop::{Refusal, Stop};
pub(crate) use table::{InputTable, Row, Rows, TableKind};
