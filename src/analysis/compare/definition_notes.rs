//! The patch notes of defined names and of targets, told by their values and not by their formulas.

use super::CellMatch;
use super::comparison::Version;
use super::matching::{matching_panel, matching_sheet, values_differ};
use super::notes::{Section, added, change, removed};
use super::values::OldAndNew;
use crate::analysis::Metric;
use crate::chart::Axis;
use crate::grid::{Format, Scalar};
use crate::session::{Directory, Session, Target};
use crate::text::number::Unit;
use crate::text::{Message, msg, same_name};

pub(super) fn of_names(old: &mut Version<'_>, new: &mut Version<'_>) -> Section {
    let mut section = Section::new(msg!("changes-names"));
    for defined in &new.session.names {
        let mut earlier = old.session.names.iter();
        match earlier.find(|earlier| same_name(&earlier.name, &defined.name)) {
            None => section.general.push(added(&defined.name)),
            // What has changed in its cells is told with their sheet.
            Some(earlier) if earlier.formula == defined.formula => {}
            Some(earlier) => {
                let before = old.evaluator.formula(&earlier.formula).unwrap_or_default();
                let after = new.evaluator.formula(&defined.formula).unwrap_or_default();
                let note = name_change(&defined.name, &before.concat(), &after.concat());
                section.general.extend(note);
            }
        }
    }
    for defined in &old.session.names {
        let mut later = new.session.names.iter();
        if !later.any(|later| same_name(&later.name, &defined.name)) {
            section.general.push(removed(&defined.name));
        }
    }
    section
}

fn name_change(name: &str, old: &[Scalar], new: &[Scalar]) -> Option<Message> {
    if let ([old], [new]) = (old, new) {
        let values = OldAndNew {
            old,
            new,
            old_format: &Format::General,
            format: &Format::General,
            is_computed: true,
        };
        return values.change(name);
    }
    let differs = old.len() != new.len() || old.iter().zip(new).any(|(a, b)| values_differ(a, b));
    differs.then(|| msg!("change-other-values", what = name))
}

pub(super) fn of_targets(old: &Session, new: &Session) -> Section {
    let mut gone: Vec<&Target> = old.targets.iter().collect();
    let mut take = |is_wanted: &dyn Fn(&Target) -> bool| {
        let index = gone.iter().position(|target| is_wanted(target))?;
        Some(gone.remove(index))
    };
    // Targets may share a name, so those that are unchanged are paired off first.
    let mut changed: Vec<&Target> = new.targets.iter().collect();
    changed.retain(|target| take(&|earlier| earlier == *target).is_none());

    let mut section = Section::new(msg!("sidebar-targets"));
    for target in changed {
        let Some(earlier) = take(&|earlier| earlier.name == target.name) else {
            section.general.push(added(&target.name));
            continue;
        };
        let before = watched_by(old, earlier);
        let after = watched_by(new, target);
        if earlier.of != target.of && !watch_the_same(old, earlier, new, target) {
            let note = msg!("change-other-values", what = &target.name);
            section.general.push(note);
        }
        if earlier.goal() != target.goal() {
            let old_goal = earlier.goal().typed(before.unit);
            let new_goal = target.goal().typed(after.unit);
            section
                .general
                .push(change(&target.name, old_goal, new_goal));
        }
    }
    for target in gone {
        section.general.push(removed(&target.name));
    }
    section
}

/// Inserting a row or renaming a panel changes a target's formula too, but not what it watches.
fn watch_the_same(old: &Session, earlier: &Target, new: &Session, target: &Target) -> bool {
    let directory = Directory::new(old);
    if let Some((old_panel, old_figure)) = old.panel_figure(&earlier.of)
        && let Some((panel, figure)) = new.panel_figure(&target.of)
    {
        let matching = matching_panel(&directory, panel);
        return matching.is_some_and(|found| found.id == old_panel.id)
            && old_figure.title == figure.title;
    }
    if let Some((old_sheet, old_area)) = old.locate(&earlier.of)
        && let Some((sheet, area)) = new.locate(&target.of)
        && matching_sheet(&directory, sheet).is_some_and(|found| found.id == old_sheet.id)
    {
        return CellMatch::new(old_sheet, sheet).lay_at(area, old_area);
    }
    watched_by(old, earlier).title == watched_by(new, target).title
}

fn watched_by(session: &Session, target: &Target) -> Axis {
    match Metric::first(session, &target.of) {
        Some(metric) => metric.axis(session),
        None => Axis::new(Message::default(), Unit::Plain),
    }
}
