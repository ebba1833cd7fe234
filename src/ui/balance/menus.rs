//! The Balance menu, and the baseline's button in the menu bar.

use egui::Ui;

use crate::text::msg;
use crate::ui::state::{BalanceCommand, Command, Cx, FileCommand, menu};

pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    [
        BalanceCommand::Seek,
        BalanceCommand::AddTarget,
        BalanceCommand::Tune,
    ]
    .into_iter()
    .for_each(|command| menu::item(ui, cx, Command::Balance(command)));
    ui.separator();
    menu::item(ui, cx, Command::Balance(BalanceCommand::Pin));
    menu::item(ui, cx, Command::File(FileCommand::OpenBaseline));
    [BalanceCommand::ListChanges, BalanceCommand::Unpin]
        .into_iter()
        .for_each(|command| {
            menu::item_if(
                ui,
                cx,
                cx.view.baseline.is_some(),
                Command::Balance(command),
            )
        });
    let Some(panel) = cx.view.place.panel.and_then(|id| cx.session.panel(id)) else {
        return;
    };
    ui.menu_button(cx.text("menu-overlay"), |ui| {
        let others = cx
            .session
            .panels
            .iter()
            .filter(|other| other.model == panel.model && other.id != panel.id);
        for (id, name) in std::iter::once((None, cx.text("choose-none")))
            .chain(others.map(|other| (Some(other.id), other.name.clone())))
        {
            ui.radio_value(&mut cx.view.of(panel).overlaid, id, name);
        }
    });
}

/// Says that there is a baseline, and leads to what has changed.
pub(in crate::ui) fn baseline_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let Some((name, old)) = &cx.view.baseline else {
        return;
    };
    let label = msg!(
        if old == cx.session {
            "baseline-unchanged"
        } else {
            "baseline-changed"
        },
        name = name.clone()
    );
    if ui
        .add(
            egui::Button::new(cx.say(&label))
                .fill(cx.palette.page)
                .stroke((1.0, cx.palette.line)),
        )
        .clicked()
    {
        cx.commands
            .push(Command::Balance(BalanceCommand::ListChanges));
    }
}
