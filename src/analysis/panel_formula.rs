//! The formula by which targets, Tune and goal seek name a panel's input or figure.

use crate::formula::PanelCall;
use crate::model::Figure;
use crate::session::{Panel, Session};

pub(crate) fn panel_formula(panel: &Panel, name: &str) -> String {
    let call = PanelCall {
        panel: panel.name.clone(),
        name: name.to_owned(),
        take: None,
    };
    call.formula()
}

pub(crate) fn figure_formula(panel: &Panel, figure: &Figure) -> String {
    let call = PanelCall {
        panel: panel.name.clone(),
        name: figure.output.clone(),
        take: figure.statistic.map(|statistic| statistic.to_string()),
    };
    call.formula()
}

/// The panel that such a formula names, and the name of its input.
pub(super) fn parse<'a>(session: &'a Session, text: &str) -> Option<(&'a Panel, String)> {
    let call = PanelCall::parse(text).filter(|call| call.take.is_none())?;
    let panel = session.panel_named(&call.panel)?;
    Some((panel, call.name))
}
