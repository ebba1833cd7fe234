//! The patch notes of a session's rules: the lines that came and went.

use super::notes::{Comparison, part_of};
use crate::rules::Rules;
use crate::session::Session;
use crate::text::msg;

impl Comparison {
    pub(super) fn note_rules(&mut self, old: &Session, new: &Session) {
        let title = |rules: &Rules| {
            msg!(
                "part-of",
                owner = msg!("rules-text-view"),
                part = rules.name()
            )
        };
        for rules in &old.rules {
            if new.rules_named(rules.name()).is_err() {
                self.edits.push(msg!("change-removed", what = title(rules)));
            }
        }
        for rules in &new.rules {
            match old.rules_named(rules.name()) {
                Ok(earlier) => self.note_lines(earlier, rules),
                Err(_) => self.edits.push(msg!("change-added", what = title(rules))),
            }
        }
    }

    fn note_lines(&mut self, old: &Rules, new: &Rules) {
        let lines = |rules: &Rules| -> Vec<String> {
            let trimmed = rules.text().lines().map(str::trim);
            trimmed
                .filter(|line| !line.is_empty())
                .map(str::to_owned)
                .collect()
        };
        let (old_lines, new_lines) = (lines(old), lines(new));
        for step in similar::capture_diff_slices(similar::Algorithm::Myers, &old_lines, &new_lines)
        {
            let (tag, gone, added) = step.as_tag_tuple();
            if tag == similar::DiffTag::Equal {
                continue;
            }
            for line in &old_lines[gone] {
                self.edits
                    .push(msg!("change-removed", what = part_of(new.name(), line)));
            }
            for line in &new_lines[added] {
                self.edits
                    .push(msg!("change-added", what = part_of(new.name(), line)));
            }
        }
    }
}
