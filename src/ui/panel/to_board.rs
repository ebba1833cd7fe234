//! The button that puts a panel's open view on a board.

use std::sync::Arc;

use egui::{RichText, Ui};

use crate::analysis::{Metric, Variable};
use crate::model::{Answer, ViewPart};
use crate::session::{Panel, Session, Subject};
use crate::ui::kit::widgets;
use crate::ui::state::{BoardCommand, Command, Cx, SWEEP_TAB};

pub(super) fn button(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, answer: &Answer) {
    let label = RichText::new(cx.text("command-add-to-board")).small();
    if ui
        .add(widgets::quiet_button(label, cx.palette.accent))
        .clicked()
    {
        let view = cx.view.of(panel).tab.clone();
        let subjects = if view == SWEEP_TAB {
            Vec::from_iter(sweep(cx))
        } else {
            parts(panel, &view, answer)
        };
        cx.commands
            .push(Command::Board(BoardCommand::AddTiles(subjects)));
    }
}

/// Each of the view's charts. A view with none gives its first table.
fn parts(panel: &Panel, view: &str, answer: &Answer) -> Vec<Subject> {
    let drawn = answer.drawn_parts().enumerate();
    let charts = drawn.filter(|(_, part)| matches!(part, ViewPart::Chart(_)));
    let mut parts: Vec<usize> = charts.map(|(part, _)| part).collect();
    if parts.is_empty() {
        parts.push(0);
    }
    let subject = |part| Subject::View {
        panel: panel.id,
        view: view.to_owned(),
        part,
    };
    parts.into_iter().map(subject).collect()
}

fn sweep(cx: &mut Cx<'_>) -> Option<Subject> {
    let focus = cx.view.focus(cx.session)?;
    sweep_of(cx.session, &focus.metric, &focus.variables)
}

fn sweep_of(session: &Session, metric: &Metric, variables: &[Variable]) -> Option<Subject> {
    let formula = |variable: &Variable| Some(Arc::from(variable.formula(session)?));
    let over: Vec<_> = variables.iter().map(formula).collect::<Option<_>>()?;
    let of = metric.formula(session)?.into();
    (!over.is_empty()).then_some(Subject::Sweep { of, over })
}
