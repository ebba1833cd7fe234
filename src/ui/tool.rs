//! Dialogs that work on the session: each has a file of its own, and they take turns in one modal window.

use egui::{Key, Modal, Ui};

use crate::ui::import::Import;
use crate::ui::panel::RunningAction;
use crate::ui::state::Cx;

pub(super) enum Tool {
    Import(Import),
    Seek(super::balance::SeekTool),
    Target(super::balance::TargetTool),
    Tune(super::balance::TuneTool),
    Text(super::balance::TextTool),
    Action(RunningAction),
}

impl Tool {
    fn contents(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        match self {
            Self::Import(import) => import.show(ui, cx),
            Self::Seek(seek) => seek.show(ui, cx),
            Self::Target(target) => target.show(ui, cx),
            Self::Tune(tune) => tune.show(ui, cx),
            Self::Text(text) => text.show(ui, cx),
            Self::Action(action) => action.show(ui, cx),
        }
    }

    /// Shows the open tool, if there is one, until it is done or Esc is pressed.
    pub(super) fn show(egui: &egui::Context, cx: &mut Cx<'_>) {
        let Some(mut tool) = cx.view.tool.take() else {
            return;
        };
        let is_dismissed =
            !egui::Popup::is_any_open(egui) && egui.input(|input| input.key_pressed(Key::Escape));
        let frame = egui::Frame::popup(&egui.global_style()).inner_margin(18);
        let id = egui::Id::unique(("tool", std::mem::discriminant(&tool)));
        if Modal::new(id)
            .frame(frame)
            .show(egui, |ui| tool.contents(ui, cx))
            .inner
            && !is_dismissed
        {
            cx.view.tool = Some(tool);
        } else {
            egui.request_repaint();
        }
    }
}
