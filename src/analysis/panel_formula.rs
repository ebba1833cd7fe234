//! The formula by which targets, Tune and goal seek name a panel's input or result.

use crate::formula::{self, PanelCall};
use crate::session::{Panel, Session};

pub(crate) fn panel_formula(panel: &Panel, name: &str) -> String {
    let panel = formula::quoted(&panel.name);
    let name = formula::quoted(name);
    format!("=PANEL({panel}, {name})")
}

/// The panel that such a formula names, and the name of its input or result.
pub(super) fn parse<'a>(session: &'a Session, text: &str) -> Option<(&'a Panel, String)> {
    let call = PanelCall::parse(text)?;
    let panel = session.panel_named(&call.panel)?;
    Some((panel, call.name))
}
