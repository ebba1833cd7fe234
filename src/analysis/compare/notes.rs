//! What changed between two sessions, as patch notes.

use std::collections::BTreeMap;

use super::{matching_panel, matching_sheet};
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::{Language, Message, msg, number};

/// A line for each change.
#[derive(Default)]
pub(crate) struct Comparison {
    /// What the designer changed.
    pub edits: Vec<Message>,
    /// What came of it.
    pub effects: Vec<Message>,
}

impl Comparison {
    pub(crate) fn new(
        old: &Session,
        new: &Session,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut before = Evaluator::default();
        let mut after = Evaluator::default();
        before.follow(old, progress)?;
        after.follow(new, progress)?;

        let mut comparison = Self::default();
        comparison.note_unmatched_sheets_and_panels("change-added", new, old);
        comparison.note_unmatched_sheets_and_panels("change-removed", old, new);
        for sheet in &new.sheets {
            if let Some(old_sheet) = matching_sheet(old, sheet) {
                comparison.note_sheet(before.values().of(old_sheet), after.values().of(sheet));
            }
        }
        for panel in &new.panels {
            if let Some(old_panel) = matching_panel(old, panel) {
                comparison.note_panel(old_panel, &mut before, panel, &mut after, progress)?;
            }
        }
        comparison.note_definitions(old, new);
        Ok(comparison)
    }

    pub(crate) fn text(&self, language: Language) -> String {
        let mut sections = Vec::new();
        if !self.edits.is_empty() {
            sections.push(section(&msg!("changes-inputs"), &self.edits, language));
        }
        if !self.effects.is_empty() {
            sections.push(section(&msg!("changes-results"), &self.effects, language));
        }
        if sections.is_empty() {
            return language.text("changes-none") + "\n";
        }
        sections.join("\n")
    }

    /// Says `message_id` of each sheet and panel that `session` has and `other` lacks.
    fn note_unmatched_sheets_and_panels(
        &mut self,
        message_id: &'static str,
        session: &Session,
        other: &Session,
    ) {
        for sheet in &session.sheets {
            if matching_sheet(other, sheet).is_none() {
                self.edits.push(msg!(message_id, what = &sheet.name));
            }
        }
        for panel in &session.panels {
            if matching_panel(other, panel).is_none() {
                self.edits.push(msg!(message_id, what = &panel.name));
            }
        }
    }

    fn note_definitions(&mut self, old: &Session, new: &Session) {
        let old = definitions(old);
        let new = definitions(new);
        for &name in old.keys() {
            if !new.contains_key(name) {
                self.edits.push(msg!("change-removed", what = name));
            }
        }
        for (&name, text) in &new {
            let note = match old.get(name) {
                Some(old_text) if old_text == text => continue,
                Some(old_text) => msg!("change", what = name, old = old_text, new = text),
                None => msg!("change-added", what = name),
            };
            self.edits.push(note);
        }
    }
}

/// "Units · Axe · attack: 2 → 3", where the owner is a sheet or a panel.
pub(super) fn change(
    owner: &str,
    what: impl Into<Message>,
    old: impl Into<Message>,
    new: impl Into<Message>,
) -> Message {
    msg!("change", what = part_of(owner, what), old = old, new = new)
}

/// "Units · Axe".
pub(super) fn part_of(owner: &str, part: impl Into<Message>) -> Message {
    msg!("part-of", owner = owner, part = part)
}

/// The session's names and targets, each as a line of text under its name.
fn definitions(session: &Session) -> BTreeMap<&str, String> {
    let mut definitions = BTreeMap::new();
    for defined in &session.names {
        definitions.insert(defined.name.as_str(), defined.formula.to_string());
    }
    for target in &session.targets {
        let least = target.least.map(number::shortest).unwrap_or_default();
        let most = target.most.map(number::shortest).unwrap_or_default();
        let text = format!("{} {least}..{most}", target.of);
        definitions.insert(target.name.as_str(), text);
    }
    definitions
}

fn section(title: &Message, lines: &[Message], language: Language) -> String {
    let mut text = language.say(title) + "\n";
    for line in lines {
        text += &format!("- {}\n", language.say(line));
    }
    text
}
