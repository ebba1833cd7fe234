//! Solving a column of cells, each for the result in its own row.

use crate::analysis::{Metric, Variable};
use crate::formula::Address;
use crate::text::{Message, msg};

/// The metric for which each variable is solved: with several, the one in its own row.
pub(crate) fn metrics_by_row(
    variables: &[Variable],
    metrics: &[Metric],
) -> Result<Vec<Metric>, Message> {
    if variables.len() == 1 && metrics.len() == 1 {
        return Ok(metrics.to_vec());
    }
    let no_match = || msg!("seek-rows-do-not-match");
    let ([Variable::Cell(_, first_changed), _, ..], [Metric::Cell(sheet, first_watched), ..]) =
        (variables, metrics)
    else {
        return Err(no_match());
    };
    let column = first_watched.column;
    let in_row = |row: u32| Metric::Cell(*sheet, Address::new(row, column));
    let is_in_column =
        |metric: &Metric| matches!(metric, Metric::Cell(_, at) if at.column == column);
    if !metrics.iter().all(is_in_column) {
        return Err(no_match());
    }

    let mut by_row = Vec::new();
    for variable in variables {
        // Two cells of one row would each be solved as if the other stayed.
        let row = match variable {
            Variable::Cell(_, at) if at.column == first_changed.column => at.row,
            _ => return Err(no_match()),
        };
        // A single cell stands for its column, but a range only for itself.
        if metrics.len() > 1 && !metrics.contains(&in_row(row)) {
            return Err(msg!("seek-row-without-result", row = (row + 1).to_string()));
        }
        by_row.push(in_row(row));
    }
    if metrics.len() == 1 && !by_row.contains(&metrics[0]) {
        return Err(msg!("seek-result-outside-rows"));
    }
    Ok(by_row)
}
