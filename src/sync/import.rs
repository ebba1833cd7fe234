//! Reading a table file, and checking its formulas before they are trusted.

use std::mem;
use std::path::Path;

use crate::evaluate::Evaluator;
use crate::files::{self, Imported, ReadOptions};
use crate::formula::Address;
use crate::grid::{Content, Scalar};
use crate::progress::Progress;
use crate::session::{Session, Sheet};
use crate::text::Message;

/// How far our result may be from the file's, as a share of it.
const TOLERANCE: f64 = 1e-9;

/// Which formulas a pass drops, of those that do not give what the file has stored.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Those where an error starts.
    Failing,
    /// All of them.
    Differing,
}

/// Reads a table file. A formula is kept if we compute from it what the file has stored; otherwise the stored value is.
pub(crate) fn read_table(
    path: &Path,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Imported, Message> {
    let mut table = files::import(path, options, progress)?;

    // The failing ones go first, since a formula that reads one of them may agree once it has gone.
    let mut dropped = drop_formulas(&mut table, Pass::Failing, progress)?;
    dropped.extend(drop_formulas(&mut table, Pass::Differing, progress)?);
    table.warn_of_dropped_formulas(dropped);
    Ok(table)
}

/// Computes the table's formulas, drops those that the pass is for, and returns their places.
fn drop_formulas(
    table: &mut Imported,
    pass: Pass,
    progress: &Progress,
) -> Result<Vec<Address>, Message> {
    if table.formulas.is_empty() {
        return Ok(Vec::new());
    }
    let mut session = Session::default();
    let id = session.add_sheet(Sheet::new("Imported", table.cells()));
    let mut evaluator = Evaluator::default();
    evaluator.follow(&session, progress)?;
    let values = evaluator.values().of(&session.sheets[0]);

    let mut dropped = Vec::new();
    for formula in mem::take(&mut table.formulas) {
        let at = formula.at;
        let computed = values.get(at);
        let stored = table.values.get(at).constant().unwrap_or(&Scalar::Empty);

        let is_dropped = !agree(stored, computed)
            && (pass == Pass::Differing || evaluator.is_origin_of_error(id, at));
        if is_dropped {
            dropped.push(at);
            continue;
        }
        // Some programs store no results. Ours fill the gaps, once the last pass has settled them.
        if pass == Pass::Differing && *stored == Scalar::Empty {
            let content = Content::Constant(computed.clone());
            table.values.edit(at, |cell| cell.content = content);
        }
        table.formulas.push(formula);
    }
    Ok(dropped)
}

fn agree(stored: &Scalar, computed: &Scalar) -> bool {
    match (stored, computed) {
        (Scalar::Number(stored), Scalar::Number(computed)) => {
            (stored - computed).abs() <= TOLERANCE * stored.abs()
        }
        (Scalar::Empty, _) => !matches!(computed, Scalar::Error(_)),
        _ => stored.plain() == computed.plain().trim(),
    }
}
