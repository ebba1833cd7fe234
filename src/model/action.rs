use super::{ComputeError, Inputs};
use crate::progress::Progress;
use crate::text::Message;

/// A search too slow to run under a slider. It runs on request, and changes nothing itself.
#[derive(Debug)]
pub(crate) struct Action {
    pub name: &'static str,
    pub run: fn(&Inputs, &Progress) -> Result<Proposal, ComputeError>,
}

/// What an action found, and the edit to a table input that would bring it about.
#[derive(Debug)]
pub(crate) struct Proposal {
    pub text: Message,
    pub edit: Option<(&'static str, TableEdit)>,
}

/// Rows count from 0 under the header.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TableEdit {
    /// New numbers for rows of one column.
    Set(&'static str, Vec<(usize, f64)>),
    /// The rows by their old places.
    Reorder(Vec<usize>),
}

impl Action {
    pub(crate) fn title(&self) -> Message {
        Message::new(format!("action-{}", self.name))
    }
}
