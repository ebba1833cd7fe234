//! Opening a large workbook in the window, against LibreOffice, and saving back into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rust_xlsxwriter::{Format, Formula, Workbook};
use tempfile::TempDir;

use crate::PROGRAM;
use crate::driver::Window;
use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::timing::{median, median_time, time_once};

const COLUMNS: u16 = 20;
const ROWS_OF_A_MILLION: u32 = 50_000;

/// Each workbook's name, with how many of its columns hold formulas.
const KINDS: [(&str, u16); 3] = [
    ("no formulas", 0),
    ("a fifth of them formulas", 4),
    ("four fifths of them formulas", 16),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    print_heading(&[
        "A million cells",
        "Oddsmith",
        "LibreOffice",
        "Faster by",
        "Goal",
    ]);
    let mut large_times = Vec::new();
    for (kind, formula_columns) in KINDS {
        let path = write_levels(&folder, ROWS_OF_A_MILLION, formula_columns);
        let ours = time_opening(&path);
        let theirs = median_time(|| open_in_libreoffice(&path, &folder));
        print_row(&[
            &format!("Opening, {kind}"),
            &milliseconds(ours),
            &milliseconds(theirs),
            &format!("{:.1}×", theirs / ours),
            &verdict("1×", ours < theirs),
        ]);
        large_times.push(ours);
    }

    print_heading(&[
        "Ten times the cells",
        "100,000",
        "A million",
        "Ratio",
        "Goal",
    ]);
    for ((kind, formula_columns), large) in KINDS.into_iter().zip(large_times) {
        let small = time_opening(&write_levels(
            &folder,
            ROWS_OF_A_MILLION / 10,
            formula_columns,
        ));
        print_growth(&format!("Opening, {kind}"), small, large);
    }
    let (kind, formula_columns) = KINDS[1];
    let [small, large] = [ROWS_OF_A_MILLION / 10, ROWS_OF_A_MILLION]
        .map(|rows| time_saving_back(&write_levels(&folder, rows, formula_columns), &folder));
    print_growth(&format!("Saving back one edit, {kind}"), small, large);
}

fn print_growth(work: &str, small: f64, large: f64) {
    print_row(&[
        work,
        &milliseconds(small),
        &milliseconds(large),
        &format!("{:.1}×", large / small),
        &verdict("at most 15×", large <= 15.0 * small),
    ]);
}

/// Each row has a name and formatted numbers, and then formulas that read those.
fn write_levels(folder: &TempDir, rows: u32, formula_columns: u16) -> PathBuf {
    let grouped = Format::new().set_num_format("#,##0");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for row in 0..rows {
        let level = row + 1;
        sheet.write(row, 0, format!("Level {level}")).unwrap();
        for column in 1..COLUMNS - formula_columns {
            let number = level + u32::from(column);
            sheet
                .write_with_format(row, column, number, &grouped)
                .unwrap();
        }
        for column in COLUMNS - formula_columns..COLUMNS {
            let result = (level + 1) * u32::from(column) + level + 2;
            let formula = Formula::new(format!("=ROUND(B{level}*{column}+C{level},0)"));
            sheet
                .write(row, column, formula.set_result(result.to_string()))
                .unwrap();
        }
    }
    let notes = workbook.add_worksheet().set_name("Notes").unwrap();
    notes.write(0, 0, "One cell").unwrap();
    let path = folder.path().join("levels.xlsx");
    workbook.save(&path).unwrap();
    path
}

/// From the start of the window until it shows the workbook, with every formula calculated.
fn time_opening(path: &Path) -> f64 {
    const RUNS: usize = 5;

    let open_once = |_| {
        // It outlasts the timing, which is not of closing it.
        let mut window = None;
        time_once(|| window = Some(Window::open_workbook(path)))
    };
    median((0..RUNS).map(open_once).collect())
}

/// It loads all of the workbook, to write out the one cell of its second sheet.
fn open_in_libreoffice(path: &Path, folder: &TempDir) {
    const SECOND_SHEET: &str =
        "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,2";

    let profile = format!(
        "-env:UserInstallation=file://{}/profile",
        folder.path().display()
    );
    let mut command = Command::new("soffice");
    command.args([&profile, "--headless", "--convert-to", SECOND_SHEET]);
    let output = command.arg(path).current_dir(folder).output();
    assert!(output.expect("the peer is LibreOffice").status.success());
    fs::remove_file(folder.path().join("levels-Notes.csv")).unwrap();
}

/// A whole `export`, which also loads the session and saves it again.
fn time_saving_back(path: &Path, folder: &TempDir) -> f64 {
    let run = |line: &str| {
        let mut command = Command::new(PROGRAM);
        let output = command.args(line.split(' ')).current_dir(folder).output();
        assert!(output.unwrap().status.success(), "{line}");
    };
    let name = path.file_name().unwrap().display();
    run(&format!("import {name} --whole --into s.ron"));
    run("set s.ron Sheet1!B2 7");
    let seconds = time_once(|| run("export s.ron --write-back --in-place"));
    fs::remove_file(folder.path().join("s.ron")).unwrap();
    seconds
}
