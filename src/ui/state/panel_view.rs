//! How one panel is being looked at, and what the worker must work out to show it so.

use super::sweep_choices::SweepChoices;
use crate::analysis::live::Focus;
use crate::analysis::{Metric, Variable};
use crate::model::{Model, SliderRange};
use crate::session::{Id, Panel, Session};

/// The tab that every panel has beside its model's own. No result of rules can have its name.
pub(in crate::ui) const SWEEP_TAB: &str = "the sweep";

pub(in crate::ui) struct PanelView {
    /// The model whose tabs and inputs are named here.
    model: Model,
    pub tab: String,
    /// The index of the input last touched, along which the curve runs.
    pub varied: Option<usize>,
    /// Whether the user has touched it. Until then it is merely the first.
    pub is_varied_by_user: bool,
    /// Another panel, which is drawn over this one.
    pub overlaid: Option<Id>,
    pub sweep: SweepChoices,
}

impl PanelView {
    pub(super) fn new(panel: &Panel) -> Self {
        let first_view = panel.model.tabs().next();
        Self {
            model: panel.model.clone(),
            tab: first_view.map_or(SWEEP_TAB, |view| &view.name).to_owned(),
            varied: panel.numbers().next(),
            is_varied_by_user: false,
            overlaid: None,
            sweep: SweepChoices::default(),
        }
    }

    /// Goes on with the panel's model after an edit, on the same tab and input if it still has
    /// them.
    pub(super) fn follow(&mut self, panel: &Panel) {
        if self.model == panel.model {
            return;
        }
        let afresh = Self::new(panel);
        let was_on_first_tab = self
            .model
            .tabs()
            .next()
            .is_none_or(|first| first.name == self.tab);
        let has_tab = self.tab == SWEEP_TAB || panel.model.tabs().any(|view| view.name == self.tab);
        if was_on_first_tab || !has_tab {
            self.tab = afresh.tab;
        }

        let varied = self.varied.map(|index| &self.model.inputs()[index].name);
        let is_varied = |index: &usize| Some(&panel.model.inputs()[*index].name) == varied;
        self.varied = panel.numbers().find(is_varied).or(afresh.varied);
        self.model = afresh.model;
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
            is_sweep_tab,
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
