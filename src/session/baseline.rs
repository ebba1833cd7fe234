//! The earlier version that a session is compared with.

use std::sync::Arc;

use super::{Directory, Session};
use crate::text::{Message, msg};

#[derive(Debug, PartialEq)]
pub(crate) struct Baseline {
    /// The name of the file that it was read from. One that was pinned has none.
    pub name: String,
    pub session: Session,
}

impl Baseline {
    pub(crate) fn title(&self) -> Message {
        if self.name.is_empty() {
            msg!("baseline-pinned")
        } else {
            (&self.name).into()
        }
    }
}

impl Session {
    pub(crate) fn set_baseline(&mut self, name: &str, earlier: &Self) {
        self.baseline = Some(Arc::new(Baseline {
            name: name.to_owned(),
            session: earlier.as_compared(),
        }));
    }

    pub(crate) fn differs_from_baseline(&self) -> bool {
        let baseline = self.baseline.as_ref();
        baseline.is_some_and(|baseline| baseline.session != self.as_compared())
    }

    /// Without what no comparison reads, and would only swell the file.
    fn as_compared(&self) -> Self {
        let mut session = self.without_boards();
        session.baseline = None;
        session.workbooks.clear();
        session.sliders.clear();
        for sheet in &mut session.sheets {
            if sheet.source.is_some() {
                Arc::make_mut(sheet).source = None;
            }
        }
        session
    }

    /// Gives the baseline's panels and sheets the ids of their namesakes here, as they had when it
    /// was pinned. They can then be renamed and still be compared.
    pub(crate) fn lend_ids_to(&self, earlier: &mut Self) {
        let directory = Directory::new(self);
        for panel in &mut earlier.panels {
            if let Some(position) = directory.panel_position(&panel.name) {
                Arc::make_mut(panel).id = self.panels[position].id;
            }
        }
        for sheet in &mut earlier.sheets {
            if let Some(position) = directory.sheet_position(&sheet.name) {
                Arc::make_mut(sheet).id = self.sheets[position].id;
            }
        }
    }
}
