//! Reading a table file, and checking its formulas before they are trusted.
//!
//! A workbook stores each formula with its result. The formula is kept if we compute that same
//! result from it. Otherwise it is dropped, and its cell holds the stored value.

use crate::evaluate::Evaluator;
use crate::files::{Imported, ReadOptions, TableFile};
use crate::formula::Address;
use crate::grid::{Cell, Content, Grid, Scalar};
use crate::progress::Progress;
use crate::session::{Session, Sheet};
use crate::text::Message;

/// How far our result may be from the file's, as a share of it.
const TOLERANCE: f64 = 1e-9;

pub(crate) fn read_table(
    file: &TableFile,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Imported, Message> {
    let mut table = Imported::read(file, options, progress)?;
    let mut dropped = Vec::new();

    // Formulas where an error starts go first, since those that read them may then agree.
    if !table.formulas.is_empty() {
        let computed = Computed::of(&table, progress)?;
        dropped = drop_formulas(&mut table, |at, stored| {
            !agree(stored, computed.value(at)) && computed.is_origin_of_error(at)
        });
    }

    if !table.formulas.is_empty() {
        let computed = Computed::of(&table, progress)?;
        let differing = drop_formulas(&mut table, |at, stored| !agree(stored, computed.value(at)));
        dropped.extend(differing);
        fill_missing_results(&mut table, &computed);
    }

    table.warn_of_dropped_formulas(dropped);
    Ok(table)
}

/// Drops the formulas that `is_bad` picks by place and stored value, and returns their places.
fn drop_formulas(table: &mut Imported, is_bad: impl Fn(Address, &Scalar) -> bool) -> Vec<Address> {
    let dropped = table.formulas.extract_if(.., |formula| {
        is_bad(formula.at, stored_value(&table.values, formula.at))
    });
    dropped.map(|formula| formula.at).collect()
}

/// Some programs store no results with their formulas. Ours fill the gaps.
fn fill_missing_results(table: &mut Imported, computed: &Computed) {
    for formula in &table.formulas {
        let at = formula.at;
        if *stored_value(&table.values, at) == Scalar::Empty {
            let content = Content::Constant(computed.value(at).clone());
            table.values.edit(at, |cell| cell.content = content);
        }
    }
}

fn stored_value(values: &Grid<Cell>, at: Address) -> &Scalar {
    values.get(at).constant().unwrap_or(&Scalar::Empty)
}

fn agree(stored: &Scalar, computed: &Scalar) -> bool {
    match (stored, computed) {
        (Scalar::Number(stored), Scalar::Number(computed)) => {
            (stored - computed).abs() <= TOLERANCE * stored.abs()
        }
        // With no result stored, only an error speaks against the formula.
        (Scalar::Empty, _) => !matches!(computed, Scalar::Error(_)),
        // The file's text was trimmed when it was read, and its errors were read as text.
        _ => stored.plain() == computed.plain().trim(),
    }
}

/// A table's formulas as we compute them, in a session that holds only that table.
struct Computed {
    session: Session,
    evaluator: Evaluator,
}

impl Computed {
    fn of(table: &Imported, progress: &Progress) -> Result<Self, Message> {
        let mut session = Session::default();
        session.add_sheet(Sheet::new("Imported", table.cells()));
        let evaluator = Evaluator::calculating(&session, progress)?;
        Ok(Self { session, evaluator })
    }

    fn value(&self, at: Address) -> &Scalar {
        self.evaluator.values().of(self.sheet()).get(at)
    }

    fn is_origin_of_error(&self, at: Address) -> bool {
        self.evaluator.is_origin_of_error(self.sheet().id, at)
    }

    fn sheet(&self) -> &Sheet {
        &self.session.sheets[0]
    }
}
