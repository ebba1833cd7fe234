//! Says why a cell shows an error, and where that began. The cell keeps only the error's code.

use super::Book;
use super::hidden::HiddenCell;
use super::trace::Origin;
use crate::evaluate::compile::Compiler;
use crate::evaluate::excel::{Interrupt, MOST_NESTED_CALLS, MOST_SPILLED, Place};
use crate::grid::{Content, ErrorCode, Scalar};
use crate::text::{Message, msg, number};

/// The most cells of a cycle that a message names.
const MOST_NAMED: usize = 12;

impl Book {
    /// Why the cell keeps a workbook's stored value, if it does.
    pub(in crate::evaluate) fn explain_uncomputed(&self, place: Place) -> Option<Message> {
        let cell = self.sheets.sheet(place.sheet).cells.get(place.at);
        let Content::Uncomputed(kept) = &cell.content else {
            return None;
        };
        Some(match self.why_refused(&kept.formula, place) {
            None => msg!("cell-uncomputed"),
            Some(cause) => msg!("cell-uncomputed-because", cause = cause),
        })
    }

    /// How far the cell may be off, if it depends on an estimate or on a bounded result.
    pub(in crate::evaluate) fn explain_margin(&self, place: Place) -> Option<Message> {
        let margin = self.margin(place)?;
        Some(match self.value(place).number() {
            Some(value) if value > 0.0 && value <= margin && margin < 1e-4 => {
                msg!("cell-below-bound", most = number::brief(value + margin))
            }
            Some(_) if margin > 0.0 && margin.is_finite() => {
                msg!("cell-margin", margin = number::brief(margin))
            }
            _ => msg!("cell-not-exact"),
        })
    }

    fn why_refused(&self, text: &str, place: Place) -> Option<Message> {
        let compiled = Compiler::new(self.session(), &self.channel).compile(text, place);
        compiled.err().map(|error| error.message)
    }

    /// `None` where the cell shows no error.
    pub(in crate::evaluate) fn explain(&mut self, place: Place) -> Option<Message> {
        let Scalar::Error(code) = *self.value(place) else {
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
    fn cause(&mut self, place: Place, code: ErrorCode) -> Message {
        let cause = if self.restless.contains(&place) {
            Some(msg!("error-spill-feeds-itself"))
        } else if self.formulas.contains(place) {
            self.why_it_fails(place)
        } else if self.is_hidden(place) {
            match self.hidden_cell(place) {
                Some(HiddenCell::Refused(error)) => Some(error.message.clone()),
                Some(HiddenCell::Formula { text, .. }) => self.why_refused(text, place),
                Some(HiddenCell::Constant(_)) | None => None,
            }
        } else {
            match &self.sheets.sheet(place.sheet).cells.get(place.at).content {
                Content::Formula(text) => self.why_refused(text, place),
                Content::Constant(_) | Content::Uncomputed(_) => None,
            }
        };
        cause.unwrap_or_else(|| usual_cause(code))
    }

    /// Runs the formula again, to learn more than the code of its error.
    fn why_it_fails(&mut self, place: Place) -> Option<Message> {
        self.channel.take_first_failure();
        let (result, _) = self.try_out(place);
        self.sheets.forget_indexes();
        match result {
            Err(Interrupt::TooDeep) => Some(msg!("formula-too-deep", most = MOST_NESTED_CALLS)),
            Err(Interrupt::Cancelled) => None,
            _ => self.channel.take_first_failure(),
        }
    }

    fn describe_cycle(&self, cycle: &[Place]) -> Message {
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
    fn place_name(&self, place: Place) -> Message {
        if self.is_hidden(place)
            && let Some(panel) = self.session().panels.get(place.at.row as usize)
        {
            let input = &panel.model.inputs()[place.at.column as usize];
            let title = panel.model.input_title(input);
            return msg!("part-of", owner = &panel.name, part = title);
        }
        let cell = self.sheets.sheet(place.sheet).reference(place.at);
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
        ErrorCode::Calculation => msg!("error-calculation"),
        ErrorCode::Null => msg!("error-null"),
        ErrorCode::Other => msg!("error-other"),
    }
}
