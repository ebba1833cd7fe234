use std::collections::HashMap;
use std::sync::Arc;

use super::{SheetFocus, SheetOutcome};
use crate::analysis::Curve;
use crate::chart::{Chart, Datum};
use crate::evaluate::{Evaluator, Outcome, Reading, Values};
use crate::models::Wanted;
use crate::odds::{Cancelled, Watch};
use crate::session::{Id, Panel, Session};
use crate::text::Message;

/// What the window wants to know.
#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Question {
    pub session: Session,
    pub focus: Option<Focus>,
    pub sheet: Option<SheetFocus>,
}

/// How far the answer to a question has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Sheets,
    Panel,
}

/// The panel in view, which alone needs more than its headline.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Focus {
    pub panel: Id,
    pub tab: &'static str,
    pub varied: Option<usize>,
    pub drag_range: Option<(f64, f64)>,
}

/// What the worker knows so far. Parts may belong to an earlier question.
#[derive(Clone, Default)]
pub(in crate::ui) struct Outcomes {
    /// The snapshot that `detail` belongs to.
    pub session: Session,
    pub values: Values,
    pub sheet: Option<Arc<SheetOutcome>>,
    pub readings: HashMap<Id, Arc<Reading>>,
    pub detail: Option<Detail>,
    pub headlines: HashMap<Id, Result<Datum, Message>>,
    pub curve: Option<(Id, Arc<Chart>)>,
    /// The user cancelled, so some of this may be out of date.
    pub was_stopped: bool,
}

#[derive(Clone)]
pub(in crate::ui) struct Detail {
    pub panel: Id,
    pub tab: &'static str,
    pub outcome: Outcome,
}

/// What the worker keeps from one question to the next.
#[derive(Default)]
pub(super) struct Job {
    evaluator: Evaluator,
    curve: Option<Curve>,
    outcomes: Outcomes,
}

impl Job {
    /// Publishes what the user is looking at first, and the rest as it comes.
    pub(super) fn answer(
        &mut self,
        question: &Question,
        watch: &Watch,
        publish: &dyn Fn(&Outcomes, Stage),
    ) -> Result<(), Cancelled> {
        let Question { session, focus, sheet } = question;
        self.evaluator.follow(session, watch)?;
        self.outcomes.values = self.evaluator.values().clone();
        self.outcomes.readings =
            session.panels.iter().map(|panel| (panel.id, self.evaluator.read(panel).into())).collect();
        let earlier = self.outcomes.sheet.take();
        self.outcomes.sheet = sheet
            .as_ref()
            .and_then(|focus| SheetOutcome::new(&mut self.evaluator, session, focus, earlier.as_deref()))
            .map(Arc::new);
        publish(&self.outcomes, Stage::Sheets);
        let focused = focus.and_then(|focus| Some((focus, session.panel(focus.panel)?)));
        if let Some((Focus { tab, .. }, panel)) = focused {
            let outcome = self.evaluator.answer(panel, Wanted::View(tab), watch)?;
            self.outcomes.detail = Some(Detail { panel: panel.id, tab, outcome });
            self.headline(panel, watch)?;
        }
        self.outcomes.session = session.clone();
        publish(&self.outcomes, Stage::Panel);

        for panel in &session.panels {
            self.headline(panel, watch)?;
        }
        publish(&self.outcomes, Stage::Panel);

        self.outcomes.curve = match focused {
            Some((focus, panel)) => self.curve(focus, watch)?.map(|chart| (panel.id, chart.into())),
            None => None,
        };
        publish(&self.outcomes, Stage::Panel);
        Ok(())
    }

    fn headline(&mut self, panel: &Panel, watch: &Watch) -> Result<(), Cancelled> {
        let name = panel.model.headline().name;
        let outcome = self.evaluator.answer(panel, Wanted::One(name), watch)?;
        let figure = outcome.map(|answer| answer.figure(name).cloned().unwrap_or(Datum::Blank));
        self.outcomes.headlines.insert(panel.id, figure.map_err(|refusal| refusal.why));
        Ok(())
    }

    fn curve(&mut self, focus: Focus, watch: &Watch) -> Result<Option<Chart>, Cancelled> {
        let start = || {
            let (answer, varied) = (self.outcomes.detail.as_ref()?.outcome.as_ref().ok()?, focus.varied?);
            let (model, value) = (answer.inputs.model, answer.inputs.values()[varied].number()?);
            let range = focus.drag_range.unwrap_or(model.inputs[varied].as_number()?.range_around(value));
            Some((answer.inputs.clone(), varied, range, answer.result(model.headline().name)))
        };
        let Some((inputs, varied, range, here)) = start() else { return Ok(None) };
        let earlier = self.curve.take();
        let curve = self.curve.insert(Curve::new(inputs, varied, range, earlier));
        curve.complete(watch)?;
        Ok((!curve.is_flat()).then(|| curve.chart(here)))
    }
}
