//! Searches that a model runs on request, and the edits that they propose.

use super::{ComputeError, Inputs};
use crate::progress::Progress;
use crate::text::Message;

/// A search too slow to run under a slider. It runs on request, and changes nothing itself.
#[derive(Debug)]
pub(crate) struct Action {
    pub name: &'static str,
    pub run: fn(&Inputs, &Progress) -> Result<Proposal, ComputeError>,
}

/// What an action found.
#[derive(Debug)]
pub(crate) struct Proposal {
    pub text: Message,
    /// The edit that would bring it about, if one is needed.
    pub edit: Option<ProposedEdit>,
}

#[derive(Debug)]
pub(crate) struct ProposedEdit {
    /// The table input to edit.
    pub input: &'static str,
    pub change: TableEdit,
}

/// A change to a table input. Its rows count from 0, starting under the header.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TableEdit {
    /// Gives some rows of one column new numbers.
    Set {
        column: &'static str,
        numbers: Vec<RowNumber>,
    },
    /// Lists the rows in their new order, each by its old place.
    Reorder(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RowNumber {
    pub row: usize,
    pub number: f64,
}

impl Action {
    pub(crate) fn title(&self) -> Message {
        Message::new(format!("action-{}", self.name))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && std::ptr::fn_addr_eq(self.run, other.run)
    }
}
