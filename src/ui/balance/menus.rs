//! The Balance menu, and the baseline's button in the menu bar.

use egui::{Button, Ui};

use crate::session::Panel;
use crate::text::msg;
use crate::ui::kit::popups;
use crate::ui::state::{BalanceCommand, Command, Cx, FileCommand, menu};

pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu::item(ui, cx, Command::Balance(BalanceCommand::Seek));
    menu::item(ui, cx, Command::Balance(BalanceCommand::AddTarget));
    menu::item(ui, cx, Command::Balance(BalanceCommand::Tune));
    ui.separator();

    menu::item(ui, cx, Command::Balance(BalanceCommand::Pin));
    menu::item(ui, cx, Command::File(FileCommand::OpenBaseline));
    let has_baseline = cx.session.baseline.is_some();
    for command in [BalanceCommand::ListChanges, BalanceCommand::Unpin] {
        menu::item_if(ui, cx, has_baseline, Command::Balance(command));
    }

    if let Some(panel) = cx.panel_in_view() {
        popups::menu(ui, cx.text("menu-overlay"), |ui| {
            overlay_items(ui, cx, panel)
        });
    }
}

/// The choice of another panel of the same model, to draw over this one.
fn overlay_items(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let none = cx.text("choose-none");
    let overlaid = &mut cx.view.of(panel).overlaid;
    ui.radio_value(overlaid, None, none);
    for other in &cx.session.panels {
        if other.model == panel.model && other.id != panel.id {
            ui.radio_value(overlaid, Some(other.id), &other.name);
        }
    }
}

/// Says that there is a baseline, and leads to what has changed.
pub(in crate::ui) fn baseline_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let Some(baseline) = &cx.session.baseline else {
        return;
    };
    let label = if cx.session.differs_from_baseline() {
        msg!("baseline-changed", name = baseline.title())
    } else {
        msg!("baseline-unchanged", name = baseline.title())
    };
    let button = Button::new(cx.say(&label))
        .fill(cx.palette.page)
        .stroke((1.0, cx.palette.line));
    if ui.add(button).clicked() {
        cx.commands
            .push(Command::Balance(BalanceCommand::ListChanges));
    }
}
