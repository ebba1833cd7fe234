//! Reading a table file, and checking its formulas before they are trusted.

use std::path::Path;

use crate::evaluate::Evaluator;
use crate::files::{Imported, ReadOptions};
use crate::grid::{Content, Scalar};
use crate::progress::Progress;
use crate::session::{Session, Sheet};
use crate::text::{Message, msg};

fn agree(stored: &Scalar, computed: &Scalar) -> bool {
    match (stored, computed) {
        (Scalar::Number(a), Scalar::Number(b)) => (a - b).abs() <= 1e-9 * a.abs(),
        (Scalar::Empty, computed) => !matches!(computed, Scalar::Error(_)),
        _ => stored.plain() == computed.plain().trim(),
    }
}

/// Reads a table file. A formula is kept where we compute from it what the file has stored, and else its value is.
pub(crate) fn read_table(
    path: &Path,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Imported, Message> {
    let (mut imported, mut dropped) = (crate::files::import(path, options, progress)?, Vec::new());
    // First go those that fail, and then those that still differ; only these may then be the fault of others.
    for drops_only_errors in [true, false] {
        if imported.formulas.is_empty() {
            break;
        }
        let (mut session, mut evaluator) = (Session::default(), Evaluator::default());
        let id = session.add_sheet(Sheet::new("Imported", imported.cells()));
        evaluator
            .follow(&session, progress)
            .map_err(|_| msg!("cancelled"))?;
        let values = evaluator.values().clone();
        let Imported {
            formulas,
            values: stored,
            ..
        } = &mut imported;
        formulas.retain(|(at, _)| {
            let (computed, known) = (
                values.of(&session.sheets[0]).get(*at),
                stored.get(*at).constant().cloned().unwrap_or_default(),
            );
            let is_kept = agree(&known, computed)
                || drops_only_errors && !evaluator.is_origin_of_error(id, *at);
            if is_kept && known == Scalar::Empty && !drops_only_errors {
                stored.edit(*at, |cell| {
                    cell.content = Content::Constant(computed.clone())
                });
            }
            dropped.extend((!is_kept).then_some(*at));
            is_kept
        });
    }
    dropped.sort();
    imported.warn_of_stored_values(dropped);
    Ok(imported)
}
