//! What the worker gives the window to draw.

use std::collections::HashMap;
use std::sync::Arc;

use super::{RulesOutcome, SheetOutcome};
use crate::analysis::Variable;
use crate::analysis::targets::Verdict;
use crate::chart::{Chart, Datum, Table};
use crate::evaluate::{Outcome, PanelReading, Values};
use crate::model::{Answer, ViewPart};
use crate::models::Catalog;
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

/// The outcome of the panel in view, for the tab in view.
#[derive(Clone)]
pub(crate) struct Detail {
    pub panel: Id,
    pub tab: String,
    pub outcome: Outcome,
    pub overlaid: Option<Overlaid>,
    /// The real answer is still to come.
    pub is_preview: bool,
    /// While the panel's rules have a mistake, its last answer before that.
    pub last_good: Option<Arc<Answer>>,
}

impl Detail {
    /// Whether its view is of charts, and leaves room beside them for the curve.
    pub(crate) fn has_room_for_curve(&self) -> bool {
        let is_chart = |part: &ViewPart| matches!(part, ViewPart::Chart(_));
        // A map whose squares open fights needs all the width.
        let has_room =
            |answer: &Arc<Answer>| answer.view.iter().any(is_chart) && answer.drill.is_none();
        self.outcome.as_ref().is_ok_and(has_room)
    }
}

/// The baseline's answer, or another panel's, which is drawn over that of the panel in view.
#[derive(Clone)]
pub(crate) struct Overlaid {
    pub name: Message,
    pub answer: Arc<Answer>,
}

/// The finished sweep of the panel in view.
pub(crate) struct Swept {
    pub panel: Id,
    /// The models by whose inputs `variables` are numbered.
    pub catalog: Catalog,
    pub variables: Vec<Variable>,
    /// The values that each variable took.
    pub steps: Vec<Vec<f64>>,
    pub chart: Chart,
    pub is_flat: bool,
    pub influence: Option<Table>,
}
