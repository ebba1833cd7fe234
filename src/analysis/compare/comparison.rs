//! What changed between two sessions, as patch notes.

use std::sync::Arc;

use super::notes::{NoteLine, Section, added, removed};
use super::{
    definition_notes, matching_panel, matching_sheet, panel_notes, rules_notes, sheet_notes,
};
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::{Directory, Session, Sheet};
use crate::text::{Language, msg};

pub(crate) struct Comparison {
    /// The sheets come first, since their units are what players read about.
    pub lines: Vec<NoteLine>,
}

/// One of the two sessions, calculated.
pub(super) struct Version<'a> {
    pub session: &'a Session,
    pub evaluator: Evaluator,
}

impl<'a> Version<'a> {
    fn new(session: &'a Session, progress: &Progress) -> Result<Self, Cancelled> {
        let evaluator = Evaluator::calculating(session, progress)?;
        Ok(Self { session, evaluator })
    }
}

impl Comparison {
    pub(crate) fn new(
        old: &Session,
        new: &Session,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut old = Version::new(old, progress)?;
        let mut new = Version::new(new, progress)?;

        let mut sections = of_sheets(&old, &new, progress)?;
        sections.extend(rules_notes::sections(old.session, new.session));
        sections.push(definition_notes::of_names(&mut old, &mut new));
        sections.extend(of_panels(&mut old, &mut new, progress)?);
        sections.push(definition_notes::of_targets(old.session, new.session));
        let lines = sections.into_iter().flat_map(Section::into_lines);
        Ok(Self {
            lines: lines.collect(),
        })
    }

    /// As Markdown that also reads well as plain text.
    pub(crate) fn text(&self, language: Language) -> String {
        if self.lines.is_empty() {
            return language.text("changes-none") + "\n";
        }
        let mut text = String::new();
        for line in &self.lines {
            text += &match line {
                NoteLine::Section(title) => format!("\n## {}\n", language.say(title)),
                NoteLine::Unit(title) => format!("\n{}\n", language.say(title)),
                NoteLine::Change(change) => {
                    language.say(&msg!("list-item", text = change.clone())) + "\n"
                }
            };
        }
        text.trim_start().to_owned()
    }
}

fn of_sheets(
    old: &Version<'_>,
    new: &Version<'_>,
    progress: &Progress,
) -> Result<Vec<Section>, Cancelled> {
    let in_old = Directory::new(old.session);
    let mut gone: Vec<&Arc<Sheet>> = old.session.sheets.iter().collect();
    let mut sections = Vec::new();
    for sheet in &new.session.sheets {
        progress.check()?;
        let earlier = match (&old.session.sheets[..], &new.session.sheets[..]) {
            // A file's only sheet is often named after its version.
            ([only], [_]) => Some(&**only),
            _ => matching_sheet(&in_old, sheet),
        };
        let values = new.evaluator.values().of(sheet);
        sections.push(match earlier {
            Some(earlier) => {
                gone.retain(|other| other.id != earlier.id);
                sheet_notes::of_changed(old.evaluator.values().of(earlier), values)
            }
            None => sheet_notes::of_added(values),
        });
    }
    for sheet in gone {
        sections.push(Section::of_news(removed(&sheet.name)));
    }
    Ok(sections)
}

fn of_panels(
    old: &mut Version<'_>,
    new: &mut Version<'_>,
    progress: &Progress,
) -> Result<Vec<Section>, Cancelled> {
    let in_old = Directory::new(old.session);
    let in_new = Directory::new(new.session);
    let mut sections = Vec::new();
    for panel in &new.session.panels {
        sections.push(match matching_panel(&in_old, panel) {
            Some(earlier) => panel_notes::section(
                earlier,
                &mut old.evaluator,
                panel,
                &mut new.evaluator,
                progress,
            )?,
            None => Section::of_news(added(&panel.name)),
        });
    }
    for panel in &old.session.panels {
        if matching_panel(&in_new, panel).is_none() {
            sections.push(Section::of_news(removed(&panel.name)));
        }
    }
    Ok(sections)
}
