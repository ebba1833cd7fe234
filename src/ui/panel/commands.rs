//! What the commands for panels do.

#![deny(clippy::wildcard_enum_match_arm)]

use crate::model::Model;
use crate::session::{Id, Session};
use crate::text::Language;
use crate::ui::state::{PanelCommand, Workspace};

/// The panel in view, and where it stands in the list.
#[derive(Clone, Copy)]
struct Shown {
    id: Id,
    position: usize,
}

pub(in crate::ui) fn run(workspace: &mut Workspace, language: Language, command: PanelCommand) {
    match command {
        PanelCommand::Add(model) => add(workspace, &model, language),
        PanelCommand::Show(id) => {
            workspace.view.show_panel(Some(id));
            workspace.view.sheet.has_keyboard = false;
        }
        // From another page, they lead back to the panel that was last in view.
        PanelCommand::Next | PanelCommand::Previous if workspace.view.shown_panel().is_none() => {
            workspace.view.show_panel(workspace.view.place.panel);
        }
        PanelCommand::Next => with_shown(workspace, |workspace, shown| {
            workspace.view.place.panel = panel_at(workspace.session(), shown.position + 1);
        }),
        PanelCommand::Previous => with_shown(workspace, |workspace, shown| {
            let above = shown.position.saturating_sub(1);
            workspace.view.place.panel = panel_at(workspace.session(), above);
        }),
        PanelCommand::Rename => with_shown(workspace, |workspace, shown| {
            workspace.view.renaming = Some(shown.id);
        }),
        PanelCommand::Duplicate => with_shown(workspace, |workspace, shown| {
            workspace.edit(|session, view| view.place.panel = session.duplicate_panel(shown.id));
        }),
        PanelCommand::MoveUp => with_shown(workspace, |workspace, shown| {
            let above = shown.position.saturating_sub(1);
            workspace.edit(|session, _| session.move_panel(shown.id, above));
        }),
        PanelCommand::MoveDown => with_shown(workspace, |workspace, shown| {
            workspace.edit(|session, _| session.move_panel(shown.id, shown.position + 1));
        }),
        PanelCommand::Delete => with_shown(workspace, delete),
    }
}

/// Does nothing while no panel is in view.
fn with_shown(workspace: &mut Workspace, act: impl FnOnce(&mut Workspace, Shown)) {
    if let Some(id) = workspace.view.shown_panel()
        && let Some(position) = workspace.session().panel_position(id)
    {
        act(workspace, Shown { id, position });
    }
}

/// The panel at this position, or the last one if the list is shorter.
fn panel_at(session: &Session, position: usize) -> Option<Id> {
    let panel = session.panels.get(position).or(session.panels.last())?;
    Some(panel.id)
}

fn add(workspace: &mut Workspace, model: &Model, language: Language) {
    let name = language.say(&model.title());
    workspace.edit(|session, view| {
        let sheets_before = session.sheets.len();
        view.show_panel(Some(session.add_panel_in(language, model, &name)));
        if let Some(its_table) = session.sheets.get(sheets_before) {
            view.show_sheet(its_table.id, None);
        }
    });
}

fn delete(workspace: &mut Workspace, shown: Shown) {
    workspace.edit(|session, view| {
        session.remove_panel(shown.id);
        view.place.panel = panel_at(session, shown.position);
    });
}
