//! How the cost of a sheet grows with its size.

use std::path::Path;

use oddsmith::Session;
use oddsmith::bench::{self, Live};

use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::samples;
use crate::timing::median_time;

pub fn run() {
    print_heading(&["Work", "Time", "Against", "Ratio", "Goal"]);
    one_edit();
    compare_sizes("Loading", time_loading);
    compare_sizes("Saving", time_saving);
    compare_sizes("Importing", time_importing);
}

fn one_edit() {
    let session = samples::independent_formulas(10_000);
    let all = median_time(|| Live::new(&session));

    let mut live = Live::new(&session);
    // Each run types a new number, or there would be nothing to recalculate.
    let mut typed = 10;
    let one = median_time(|| {
        typed += 1;
        let formulas_run = live.edit(&typed.to_string());
        assert_eq!(formulas_run, Some(1));
    });

    print_row(&[
        "One edit among 10,000 formulas, against them all",
        &milliseconds(one),
        &milliseconds(all),
        &format!("1/{:.0}", all / one),
        &verdict("under 1/20", one * 20.0 < all),
    ]);
}

/// Times some work on a sheet of ten columns, and on one with ten times the rows.
fn compare_sizes(work: &str, time_for_rows: fn(u32) -> f64) {
    let small = time_for_rows(10_000);
    let large = time_for_rows(100_000);
    print_row(&[
        &format!("{work} a million cells, against 100,000"),
        &milliseconds(large),
        &milliseconds(small),
        &format!("{:.1}×", large / small),
        &verdict("linear (under 15×)", large < 15.0 * small),
    ]);
}

fn time_loading(rows: u32) -> f64 {
    let text = samples::ten_column_session(rows);
    median_time(|| Session::from_ron(&text).unwrap())
}

fn time_saving(rows: u32) -> f64 {
    let session = Session::from_ron(&samples::ten_column_session(rows)).unwrap();
    median_time(|| session.to_ron())
}

fn time_importing(rows: u32) -> f64 {
    let table = samples::ten_column_table(rows);
    let path = Path::new(table.path());
    let rows_with_header = rows as usize + 1;
    median_time(|| assert_eq!(bench::import(path).unwrap(), rows_with_header))
}
