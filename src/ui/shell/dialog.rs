//! Questions that must be answered before anything else.

use std::path::{Path, PathBuf};

use egui::{Grid, Label, ScrollArea, TextEdit, Ui};

use super::purpose::Purpose;
use super::recovery::Abandoned;
use crate::rules::Rules;
use crate::text::{Language, Message, msg};
use crate::ui::kit::{buttons, select_all};
use crate::ui::state::{Command, FileCommand, SHORTCUTS, menu};

pub(super) enum Dialog {
    Message(Message),
    /// `then` would drop work that is not saved.
    Unsaved {
        then: FileCommand,
    },
    /// Asks for a typed path, where the desktop has no file dialog.
    Path {
        purpose: Purpose,
        typed: String,
        /// Its box has yet to take the focus.
        is_new: bool,
    },
    /// There is a file of the chosen name already.
    Replace {
        purpose: Purpose,
        path: PathBuf,
    },
    /// Saving would overwrite another program's change to the session's file.
    Overwrite {
        purpose: Purpose,
        path: PathBuf,
    },
    /// Saving would drop the comments in the session's file.
    Comments {
        purpose: Purpose,
        path: PathBuf,
    },
    /// Another program has changed the session's file.
    Reload(PathBuf),
    Recover(Abandoned),
    DeleteRules {
        name: &'static str,
        question: Message,
    },
    /// The session has rules of their name already.
    ImportRules(Rules),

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
    Delete,
    KeepBoth,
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
            Self::Delete => msg!("button-delete"),
            Self::KeepBoth => msg!("button-keep-both"),
        }
    }
}

impl Dialog {
    /// Gives the choice, once one is made. `document` is the open session's name.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        document: Message,
    ) -> Option<Choice> {
        self.contents(ui, language, document);
        let choices = self.choices().iter();
        let labelled: Vec<_> = choices.map(|choice| (*choice, choice.label())).collect();
        buttons::row(ui, language, &labelled)
    }

    /// The first is the default.
    fn choices(&self) -> &'static [Choice] {
        match self {
            Self::Message(_) | Self::Shortcuts => &[Choice::Ok],
            Self::Unsaved { .. } => &[Choice::Save, Choice::Discard, Choice::Cancel],
            Self::Path { .. } => &[Choice::Ok, Choice::Cancel],
            Self::Replace { .. } => &[Choice::Replace, Choice::Cancel],
            Self::Overwrite { .. } => &[Choice::SaveAs, Choice::Replace, Choice::Cancel],
            Self::Comments { .. } => &[Choice::Save, Choice::Cancel],
            Self::Reload(_) => &[Choice::Reload, Choice::KeepMine],
            Self::Recover(_) => &[Choice::Restore, Choice::DeleteCopy, Choice::Later],
            Self::DeleteRules { .. } => &[Choice::Delete, Choice::Cancel],
            Self::ImportRules(_) => &[Choice::Replace, Choice::KeepBoth, Choice::Cancel],
        }
    }

    fn contents(&mut self, ui: &mut Ui, language: Language, document: Message) {
        let mut ask_about = |question: Message, path: &Path| {
            ui.label(language.say(&question.with("path", path)));
        };
        match self {
            Self::Replace { path, .. } => ask_about(msg!("dialog-replace"), path),
            Self::Overwrite { path, .. } => ask_about(msg!("dialog-overwrite"), path),
            Self::Comments { path, .. } => ask_about(msg!("dialog-comments"), path),
            Self::Reload(path) => ask_about(msg!("dialog-reload"), path),

            Self::ImportRules(rules) => {
                ui.label(language.say(&msg!("dialog-rules-exist", name = rules.name())));
            }
            Self::Message(message)
            | Self::DeleteRules {
                question: message, ..
            } => {
                ui.add(Label::new(language.say(message)).selectable(true));
            }
            Self::Unsaved { .. } => {
                ui.label(language.say(&msg!("dialog-unsaved", name = document)));
            }
            Self::Path {
                purpose,
                typed,
                is_new,
            } => {
                ui.heading(language.say(&purpose.title()));
                path_box(ui, language, typed, is_new);
            }
            Self::Recover(work) => describe(ui, language, work),
            Self::Shortcuts => shortcuts(ui, language),
        }
    }
}

fn path_box(ui: &mut Ui, language: Language, typed: &mut String, is_new: &mut bool) {
    let label = ui.label(language.text("dialog-path"));
    let edit = TextEdit::singleline(typed).desired_width(f32::INFINITY);
    let field = ui.add(edit).labelled_by(label.id);
    // The first pass only measures the dialog, and a box cannot keep the focus through it.
    if *is_new && !ui.is_sizing_pass() {
        *is_new = false;
        field.request_focus();
        select_all(ui.ctx(), field.id, typed);
    }
}

fn describe(ui: &mut Ui, language: Language, work: &Abandoned) {
    let question = msg!(
        "dialog-recover",
        name = work.name.clone(),
        age = work.age.clone()
    );
    ui.label(language.say(&question));
    if work.others > 0 {
        ui.weak(language.say(&msg!("dialog-recover-more", count = work.others)));
    }
}

fn shortcuts(ui: &mut Ui, language: Language) {
    ui.heading(language.say(&Command::ShowShortcuts.label()));
    let system = ui.ctx().os();
    let height = ui.ctx().content_rect().height() - 180.0;
    let scroll = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    scroll.show(ui, |ui| {
        ui.label(language.text("shortcuts-menus"));
        let grid = Grid::new("shortcuts").striped(true).min_col_width(180.0);
        grid.show(ui, |ui| {
            for shortcut in SHORTCUTS {
                ui.label(language.say(&shortcut.command.label()));
                ui.weak(menu::spelt(ui, shortcut.keys(system)));
                ui.end_row();
            }
        });
        ui.label(language.text("shortcuts-more"));
        if system.is_mac() {
            ui.label(language.text("shortcuts-mac"));
        }
    });
}
