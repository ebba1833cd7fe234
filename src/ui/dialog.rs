//! Questions that must be answered before anything else.

use std::path::PathBuf;

use egui::{Align, Button, Grid, Key, Layout, Modal, RichText, TextEdit, Ui};

use super::app::App;
use super::command::{Command, SHORTCUTS};
use super::files::Purpose;
use super::recovery::Abandoned;
use super::theme::Palette;
use super::widgets;
use crate::text::{Language, Message, msg};

pub(super) enum Dialog {
    Message(Message),
    Unsaved {
        then: Command,
    },
    Path {
        purpose: Purpose,
        typed: String,
        is_new: bool,
    },
    Replace {
        purpose: Purpose,
        path: PathBuf,
    },
    Overwrite {
        purpose: Purpose,
        path: PathBuf,
    },
    Comments {
        purpose: Purpose,
        path: PathBuf,
    },
    Reload(PathBuf),
    Recover(Abandoned),
    WriteBack(PathBuf),
    Shortcuts,
}

/// A row of buttons, of which Enter presses the first; gives the index of the one pressed.
pub(super) fn buttons(ui: &mut Ui, language: Language, labels: &[Message]) -> Option<usize> {
    buttons_without_default(ui, language, labels)
        .or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(0))
}

/// For a dialog in which Enter may be meant for a box.
pub(super) fn buttons_without_default(
    ui: &mut Ui,
    language: Language,
    labels: &[Message],
) -> Option<usize> {
    let palette = Palette::of(ui.ctx().theme());
    let mut pressed = None;
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(
        [ui.available_width(), 26.0].into(),
        Layout::right_to_left(Align::Center),
        |ui| {
            for (index, label) in labels.iter().enumerate().rev() {
                let button = match index {
                    0 => Button::new(RichText::new(language.say(label)).color(palette.page))
                        .fill(palette.accent),
                    _ => Button::new(language.say(label)),
                };
                if ui.add(button.min_size([76.0, 26.0].into())).clicked() {
                    pressed = Some(index);
                }
            }
        },
    );
    pressed
}

/// Gives whether to apply, once a button is pressed. With nothing to apply there is only the one to close.
pub(super) fn apply_or_cancel(ui: &mut Ui, language: Language, can_apply: bool) -> Option<bool> {
    let labels = [msg!("button-apply"), msg!("button-cancel")];
    buttons_without_default(ui, language, &labels[usize::from(!can_apply)..])
        .map(|pressed| can_apply && pressed == 0)
}

fn shortcuts(ui: &mut Ui, language: Language) {
    ui.heading(language.say(&Command::ShowShortcuts.label()));
    let height = ui.ctx().content_rect().height() - 180.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| {
            ui.label(language.text("shortcuts-menus"));
            Grid::new("shortcuts")
                .striped(true)
                .min_col_width(180.0)
                .show(ui, |ui| {
                    for (modifiers, key, command) in SHORTCUTS {
                        ui.label(language.say(&command.label()));
                        ui.weak(
                            ui.ctx()
                                .format_shortcut(&egui::KeyboardShortcut::new(*modifiers, *key)),
                        );
                        ui.end_row();
                    }
                });
            ui.label(language.text("shortcuts-more"));
        });
}

impl Dialog {
    /// Gives the index of the button pressed.
    fn show(&mut self, ui: &mut Ui, language: Language, document: Message) -> Option<usize> {
        let cancel = msg!("button-cancel");
        let labels = match self {
            Self::Message(message) => {
                ui.add(egui::Label::new(language.say(message)).selectable(true));
                vec![msg!("button-ok")]
            }
            Self::Unsaved { .. } => {
                ui.label(language.say(&msg!("dialog-unsaved", name = document)));
                vec![msg!("button-save"), msg!("button-discard"), cancel]
            }
            Self::Path {
                purpose,
                typed,
                is_new,
            } => {
                ui.heading(language.say(&purpose.title()));
                let label = ui.label(language.text("dialog-path"));
                let field = ui
                    .add(TextEdit::singleline(typed).desired_width(f32::INFINITY))
                    .labelled_by(label.id);
                if !ui.is_sizing_pass() && std::mem::take(is_new) {
                    field.request_focus();
                    widgets::select_all(ui.ctx(), field.id, typed);
                }
                vec![msg!("button-ok"), cancel]
            }
            Self::Replace { path, .. } => {
                ui.label(language.say(&msg!("dialog-replace", path = path.as_path())));
                vec![msg!("button-replace"), cancel]
            }
            Self::Overwrite { path, .. } => {
                ui.label(language.say(&msg!("dialog-overwrite", path = path.as_path())));
                vec![Command::SaveAs.label(), msg!("button-replace"), cancel]
            }
            Self::Comments { path, .. } => {
                ui.label(language.say(&msg!("dialog-comments", path = path.as_path())));
                vec![msg!("button-save"), cancel]
            }
            Self::Reload(path) => {
                ui.label(language.say(&msg!("dialog-reload", path = path.as_path())));
                vec![msg!("button-reload"), msg!("button-keep-mine")]
            }
            Self::Recover(Abandoned {
                name, age, others, ..
            }) => {
                ui.label(language.say(&msg!(
                    "dialog-recover",
                    name = name.clone(),
                    age = age.clone()
                )));
                if *others > 0 {
                    ui.weak(language.say(&msg!("dialog-recover-more", count = *others)));
                }
                vec![
                    msg!("button-restore"),
                    msg!("button-delete-copy"),
                    msg!("button-later"),
                ]
            }
            Self::WriteBack(path) => {
                ui.label(language.say(&msg!("dialog-write-back", path = path.as_path())));
                vec![msg!("button-write"), cancel]
            }
            Self::Shortcuts => {
                shortcuts(ui, language);
                vec![msg!("button-ok")]
            }
        };
        buttons(ui, language, &labels)
    }
}

impl App {
    pub(super) fn show_dialog(&mut self, egui: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else {
            return;
        };
        let frame = egui::Frame::popup(&egui.global_style()).inner_margin(18);
        let modal = Modal::new(egui::Id::unique("dialog"))
            .frame(frame)
            .show(egui, |ui| {
                ui.set_width(440.0);
                dialog.show(ui, self.language, self.document.name())
            });
        match (dialog, modal.inner) {
            (dialog, None) if !egui.input(|input| input.key_pressed(Key::Escape)) => {
                return self.dialog = Some(dialog);
            }
            (Dialog::Unsaved { then }, Some(0)) => self.save(egui, Some(then)),
            (Dialog::Unsaved { then }, Some(1)) => self.run(egui, then),
            (Dialog::Path { purpose, typed, .. }, Some(0)) => {
                let path = purpose.completed(typed.trim().trim_matches('"').into());
                if purpose.writes() && path.is_file() {
                    self.dialog = Some(Dialog::Replace { purpose, path });
                } else {
                    self.use_file(egui, purpose, &path);
                }
            }
            (Dialog::Replace { purpose, path } | Dialog::Comments { purpose, path }, Some(0))
            | (Dialog::Overwrite { purpose, path }, Some(1)) => self.use_file(egui, purpose, &path),
            (Dialog::Overwrite { purpose, .. }, Some(0)) => self.choose_file(egui, purpose),
            (Dialog::Reload(path), Some(0)) => self.reload(&path),
            (Dialog::Recover(Abandoned { slot, .. }), Some(0)) => match self.recovery.restore(slot)
            {
                Ok(document) => (self.document, self.view) = (document, Default::default()),
                Err(why) => self.report(Err(why)),
            },
            (Dialog::Recover(Abandoned { slot, .. }), Some(1)) => {
                slot.discard();
                self.dialog = self.recovery.abandoned().map(Dialog::Recover);
            }
            (Dialog::WriteBack(_), Some(0)) => self.write_back(),
            _ => {}
        }
        egui.request_repaint();
    }
}
