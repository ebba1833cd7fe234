//! Lining up three versions of a sheet's rows, or of its columns: the base, the file's and ours.

use std::collections::HashMap;

use super::lines::Line;
use crate::formula::Respacing;
use crate::session::Origins;
use crate::sync::Winner;

pub(super) struct Versions {
    pub base: Vec<Line>,
    pub theirs: Vec<Line>,
    pub ours: Vec<Line>,
    /// For each line of the base, the file's.
    pub in_file: Vec<Option<u32>>,
}

/// Where the lines of each version go in the merged sheet.
#[derive(Default)]
pub(super) struct Alignment {
    pub base: Respacing,
    pub theirs: Respacing,
    pub ours: Respacing,
    /// For each line of the merged sheet, the file's.
    pub origins: Origins,
    /// The file's new lines, by their places in the merged sheet.
    pub added: Vec<u32>,
    /// Those of ours that go.
    pub removed: Vec<u32>,
    /// The file's lines that it has changed and the user has deleted.
    pub deleted_here: Vec<u32>,
    /// Ours that the user has changed and the file has deleted.
    pub deleted_there: Vec<u32>,
}

/// A line of the merged sheet, with its place in each version that has it.
#[derive(Clone, Copy, Default)]
struct Merged {
    base: Option<u32>,
    theirs: Option<u32>,
    ours: Option<u32>,
}

impl Merged {
    fn own(ours: u32) -> Self {
        Self {
            ours: Some(ours),
            ..Self::default()
        }
    }
}

impl Versions {
    pub(super) fn aligned(mut self, origins: &Origins, winner: Winner) -> Alignment {
        let count_in_file = self.theirs.len() as u32;
        let places = self.without_spare_blanks(origins);
        let mut alignment = Alignment::default();

        let mut lines = self.lines_of_file(&places, winner, &mut alignment);
        if !origins.are_in_order() {
            keep_our_order(&mut lines);
        }
        let own = self.own_lines(&places, winner, &mut alignment);
        let lines = self.with_own_lines(lines, own);

        let respacing = |count: usize, index: fn(&Merged) -> Option<u32>| {
            let places = Origins::new(lines.iter().map(index).collect()).places(count as u32);
            Respacing::new(places, lines.len() as u32)
        };
        alignment.base = respacing(self.base.len(), |line| line.base);
        alignment.theirs = respacing(self.theirs.len(), |line| line.theirs);
        alignment.ours = respacing(self.ours.len(), |line| line.ours);
        alignment.origins = Origins::unmoved(count_in_file).respaced(&alignment.theirs);
        for (place, line) in (0..).zip(&lines) {
            if line.ours.is_none() && !self.is_blank_in_file(line) {
                alignment.added.push(place);
            }
        }
        alignment
    }

    /// Blanks at the end that only one version has are neither added nor deleted. Gives the place
    /// on our sheet of each line of the base that is left.
    fn without_spare_blanks(&mut self, origins: &Origins) -> Vec<Option<u32>> {
        let trim = |lines: &mut Vec<Line>, paired: Option<usize>| {
            let filled = lines.iter().rposition(|line| !line.is_blank());
            lines.resize(
                filled.max(paired).map_or(0, |last| last + 1),
                Line::default(),
            );
        };
        let last =
            |indices: &[Option<u32>]| indices.iter().flatten().max().map(|last| *last as usize);

        trim(
            &mut self.base,
            self.in_file.iter().rposition(Option::is_some),
        );
        trim(&mut self.theirs, last(&self.in_file));
        let places = origins.places(self.base.len() as u32);
        trim(&mut self.ours, last(&places));
        places
    }

    /// In the file's order, without those that the user has deleted.
    fn lines_of_file(
        &self,
        places: &[Option<u32>],
        winner: Winner,
        alignment: &mut Alignment,
    ) -> Vec<Merged> {
        let in_base = Origins::new(self.in_file.clone()).places(self.theirs.len() as u32);
        let mut lines = Vec::new();
        for (theirs, base) in (0..).zip(in_base) {
            let mut line = Merged {
                base,
                theirs: Some(theirs),
                ours: base.and_then(|base| places[base as usize]),
            };
            if let (Some(base), None) = (line.base, line.ours) {
                if self.base[base as usize].contents == self.theirs[theirs as usize].contents {
                    continue;
                }
                alignment.deleted_here.push(theirs);
                if winner == Winner::Sheet {
                    continue;
                }
                line.base = None;
            }
            lines.push(line);
        }
        lines
    }

    /// Those of ours that stay although the file lacks them, in order.
    fn own_lines(
        &self,
        places: &[Option<u32>],
        winner: Winner,
        alignment: &mut Alignment,
    ) -> Vec<u32> {
        let in_base = Origins::new(places.to_vec()).places(self.ours.len() as u32);
        let mut own = Vec::new();
        for (ours, base) in (0..).zip(in_base) {
            let Some(base) = base.map(|base| base as usize) else {
                own.push(ours);
                continue;
            };
            if self.in_file[base].is_some() {
                continue;
            }
            let is_edited = self.ours[ours as usize].contents != self.base[base].contents;
            let is_clash = is_edited && !self.base[base].is_blank();
            alignment.deleted_there.extend(is_clash.then_some(ours));
            if is_edited && (!is_clash || winner == Winner::Sheet) {
                own.push(ours);
            } else {
                alignment.removed.push(ours);
            }
        }
        own
    }

    /// Each follows as many of the other lines as it did, however the file has sorted those, so it
    /// stays inside the same ranges. Any that the file has added there go first. One that the file
    /// has added too is not doubled.
    fn with_own_lines(&self, mut lines: Vec<Merged>, mut own: Vec<u32>) -> Vec<Merged> {
        let mut linked: Vec<u32> = lines.iter().filter_map(|line| line.ours).collect();
        linked.sort_unstable();
        let mut new_lines = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            if let Some(theirs) = line.theirs
                && line.ours.is_none()
                && !self.is_blank_in_file(line)
            {
                new_lines.insert(self.theirs[theirs as usize].contents, index);
            }
        }
        own.retain(|&ours| {
            let twin = new_lines.remove(&self.ours[ours as usize].contents);
            if let Some(index) = twin {
                lines[index].ours = Some(ours);
            }
            twin.is_none()
        });

        let mut own = own.into_iter().peekable();
        let mut merged = Vec::new();
        let mut linked_so_far = 0;
        for line in lines {
            if line.ours.is_some() || self.is_blank_in_file(&line) {
                let next_linked = linked.get(linked_so_far).copied().unwrap_or(u32::MAX);
                while let Some(ours) = own.next_if(|ours| *ours < next_linked) {
                    merged.push(Merged::own(ours));
                }
            }
            merged.push(line);
            linked_so_far += usize::from(line.base.is_some());
        }
        merged.extend(own.map(Merged::own));
        merged
    }

    fn is_blank_in_file(&self, line: &Merged) -> bool {
        line.theirs
            .is_some_and(|theirs| self.theirs[theirs as usize].is_blank())
    }
}

/// Puts the lines that we have in our order, in the places that they take up now.
fn keep_our_order(lines: &mut [Merged]) {
    let mut ours: Vec<Merged> = lines
        .iter()
        .filter(|line| line.ours.is_some())
        .copied()
        .collect();
    ours.sort_by_key(|line| line.ours);
    let places = lines.iter_mut().filter(|line| line.ours.is_some());
    for (place, line) in places.zip(ours) {
        *place = line;
    }
}
