//! What the worker gives the window to draw.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Detail, RulesOutcome, SheetOutcome};
use crate::analysis::Variable;
use crate::analysis::targets::Verdict;
use crate::chart::{Chart, Datum, Table};
use crate::evaluate::{PanelReading, Values};
use crate::session::{Id, Session, Target};
use crate::text::Message;

/// What the worker knows so far. Parts may belong to an earlier question.
#[derive(Clone, Default)]
pub(crate) struct Outcomes {
    /// The session that `values`, `sheet` and `readings` belong to.
    pub values_of: Session,
    pub values: Values,
    pub sheet: Option<Arc<SheetOutcome>>,
    pub readings: HashMap<Id, Arc<PanelReading>>,

    /// The session that `detail` belongs to.
    pub detail_of: Session,
    pub detail: Option<Detail>,

    /// The session that `headlines` and `verdicts` belong to.
    pub summary_of: Session,
    pub headlines: HashMap<Id, Result<Datum, Message>>,
    pub(super) verdicts: Vec<Verdict>,

    /// That of the last version of the rules in the editor that had no mistake.
    pub rules: Option<RulesOutcome>,
    pub swept: Option<Arc<Swept>>,
    /// Why the work ended early, so that some of this may be out of date.
    pub stopped: Option<Message>,
}

impl Outcomes {
    /// `None` until this very target has been judged.
    pub(crate) fn verdict(&self, target: &Target) -> Option<&Verdict> {
        let judged = &self.summary_of.targets;
        let index = judged.iter().position(|judged| judged == target)?;
        self.verdicts.get(index)
    }
}

/// The finished sweep of the panel in view.
pub(crate) struct Swept {
    pub panel: Id,
    /// The snapshot that it belongs to, by whose models' inputs `variables` are numbered.
    pub session: Session,
    pub variables: Vec<Variable>,
    /// The values that each variable took.
    pub steps: Vec<Vec<f64>>,
    pub chart: Chart,
    pub is_flat: bool,
    pub influence: Option<Table>,
}
