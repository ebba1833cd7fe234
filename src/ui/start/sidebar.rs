//! The start page's sidebar: the recent sessions and the examples.

use std::path::PathBuf;

use egui::{Response, ScrollArea, Ui};

use crate::session::EXAMPLES;
use crate::ui::kit::widgets::{self, Badge};
use crate::ui::state::{Command, Cx, FileCommand};

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>, recent: &[PathBuf]) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if !cx.session.is_blank() {
            if link(ui, cx, "start-back").clicked() {
                cx.view.leave_start_page();
            }
            ui.add_space(10.0);
        }

        if !recent.is_empty() {
            widgets::list_heading(ui, cx.palette, cx.text("start-recent"));
            for path in recent {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let row = row(ui, cx, &name).on_hover_text(path.display().to_string());
                if row.clicked() {
                    cx.commands
                        .push(Command::File(FileCommand::OpenFile(path.clone())));
                }
            }
            ui.add_space(10.0);
        }

        widgets::list_heading(ui, cx.palette, cx.text("menu-examples"));
        for example in EXAMPLES {
            if row(ui, cx, &cx.say(&example.title())).clicked() {
                cx.commands
                    .push(Command::File(FileCommand::OpenExample(example)));
            }
        }
        ui.add_space(10.0);
        if link(ui, cx, "start-tour").clicked() {
            cx.commands.push(Command::ShowManual);
        }
    });
}

fn row(ui: &mut Ui, cx: &Cx<'_>, name: &str) -> Response {
    let is_chosen = false;
    widgets::list_row(ui, cx.palette, name, Badge::none(), is_chosen)
}

fn link(ui: &mut Ui, cx: &Cx<'_>, label: &'static str) -> Response {
    ui.add(widgets::quiet_button(cx.text(label), cx.palette.accent))
}
