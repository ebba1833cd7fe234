//! Searches that a model runs on request, and the edits that they propose.

use super::{ComputeError, Inputs};
use crate::progress::Progress;
use crate::text::{Message, msg};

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
    /// What would do nearly as well, the best first.
    pub runners_up: Vec<RunnerUp>,
}

#[derive(Debug)]
pub(crate) struct RunnerUp {
    pub text: Message,
    pub edit: ProposedEdit,
}

impl Proposal {
    /// One with no runners-up.
    pub(crate) fn new(text: Message, edit: Option<ProposedEdit>) -> Self {
        Self {
            text,
            edit,
            runners_up: Vec::new(),
        }
    }

    /// All that it says, a line at a time.
    pub(crate) fn lines(&self) -> Vec<Message> {
        let mut lines = vec![self.text.clone()];
        if !self.runners_up.is_empty() {
            lines.push(msg!("action-runners-up"));
        }
        for runner_up in &self.runners_up {
            lines.push(msg!("list-item", text = runner_up.text.clone()));
        }
        lines
    }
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
