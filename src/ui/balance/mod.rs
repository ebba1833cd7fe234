//! From "what happens?" to "what should it be?": goal seek, targets, Tune and the baseline.

mod form;
mod seek;
mod target;
mod text;
mod tune;

use egui::Ui;
pub(super) use seek::SeekTool;
pub(super) use target::{TargetTool, target_list};
pub(super) use text::TextTool;
pub(super) use tune::TuneTool;

use crate::analysis::compare::Comparison;
use crate::text::msg;
use crate::ui::state::{BalanceCommand, Command, Cx, menu};
use crate::ui::tool::Tool;

impl BalanceCommand {
    fn run(self, egui: &egui::Context, cx: &mut Cx<'_>) {
        let (session, language) = (cx.document.session().clone(), cx.language);
        match (self, cx.view.baseline.clone()) {
            (Self::Seek, _) => cx.view.tool = Some(Tool::Seek(SeekTool::new(cx))),
            (Self::AddTarget, _) => cx.view.tool = Some(Tool::Target(TargetTool::new(cx, None))),
            (Self::Tune, _) => cx.view.tool = Some(Tool::Tune(TuneTool::default())),
            (Self::Pin, _) => cx.view.baseline = Some((msg!("baseline-pinned"), session)),
            (Self::ListChanges, Some((_, old))) => {
                cx.view.tool = Some(Tool::Text(TextTool::new(
                    egui,
                    msg!("changes-title"),
                    move |progress| Ok(Comparison::new(&old, &session, progress)?.text(language)),
                )));
            }
            (Self::Unpin | Self::ListChanges, _) => cx.view.baseline = None,
        }
    }
}

pub(super) fn run_commands(egui: &egui::Context, cx: &mut Cx<'_>) {
    for command in std::mem::take(cx.commands) {
        match command {
            Command::Balance(command) => {
                command.run(egui, cx);
                egui.request_repaint();
            }
            other => cx.commands.push(other),
        }
    }
}

pub(super) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    [
        BalanceCommand::Seek,
        BalanceCommand::AddTarget,
        BalanceCommand::Tune,
    ]
    .into_iter()
    .for_each(|command| menu::item(ui, cx, Command::Balance(command)));
    ui.separator();
    menu::item(ui, cx, Command::Balance(BalanceCommand::Pin));
    menu::item(ui, cx, Command::OpenBaseline);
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
pub(super) fn baseline_button(ui: &mut Ui, cx: &mut Cx<'_>) {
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
