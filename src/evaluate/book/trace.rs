//! Follows an error back through the cells that passed it on.

use std::collections::{HashMap, HashSet};

use super::{Book, CellPlace};
use crate::formula::{self, Reference, TokenKind};
use crate::grid::{Content, ErrorCode, Scalar};

/// Where an error began.
pub(super) enum Origin {
    Cell(CellPlace),
    /// Cells of which each reads the next. The last is the first again.
    Cycle(Vec<CellPlace>),
}

/// A cell on the path of the search.
struct Step {
    place: CellPlace,
    untried_precedents: std::vec::IntoIter<CellPlace>,
}

/// What the search knows of a cell that it has reached.
enum Visit {
    OnPath { depth: usize },
    Finished,
}

impl Book {
    /// Whether the cell shows an error that it has not merely passed on.
    pub(in crate::evaluate) fn is_origin_of_error(&self, place: CellPlace) -> bool {
        match self.value(place) {
            Scalar::Error(code) => {
                let read = self.references_read(place);
                read.iter()
                    .all(|cells| self.cells_showing(code, cells).next().is_none())
            }
            _ => false,
        }
    }

    /// Walks back from `start`, depth first. For a circular reference it looks for the cycle, and
    /// for any other error for the cell where it began.
    pub(super) fn trace(&self, start: CellPlace, code: ErrorCode) -> Origin {
        let step = |place| Step {
            place,
            untried_precedents: self.precedents_with_error(place, code).into_iter(),
        };
        let mut path = vec![step(start)];
        let mut visits = HashMap::from([(start, Visit::OnPath { depth: 0 })]);

        while let Some(last) = path.last_mut() {
            let Some(precedent) = last.untried_precedents.next() else {
                if code != ErrorCode::Cycle {
                    return Origin::Cell(last.place);
                }
                visits.insert(last.place, Visit::Finished);
                path.pop();
                continue;
            };
            match visits.get(&precedent) {
                None => {
                    visits.insert(precedent, Visit::OnPath { depth: path.len() });
                    path.push(step(precedent));
                }
                Some(&Visit::OnPath { depth }) => {
                    let cycle = path[depth..].iter().map(|step| step.place);
                    return Origin::Cycle(cycle.chain([precedent]).collect());
                }
                Some(Visit::Finished) => {}
            }
        }
        Origin::Cell(start)
    }

    /// The cells from which the error of `place` may have come: it reads them, and they show it.
    fn precedents_with_error(&self, place: CellPlace, code: ErrorCode) -> Vec<CellPlace> {
        let read = self.references_read(place);
        let precedents = read
            .iter()
            .flat_map(|cells| self.cells_showing(code, cells));
        let mut seen = HashSet::new();
        precedents
            .filter(|precedent| seen.insert(*precedent))
            .collect()
    }

    fn references_read(&self, place: CellPlace) -> Vec<Reference> {
        let Ok(Content::Formula(text)) = self.content(place) else {
            return Vec::new();
        };
        let expanded = self.compiler(place).expand(&text).unwrap_or_default();
        let references = formula::tokens(&expanded).filter_map(|token| match token.kind {
            TokenKind::Reference(reference) => Some(reference),
            _ => None,
        });
        references.collect()
    }

    /// The reference is an expanded one, so it names a sheet of the session or the hidden one.
    fn cells_showing(
        &self,
        code: ErrorCode,
        reference: &Reference,
    ) -> impl Iterator<Item = CellPlace> {
        let sheets = &self.session.sheets;
        let sheet = sheets
            .iter()
            .position(|sheet| Some(&sheet.name) == reference.sheet.as_ref());
        let values = sheet.map(|index| self.values.of(&sheets[index]));
        let area = values.map_or(reference.area(), |values| values.used(reference.area()));

        let error = Scalar::Error(code);
        let places = area.cells().map(move |at| CellPlace { sheet, at });
        places.filter(move |place| match values {
            Some(values) => *values.get(place.at) == error,
            None => self.value(*place) == error,
        })
    }
}
