use std::collections::HashMap;
use std::sync::Arc;

use super::Values;
use super::book::{Book, Place};
use super::compile::Compiler;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::model::{
    Answer, ComputeError, InputError, InputTable, Inputs, TableOrigin, Value, Wanted,
};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session};
use crate::text::{Message, msg};

/// An answer, or why the inputs have none.
pub(crate) type Outcome = Result<Arc<Answer>, InputError>;

/// Evaluates snapshots of a session, and repeats no work that an edit left untouched.
pub(crate) struct Evaluator {
    book: Book,
    /// Each panel's last single figure, and the last full answer of any.
    figures: HashMap<Id, (Inputs, Wanted, Outcome)>,
    detail: Option<(Inputs, Wanted, Outcome)>,
}

/// What a panel's settings come to.
#[derive(Clone, Debug)]
pub(crate) struct PanelInputs {
    /// The value of each input that has one, even while another is refused.
    pub values: Vec<Option<Value>>,
    pub inputs: Result<Inputs, InputError>,
}

impl Default for Evaluator {
    fn default() -> Self {
        let book = Book::new(&Session::default(), &Progress::default())
            .expect("nobody holds this progress");
        Self {
            book,
            figures: HashMap::new(),
            detail: None,
        }
    }
}

impl Evaluator {
    /// With the session calculated, however long that takes.
    pub(crate) fn of(session: &Session) -> Self {
        let mut evaluator = Self::default();
        evaluator
            .follow(session, &Progress::default())
            .expect("nobody holds this progress");
        evaluator
    }

    /// Moves on to this snapshot, and gives the number of formulas that had to run.
    pub(crate) fn follow(
        &mut self,
        session: &Session,
        progress: &Progress,
    ) -> Result<usize, Cancelled> {
        if self.book.follow(session).is_none() {
            self.book = Book::new(session, progress)?;
        }
        self.figures.retain(|id, _| session.panel(*id).is_some());
        self.book.calculate(progress)
    }

    pub(crate) fn values(&self) -> &Values {
        &self.book.values
    }

    /// Why the cell shows an error, if it does.
    pub(crate) fn explain(&mut self, sheet: Id, at: Address) -> Option<Message> {
        self.book.explain(Place {
            sheet: Some(self.book.session.sheet_position(sheet)?),
            at,
        })
    }

    /// Whether the cell shows an error that it has not merely passed on.
    pub(crate) fn is_origin_of_error(&self, sheet: Id, at: Address) -> bool {
        let place = Place {
            sheet: self.book.session.sheet_position(sheet),
            at,
        };
        matches!(self.book.value(place), Scalar::Error(code) if self.book.sources(place, code).is_empty())
    }

    /// The rows of values that a formula gives outside any cell.
    pub(crate) fn formula(&mut self, text: &str) -> Result<Vec<Vec<Scalar>>, Message> {
        Compiler::outside_sheets(&self.book.session)
            .compile_outside(text)
            .map_err(|flaw| flaw.message)?;
        let place = self.book.scratch();
        self.book.with_scratch(text, |book, _| {
            if let Some(why) = book.explain(place) {
                return Err(msg!(
                    "labelled",
                    label = book.value(place).plain(),
                    text = why
                ));
            }
            let value = |at| book.value(Place { at, ..place });
            let extent = |step: fn(Address, u32) -> Address| {
                (1..)
                    .take_while(|n| value(step(place.at, *n)) != Scalar::Empty)
                    .count() as u32
            };
            let last_row = place.at.row + extent(|at, n| Address::new(at.row + n, 0));
            let area = Area::between(
                place.at,
                Address::new(last_row, extent(|at, n| Address::new(at.row, n))),
            );
            Ok(area
                .rows()
                .map(|row| {
                    area.columns()
                        .map(|column| value(Address::new(row, column)))
                        .collect()
                })
                .collect())
        })
    }

    fn value(&mut self, panel: &Panel, index: usize) -> Result<Value, Message> {
        if let Some((sheet, area)) = self.book.session.table_range(panel, index) {
            let values = self.values().of(sheet);
            if area
                .columns()
                .any(|column| *values.get(Address::new(area.last.row + 1, column)) != Scalar::Empty)
            {
                let range = crate::formula::Reference::new(Some(&sheet.name), area).to_string();
                return Err(msg!("table-spills-past-range", range = range));
            }
            let rows = area.rows().map(|row| {
                area.columns()
                    .map(|column| values.get(Address::new(row, column)).clone())
                    .collect()
            });
            return Ok(Value::Table(
                InputTable::new(
                    rows,
                    Some(TableOrigin {
                        sheet: sheet.name.clone(),
                        first_header: area.first,
                    }),
                )
                .into(),
            ));
        }
        let row = self
            .book
            .session
            .panel_position(panel.id)
            .expect("the panel is of the snapshot that was followed");
        let place = Place {
            sheet: None,
            at: Address::new(row as u32, index as u32),
        };
        self.book
            .explain(place)
            .map_or_else(|| Ok(Value::from(&self.book.value(place))), Err)
    }

    pub(crate) fn read(&mut self, panel: &Panel) -> PanelInputs {
        let (mut inputs, mut refusal, mut values) =
            (Inputs::defaults(&panel.model), None, Vec::new());
        for (index, input) in panel.model.inputs().iter().enumerate() {
            let value = self
                .value(panel, index)
                .map_err(|cause| inputs.refuse(&input.name, cause));
            let accepted = value.clone().and_then(|value| inputs.set(index, value));
            values.push(if accepted.is_ok() {
                Some(inputs.values()[index].clone())
            } else {
                value.ok()
            });
            refusal = refusal.or(accepted
                .err()
                .map(|refusal| self.naming_cell(panel, index, refusal)));
        }
        PanelInputs {
            values,
            inputs: refusal.map_or(Ok(inputs), Err),
        }
    }

    fn naming_cell(&self, panel: &Panel, index: usize, refusal: InputError) -> InputError {
        let Some((sheet, area)) = self.book.session.source(&panel.settings[index]) else {
            return refusal;
        };
        let cell = crate::formula::Reference::new(Some(&sheet.name), area).to_string();
        InputError {
            message: msg!("input-from-cell", why = refusal.message, cell = cell),
            ..refusal
        }
    }

    pub(crate) fn answer(
        &mut self,
        panel: &Panel,
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Outcome, Cancelled> {
        let inputs = match self.read(panel).inputs {
            Ok(inputs) => inputs,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let covers = |(known, was_wanted, outcome): &&(Inputs, Wanted, Outcome)| {
            let has_figure = |name: &str| {
                outcome
                    .as_ref()
                    .is_ok_and(|answer| answer.datum(name).is_some())
            };
            *known == inputs
                && (was_wanted == wanted || matches!(wanted, Wanted::One(name) if has_figure(name)))
        };
        if let Some((.., outcome)) = self
            .figures
            .get(&panel.id)
            .into_iter()
            .chain(&self.detail)
            .find(covers)
        {
            return Ok(outcome.clone());
        }
        let outcome =
            ComputeError::unless_cancelled(inputs.answer(wanted, progress))?.map(Arc::new);
        match wanted {
            Wanted::One(_) => {
                _ = self
                    .figures
                    .insert(panel.id, (inputs, wanted.clone(), outcome.clone()))
            }
            _ => self.detail = Some((inputs, wanted.clone(), outcome.clone())),
        }
        Ok(outcome)
    }
}
