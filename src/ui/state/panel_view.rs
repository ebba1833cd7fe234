//! How one panel is being looked at, and what the worker must work out to show it so.

use super::sweep_choices::SweepChoices;
use crate::analysis::live::Focus;
use crate::analysis::{Metric, Variable};
use crate::model::{Model, SliderRange};
use crate::session::{Id, Panel, Session};

/// The tab that every panel has beside its model's own.
pub(in crate::ui) const SWEEP_TAB: &str = "sweep";

pub(in crate::ui) struct PanelView {
    /// The model whose tabs and inputs are named here.
    model: Model,
    pub tab: String,
    /// The index of the input last touched, along which the curve runs.
    pub varied: Option<usize>,
    /// Another panel, which is drawn over this one.
    pub overlaid: Option<Id>,
    pub sweep: SweepChoices,
}

impl PanelView {
    pub(super) fn new(panel: &Panel) -> Self {
        let first_view = panel.model.views().first();
        Self {
            model: panel.model.clone(),
            tab: first_view.map_or(SWEEP_TAB, |view| &view.name).to_owned(),
            varied: panel.numbers().next(),
            overlaid: None,
            sweep: SweepChoices::default(),
        }
    }

    pub(super) fn suits(&self, panel: &Panel) -> bool {
        self.model == panel.model
    }

    /// `drag_range` is that of the slider being dragged, if one is.
    pub(super) fn focus(
        &self,
        session: &Session,
        panel: &Panel,
        drag_range: Option<SliderRange>,
    ) -> Focus {
        let is_sweep_tab = self.tab == SWEEP_TAB;
        let chosen = if is_sweep_tab {
            &self.sweep
        } else {
            &SweepChoices::default()
        };

        let touched = self.varied.map(|index| Variable::Input(panel.id, index));
        let mut variables = Vec::new();
        variables.extend(variable_of(session, &chosen.x).or(touched));
        variables.extend(variable_of(session, &chosen.y));
        variables.dedup();
        let dragged = touched.filter(|touched| variables.contains(touched));

        let headline = || Metric::Figure(panel.id, panel.model.headline().into());
        Focus {
            panel: panel.id,
            tab: self.tab.clone(),
            variables,
            metric: metric_of(session, &chosen.metric).unwrap_or_else(headline),
            dragged: dragged.zip(drag_range),
            ranks_inputs: is_sweep_tab,
            overlaid: self.overlaid,
        }
    }
}

fn variable_of(session: &Session, formula: &str) -> Option<Variable> {
    let variables = Variable::parse(session, formula).ok()?;
    variables.first().copied()
}

fn metric_of(session: &Session, formula: &str) -> Option<Metric> {
    if formula.is_empty() {
        return None;
    }
    Metric::first(session, formula)
}
