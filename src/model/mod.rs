//! How a model is declared, asked and answered. Nothing here imports a particular model.
//!
//! A model's panel, flags, formula functions and JSON all come from its [`Declaration`].

mod action;
mod answer;
mod ask;
mod column_finder;
mod columns;
mod compute;
mod declaration;
mod error;
mod figure;
mod groups;
mod input;
mod inputs;
mod list;
mod number;
mod output;
mod picker;
mod preview;
mod rows;
mod shared;
mod side;
mod sink;
mod stand_in;
pub(crate) mod stat;
mod statistic;
mod synonyms;
mod table;
mod table_warnings;
mod totals;
mod translation;
mod value;

#[cfg(test)]
mod tests;

pub(crate) use action::{Action, Proposal, ProposedEdit, RowNumber, RunnerUp, TableEdit};
pub use answer::Answer;
pub(crate) use answer::{Drill, DrilledFight, ViewPart};
pub(crate) use column_finder::ColumnFinder;
pub(crate) use columns::{ColumnChoices, ColumnMap, Fallback, NAME, PlacedStat, Placement, Stat};
pub(crate) use compute::{AnyCompute, Compute};
pub(crate) use declaration::Declaration;
pub(crate) use error::{ComputeError, InputError, Mark};
pub(crate) use figure::Figure;
pub(crate) use groups::{Group, Grouping};
pub(crate) use input::{Choice, Condition, Input, InputKind};
pub(crate) use inputs::Inputs;
pub(crate) use list::{Entries, List, ListShape, MOST_LIST_ENTRIES};
pub(crate) use number::{Number, SliderRange};
pub(crate) use output::{DeclaredDistribution, DeclaredResult, DeclaredTable, DeclaredView, Role};
pub(crate) use picker::{Pick, Picker};
pub(crate) use preview::{OnPreview, Previewing, Previews};
pub(crate) use rows::{Column, Row, Rows};
pub use shared::Model;
pub(crate) use side::{Side, Sides, WhichSide};
pub(crate) use sink::{Sink, Wanted};
pub(crate) use stand_in::StandIn;
pub(crate) use statistic::Statistic;
pub(crate) use table::{InputTable, TableKind, TableOrigin, TableShape, example_word};
pub(crate) use table_warnings::UnusedColumns;
pub(crate) use value::Value;
