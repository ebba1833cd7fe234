//! The answer of the panel in view, with what is drawn over it or in its place.

use std::sync::Arc;

use crate::evaluate::Outcome;
use crate::model::{Answer, ViewPart};
use crate::session::{Id, Panel, Session};
use crate::text::Message;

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

/// What the previews of an answer and the answer itself have in common.
pub(super) struct Backdrop<'a> {
    panel: Id,
    tab: &'a str,
    overlaid: Option<Overlaid>,
    last_good: Option<Arc<Answer>>,
    /// The text of the panel's rules cannot be read.
    has_mistake: bool,
}

impl<'a> Backdrop<'a> {
    pub(super) fn new(
        session: &Session,
        panel: &Panel,
        tab: &'a str,
        earlier: Option<&Detail>,
        overlaid: Option<Overlaid>,
    ) -> Self {
        let earlier = earlier.filter(|earlier| earlier.panel == panel.id);
        let last_good = earlier.and_then(|earlier| match &earlier.outcome {
            Ok(answer) => Some(answer.clone()),
            Err(_) => earlier.last_good.clone(),
        });
        let rules = session.rules_of(panel);
        Self {
            panel: panel.id,
            tab,
            overlaid,
            last_good,
            has_mistake: rules.is_some_and(|rules| rules.mistake().is_some()),
        }
    }

    pub(super) fn detail(&self, mut outcome: Outcome) -> Detail {
        if let Ok(answer) = &mut outcome
            && let Some(overlaid) = &self.overlaid
        {
            overlay_charts(Arc::make_mut(answer), overlaid);
        }
        let are_rules_to_blame = outcome
            .as_ref()
            .is_err_and(|error| self.has_mistake || error.mark.is_some());
        Detail {
            panel: self.panel,
            tab: self.tab.to_owned(),
            outcome,
            overlaid: self.overlaid.clone(),
            is_preview: false,
            last_good: self.last_good.clone().filter(|_| are_rules_to_blame),
        }
    }

    pub(super) fn preview(&self, answer: Answer) -> Detail {
        Detail {
            is_preview: true,
            ..self.detail(Ok(answer.into()))
        }
    }
}

/// Draws each chart of `overlaid` over the chart at the same place in `answer`.
fn overlay_charts(answer: &mut Answer, overlaid: &Overlaid) {
    for parts in answer.view.iter_mut().zip(&overlaid.answer.view) {
        if let (ViewPart::Chart(chart), ViewPart::Chart(other)) = parts {
            chart.overlay(other, &overlaid.name);
        }
    }
}
