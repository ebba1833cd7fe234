//! Says why a cell shows an error, and where that began. The engine keeps only the error's code.

use super::trace::Origin;
use super::{Book, CellPlace, MOST_SPILLED, Spills};
use crate::formula::{self, Reference};
use crate::grid::{Content, ErrorCode, Scalar};
use crate::text::{Message, msg};

/// The most cells of a cycle that a message names.
const MOST_NAMED: usize = 12;

impl Book {
    /// Why the cell keeps a workbook's stored value, if it does.
    pub(in crate::evaluate) fn explain_uncomputed(&self, place: CellPlace) -> Option<Message> {
        let Ok(Content::Uncomputed(kept)) = self.content(place) else {
            return None;
        };
        Some(match self.compiler(place).compile(&kept.formula) {
            Ok(_) => msg!("cell-uncomputed"),
            Err(error) => msg!("cell-uncomputed-because", cause = error.message),
        })
    }

    /// `None` where the cell shows no error.
    pub(in crate::evaluate) fn explain(&mut self, place: CellPlace) -> Option<Message> {
        let Scalar::Error(code) = self.value(place) else {
            return None;
        };
        Some(match self.trace(place, code) {
            Origin::Cell(origin) if origin == place => self.cause(place, code),
            Origin::Cell(origin) => msg!(
                "error-from",
                place = self.place_name(origin),
                cause = self.cause(origin, code)
            ),
            Origin::Cycle(cycle) => self.describe_cycle(&cycle),
        })
    }

    /// What is wrong in the cell where the error began.
    fn cause(&mut self, place: CellPlace, code: ErrorCode) -> Message {
        let text = match self.content(place) {
            Ok(Content::Formula(text)) => text,
            Ok(Content::Constant(_) | Content::Uncomputed(_)) => return usual_cause(code),
            Err(error) => return error.message,
        };
        let compiler = self.compiler(place);
        if let Err(error) = compiler.compile(&text) {
            return error.message;
        }
        if code == ErrorCode::Spill {
            return match self.spills {
                Spills::Allowed => usual_cause(code),
                Spills::Banned => msg!("error-spill-feeds-itself"),
            };
        }

        // It runs again in the scratch cell, so its references must name their sheet.
        let qualified = match compiler.home {
            Some(home) => formula::qualified(&text, home),
            None => text.to_string(),
        };
        self.first_failure(&qualified)
            .unwrap_or_else(|| usual_cause(code))
    }

    fn describe_cycle(&self, cycle: &[CellPlace]) -> Message {
        let named = cycle.iter().take(MOST_NAMED);
        let mut names: Vec<Message> = named.map(|place| self.place_name(*place)).collect();
        if cycle.len() > MOST_NAMED {
            names.push("…".into());
        }
        let path = names
            .into_iter()
            .reduce(|first, second| msg!("error-cycle-step", first = first, second = second));
        msg!("error-cycle-path", path = path.unwrap_or_default())
    }

    /// A cell's reference, or the panel and the input that a hidden cell stands for.
    fn place_name(&self, place: CellPlace) -> Message {
        if place.sheet.is_none()
            && let Some(panel) = self.session.panels.get(place.at.row as usize)
        {
            let input = &panel.model.inputs()[place.at.column as usize];
            let title = panel.model.input_title(input);
            return msg!("part-of", owner = &panel.name, part = title);
        }
        let sheet = place.sheet_name(&self.session);
        let cell = Reference::new(Some(sheet), place.at.into());
        cell.to_string().into()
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
