//! What the commands for rules do to the session and the view.

use crate::rules::Rules;
use crate::session::{Id, Panel, Rename, Session};
use crate::text::{Message, msg};
use crate::ui::state::Cx;

/// Adds the rules with a panel, and opens them.
pub(in crate::ui) fn add(cx: &mut Cx<'_>, rules: &Rules) {
    if let Some(panel) = cx.try_edit(|session| session.add_rules(rules)) {
        edit_rules_of(cx, panel);
    }
}

/// Puts the rules in the place of those of their name, and opens them.
pub(in crate::ui) fn replace(cx: &mut Cx<'_>, rules: Rules) {
    let name = rules.name();
    let Some(renames) = cx.try_edit(|session| session.define_rules(rules)) else {
        return;
    };
    open(cx, name);
    tell_of_renames(cx, &renames);
}

pub(super) fn tell_of_renames(cx: &mut Cx<'_>, renames: &[Rename]) {
    if !renames.is_empty() {
        cx.tell(Message::list(renames.iter().map(Rename::news)));
    }
}

/// Opens the rules beside the panel in view if they answer it, or else beside their first panel.
/// Rules that have none get one.
pub(in crate::ui) fn open(cx: &mut Cx<'_>, name: &str) {
    let session = cx.document.session();
    let in_view = cx.view.place.panel.and_then(|id| session.panel(id));
    let own = || {
        session
            .panels
            .iter()
            .find(|panel| panel.model.name() == name)
    };
    let panel = in_view
        .filter(|panel| is_answered_by(session, panel, name))
        .or_else(own);

    let panel = panel.map(|panel| panel.id).or_else(|| {
        cx.try_edit(|session| {
            let rules = session.rules_named(name)?.clone();
            Ok(session.add_panel(rules.model(), name))
        })
    });
    if let Some(panel) = panel {
        edit_rules_of(cx, panel);
    }
}

pub(in crate::ui) fn duplicate(cx: &mut Cx<'_>, name: &str) {
    let in_view = cx.view.place.panel;
    if let Some(panel) = cx.try_edit(|session| session.duplicate_rules(name, in_view)) {
        edit_rules_of(cx, panel);
    }
}

pub(in crate::ui) fn delete(cx: &mut Cx<'_>, name: &str) {
    cx.edit(|session| session.remove_rules(name));
    cx.view.close_editor();
}

/// Says what deleting the rules would take with it, and what it would break.
pub(in crate::ui) fn delete_question(session: &Session, name: &str) -> Message {
    let mut own_panels = Vec::new();
    let mut broken = Vec::new();
    for panel in &session.panels {
        if panel.model.name() == name {
            own_panels.push(Message::from(&panel.name));
        } else if is_answered_by(session, panel, name) {
            broken.push(msg!("use-panel", name = &panel.name));
        }
    }
    if let Ok(rules) = session.rules_named(name) {
        broken.extend(session.uses_of(rules).into_iter().map(|found| found.place));
    }

    // A board may use them many times.
    broken.dedup();

    let sentence = |id: &'static str, parts: Vec<Message>| {
        if parts.is_empty() {
            Message::default()
        } else {
            msg!(id, list = Message::list(parts))
        }
    };
    msg!(
        "dialog-delete-rules",
        name = name,
        panels = sentence("dialog-delete-rules-panels", own_panels),
        broken = sentence("dialog-delete-rules-broken", broken)
    )
}

fn is_answered_by(session: &Session, panel: &Panel, name: &str) -> bool {
    session
        .rules_of(panel)
        .is_some_and(|rules| rules.name() == name)
}

fn edit_rules_of(cx: &mut Cx<'_>, panel: Id) {
    let session = cx.document.session();
    if let Some(rules) = session
        .panel(panel)
        .and_then(|panel| session.rules_of(panel))
    {
        cx.view.edit_rules(rules.name(), panel);
    }
}
