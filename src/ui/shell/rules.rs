//! Runs the commands for rules, and reads and writes their files.

#![deny(clippy::wildcard_enum_match_arm)]

use std::path::Path;

use super::Shell;
use super::dialog::Dialog;
use crate::rules::Rules;
use crate::text::msg;
use crate::ui::kit::theme::Palette;
use crate::ui::rules;
use crate::ui::state::{Cx, RulesCommand, Snapshot};

impl Shell {
    pub(super) fn run_rules_command(&mut self, egui: &egui::Context, command: RulesCommand) {
        match command {
            RulesCommand::New(starter) => {
                let starter = starter.rules(self.language);
                self.with_cx(egui, |cx| rules::add(cx, &starter));
            }
            RulesCommand::Edit(name) => self.with_cx(egui, |cx| rules::open(cx, name)),
            RulesCommand::CloseEditor => self.workspace.view.close_editor(),
            RulesCommand::Rename(name) => self.workspace.view.renaming_rules = Some(name),
            RulesCommand::Duplicate(name) => self.with_cx(egui, |cx| rules::duplicate(cx, name)),
            RulesCommand::Delete(name) => {
                let question = rules::delete_question(self.workspace.session(), name);
                self.dialog = Some(Dialog::DeleteRules { name, question });
            }
        }
    }

    /// Rules with a mistake come in too, since the editor is the place to mend it.
    pub(super) fn import_rules(&mut self, egui: &egui::Context, path: &Path) {
        let imported = match Rules::read(path) {
            Ok(read) => read.renamed(read.name()),
            Err(error) => return self.show_message(error),
        };
        match self.workspace.session().rules_named(imported.name()) {
            Ok(namesake) => {
                self.dialog = Some(Dialog::ImportRules(imported.renamed(namesake.name())));
            }
            Err(_) => self.with_cx(egui, |cx| rules::add(cx, &imported)),
        }
    }

    pub(super) fn export_rules(&mut self, name: &str, path: &Path) {
        let rules = self.workspace.session().rules_named(name);
        let written = rules.and_then(|rules| rules.write(path));
        self.report(written.map(|()| msg!("saved", path = path)));
    }

    /// A context for an edit that draws nothing, and so needs no outcomes.
    pub(super) fn with_cx(&mut self, egui: &egui::Context, act: impl FnOnce(&mut Cx<'_>)) {
        let snapshot = Snapshot {
            language: self.language,
            palette: Palette::of(egui.theme()),
            session: self.workspace.session().clone(),
            outcomes: Default::default(),
            tiles: Default::default(),
            share_done: None,
        };
        act(&mut self.workspace.cx(&snapshot));
    }
}
