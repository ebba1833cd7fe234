//! The patch notes of a session's rules: the lines that came and went.

use similar::{Algorithm, DiffTag};

use super::notes::{Section, added, removed};
use crate::rules::Rules;
use crate::session::Session;
use crate::text::{Message, msg};

pub(super) fn sections(old: &Session, new: &Session) -> Vec<Section> {
    let mut sections = Vec::new();
    for rules in &new.rules {
        sections.push(match old.rules_named(rules.name()) {
            Ok(earlier) => of_changed(earlier, rules),
            Err(_) => Section::of_news(added(title(rules))),
        });
    }
    for rules in &old.rules {
        if new.rules_named(rules.name()).is_err() {
            sections.push(Section::of_news(removed(title(rules))));
        }
    }
    sections
}

fn title(rules: &Rules) -> Message {
    msg!(
        "part-of",
        owner = msg!("rules-text-view"),
        part = rules.name()
    )
}

fn of_changed(old: &Rules, new: &Rules) -> Section {
    let old_lines = lines(old);
    let new_lines = lines(new);
    let mut section = Section::new(title(new));
    for step in similar::capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines) {
        let (tag, gone, come) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            section
                .general
                .extend(old_lines[gone].iter().copied().map(removed));
            section
                .general
                .extend(new_lines[come].iter().copied().map(added));
        }
    }
    section
}

fn lines(rules: &Rules) -> Vec<&str> {
    let trimmed = rules.text().lines().map(str::trim);
    trimmed.filter(|line| !line.is_empty()).collect()
}
