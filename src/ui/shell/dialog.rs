//! Questions that must be answered before anything else.

use std::path::PathBuf;

use egui::{Grid, TextEdit, Ui};

use super::purpose::Purpose;
use super::recovery::Abandoned;
use crate::text::{Language, Message, msg};
use crate::ui::kit::{buttons, widgets};
use crate::ui::state::{Command, FileCommand, SHORTCUTS};

pub(super) enum Dialog {
    Message(Message),
    Unsaved {
        then: FileCommand,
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

/// What a button of a dialog stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Ok,
    Cancel,
    Save,
    SaveAs,
    Discard,
    Replace,
    Reload,
    KeepMine,
    Restore,
    DeleteCopy,
    Later,
    Write,
}

impl Choice {
    fn label(self) -> Message {
        match self {
            Self::Ok => msg!("button-ok"),
            Self::Cancel => msg!("button-cancel"),
            Self::Save => msg!("button-save"),
            Self::SaveAs => FileCommand::SaveAs.label(),
            Self::Discard => msg!("button-discard"),
            Self::Replace => msg!("button-replace"),
            Self::Reload => msg!("button-reload"),
            Self::KeepMine => msg!("button-keep-mine"),
            Self::Restore => msg!("button-restore"),
            Self::DeleteCopy => msg!("button-delete-copy"),
            Self::Later => msg!("button-later"),
            Self::Write => msg!("button-write"),
        }
    }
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
    /// Gives the choice, once one is made.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        document: Message,
    ) -> Option<Choice> {
        let choices: &[Choice] = match self {
            Self::Message(message) => {
                ui.add(egui::Label::new(language.say(message)).selectable(true));
                &[Choice::Ok]
            }
            Self::Unsaved { .. } => {
                ui.label(language.say(&msg!("dialog-unsaved", name = document)));
                &[Choice::Save, Choice::Discard, Choice::Cancel]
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
                &[Choice::Ok, Choice::Cancel]
            }
            Self::Replace { path, .. } => {
                ui.label(language.say(&msg!("dialog-replace", path = path.as_path())));
                &[Choice::Replace, Choice::Cancel]
            }
            Self::Overwrite { path, .. } => {
                ui.label(language.say(&msg!("dialog-overwrite", path = path.as_path())));
                &[Choice::SaveAs, Choice::Replace, Choice::Cancel]
            }
            Self::Comments { path, .. } => {
                ui.label(language.say(&msg!("dialog-comments", path = path.as_path())));
                &[Choice::Save, Choice::Cancel]
            }
            Self::Reload(path) => {
                ui.label(language.say(&msg!("dialog-reload", path = path.as_path())));
                &[Choice::Reload, Choice::KeepMine]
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
                &[Choice::Restore, Choice::DeleteCopy, Choice::Later]
            }
            Self::WriteBack(path) => {
                ui.label(language.say(&msg!("dialog-write-back", path = path.as_path())));
                &[Choice::Write, Choice::Cancel]
            }
            Self::Shortcuts => {
                shortcuts(ui, language);
                &[Choice::Ok]
            }
        };
        let labelled: Vec<_> = choices
            .iter()
            .map(|choice| (*choice, choice.label()))
            .collect();
        buttons::row(ui, language, &labelled)
    }
}
