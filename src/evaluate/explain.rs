//! Why a cell shows an error, and where that began. The engine keeps only the error's code.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::book::{Book, MOST_SPILLED, Place};
use crate::formula::{self, Reference};
use crate::grid::{Content, ErrorCode, Scalar};
use crate::text::{Message, msg};

impl Book {
    fn place_name(&self, place: Place) -> Message {
        let panel = self
            .session
            .panels
            .get(place.at.row as usize)
            .filter(|_| place.sheet.is_none());
        match panel {
            Some(panel) => {
                let input = panel
                    .model
                    .input_title(&panel.model.inputs()[place.at.column as usize]);
                msg!("input-of-panel", panel = &panel.name, input = input)
            }
            None => Reference::new(Some(self.sheet_name(place)), place.at.into())
                .to_string()
                .into(),
        }
    }

    /// The cells from which the error of `place` may have come.
    pub(super) fn sources(&self, place: Place, code: ErrorCode) -> Vec<Place> {
        let Ok(Content::Formula(text)) = self.content(place) else {
            return Vec::new();
        };
        let mut sources = self.failing_precedents(place, &text);
        sources.retain(|source| self.value(*source) == Scalar::Error(code));
        sources
    }

    /// Walks back from `start`, depth first: to a cycle where the error is one, and else to the error's first cell.
    fn trace(&self, start: Place, code: ErrorCode) -> Vec<Place> {
        let mut path = vec![(start, self.sources(start, code).into_iter())];
        // Each cell seen, with its depth while it is on the path.
        let mut seen = HashMap::from([(start, Some(0))]);
        while let Some((place, sources)) = path.last_mut() {
            let Some(source) = sources.next() else {
                if code != ErrorCode::Cycle {
                    return vec![*place];
                }
                seen.insert(*place, None);
                path.pop();
                continue;
            };
            match seen.entry(source) {
                Entry::Vacant(unseen) => {
                    unseen.insert(Some(path.len()));
                    path.push((source, self.sources(source, code).into_iter()));
                }
                Entry::Occupied(earlier) => {
                    if let Some(depth) = *earlier.get() {
                        return path[depth..]
                            .iter()
                            .map(|(place, _)| *place)
                            .chain([source])
                            .collect();
                    }
                }
            }
        }
        vec![start]
    }

    /// The fault in the formula itself.
    fn cause(&mut self, place: Place, code: ErrorCode) -> Message {
        let text = match self.content(place) {
            Err(flaw) => return flaw.message,
            Ok(Content::Formula(text)) => text,
            Ok(Content::Constant(_)) => return usual_cause(code),
        };
        let compiler = self.compiler(place);
        if let Err(flaw) = compiler.compile(&text) {
            return flaw.message;
        }
        if code == ErrorCode::Spill && self.bans_spills {
            return msg!("error-spill-feeds-itself");
        }
        let movable = compiler
            .home
            .map_or(text.to_string(), |home| formula::qualified(&text, home));
        let fault = if code == ErrorCode::Spill {
            None
        } else {
            self.with_scratch(&movable, |_, fault| fault)
        };
        fault.unwrap_or_else(|| usual_cause(code))
    }

    /// `None` where the cell shows no error.
    pub(super) fn explain(&mut self, place: Place) -> Option<Message> {
        const MOST_NAMED: usize = 12;
        let Scalar::Error(code) = self.value(place) else {
            return None;
        };
        Some(match self.trace(place, code)[..] {
            [origin] if origin == place => self.cause(place, code),
            [origin] => msg!(
                "error-from",
                place = self.place_name(origin),
                cause = self.cause(origin, code)
            ),
            ref cycle => {
                let names = cycle
                    .iter()
                    .take(MOST_NAMED)
                    .map(|place| self.place_name(*place));
                let names = names.chain((cycle.len() > MOST_NAMED).then(|| "…".into()));
                let path = names.reduce(|first, second| {
                    msg!("error-cycle-step", first = first, second = second)
                });
                msg!("error-cycle-path", path = path.unwrap_or_default())
            }
        })
    }
}

fn usual_cause(code: ErrorCode) -> Message {
    match code {
        ErrorCode::DivideByZero => msg!("error-divide-by-zero"),
        ErrorCode::Value => msg!("error-value"),
        ErrorCode::Reference => msg!("error-reference"),
        ErrorCode::Name => msg!("error-name"),
        ErrorCode::Number => msg!("error-number"),
        ErrorCode::NotAvailable => msg!("error-not-available"),
        ErrorCode::Spill => msg!("error-spill", most = u64::from(MOST_SPILLED)),
        ErrorCode::Cycle => msg!("error-cycle"),
        ErrorCode::Other => msg!("error-other"),
    }
}
