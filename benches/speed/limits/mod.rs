//! Each stated limit from both sides, in a process that may take a minute and 4 GB.

mod texts;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rust_xlsxwriter::{Formula, Workbook};

use crate::PROGRAM;
use crate::markdown::{milliseconds, print_heading, print_row};

/// The exit codes.
const SUCCESS: i32 = 0;
const BAD_INPUT: i32 = 2;

const EMPTY_SESSION: &str = "(version: 1)";

struct Limit {
    name: &'static str,
    /// The largest size that is answered in full.
    most: u64,
    past: Past,
    /// Gives the arguments that ask for a size, and writes the files that they name to the folder.
    prepare: fn(u64, &Path) -> String,
}

/// What becomes of a size past the limit.
enum Past {
    /// It is answered, with an error bound.
    Bounded,
    Refused,
}

const LIMITS: &[Limit] = &[
    Limit {
        name: "Outcomes in a distribution",
        most: 100_000,
        past: Past::Bounded,
        prepare: |damage, _| format!("calc kill --hp 5000000 --hits 100 --max-hit {damage}"),
    },
    Limit {
        name: "`hits`",
        most: 100_000,
        past: Past::Refused,
        prepare: |hits, _| format!("calc kill --hp 5000000 --hits {hits}"),
    },
    Limit {
        name: "HP in `kill`",
        most: 1_000_000_000_000_000,
        past: Past::Refused,
        prepare: |hp, _| format!("calc kill --hp {hp}"),
    },
    Limit {
        name: "Damage of a hit",
        most: 10_000_000_000_000,
        past: Past::Refused,
        prepare: |damage, _| format!("calc kill --max-hit {damage}"),
    },
    Limit {
        name: "HP in `duel`",
        most: 1_000_000,
        past: Past::Refused,
        prepare: |hp, _| format!("calc duel --attacker-hp {hp} --defender-hp {hp}"),
    },
    Limit {
        name: "HP in `retreat`",
        most: 1_000_000,
        past: Past::Refused,
        prepare: |hp, _| format!("calc retreat --attacker-hp {hp} --defender-hp {hp}"),
    },
    Limit {
        name: "Shots in `bombard`",
        most: 10_000,
        past: Past::Refused,
        prepare: |guns, _| format!("calc bombard --target-hp 1000000 --rof 1000 --guns {guns}"),
    },
    Limit {
        name: "Blows in `exchange`",
        most: 999_999,
        past: Past::Refused,
        prepare: exchange_of_seconds,
    },
    Limit {
        name: "Units in `battle`",
        most: 500,
        past: Past::Refused,
        prepare: battle_of_units,
    },
    Limit {
        name: "Units in `matchups`",
        most: 2000,
        past: Past::Refused,
        prepare: matchups_of_units,
    },
    Limit {
        name: "Cells",
        most: 500_000,
        past: Past::Refused,
        prepare: import_of_ten_cell_rows,
    },
    Limit {
        name: "Rows",
        most: 1 << 20,
        past: Past::Refused,
        prepare: import_of_rows,
    },
    Limit {
        name: "Columns",
        most: 1 << 14,
        past: Past::Refused,
        prepare: import_of_columns,
    },
    Limit {
        name: "Cells that a formula spills",
        most: 100_000,
        past: Past::Refused,
        prepare: spill_of_cells,
    },
    Limit {
        name: "Formulas of a workbook",
        most: 1_000_000,
        past: Past::Refused,
        prepare: workbook_of_formulas,
    },
    Limit {
        name: "Sheets of a workbook",
        most: 1000,
        past: Past::Refused,
        prepare: workbook_of_sheets,
    },
    Limit {
        name: "Bytes of a file",
        most: 256 << 20,
        past: Past::Refused,
        prepare: session_of_bytes,
    },
];

pub fn run() {
    print_heading(&["Limit", "At it", "One past it"]);
    for limit in LIMITS.iter().chain(texts::LIMITS) {
        let at = limit.time(limit.most, SUCCESS);
        let past = limit.time(limit.most + 1, limit.past.exit_code());
        print_row(&[
            limit.name,
            &milliseconds(at),
            &format!("{}, {}", milliseconds(past), limit.past.words()),
        ]);
    }
}

impl Limit {
    /// The seconds of the whole command for this size, which must exit with this code.
    fn time(&self, size: u64, exit_code: i32) -> f64 {
        let folder = tempfile::tempdir().unwrap();
        let arguments = (self.prepare)(size, folder.path());
        let script = format!("ulimit -v 4000000; timeout 60 \"$0\" {arguments} >/dev/null");
        let mut command = Command::new("sh");
        command.args(["-c", &script, PROGRAM]).current_dir(&folder);

        let start = Instant::now();
        let output = command.output().unwrap();
        let seconds = start.elapsed().as_secs_f64();

        let name = self.name;
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(
            output.status.code(),
            Some(exit_code),
            "{name}, {size}: {error}"
        );
        seconds
    }
}

impl Past {
    fn exit_code(&self) -> i32 {
        match self {
            Self::Bounded => SUCCESS,
            Self::Refused => BAD_INPUT,
        }
    }

    fn words(&self) -> &'static str {
        match self {
            Self::Bounded => "with a bound",
            Self::Refused => "refused",
        }
    }
}

fn exchange_of_seconds(seconds: u64, _folder: &Path) -> String {
    format!("calc exchange --a-hp 3000000 --b-hp 3000000 --a-interval 1 --duration {seconds}")
}

fn battle_of_units(units: u64, folder: &Path) -> String {
    let attackers = format!("name,count,attack,hp\nA,{units},3,3");
    fs::write(folder.join("a.csv"), attackers).unwrap();
    fs::write(folder.join("d.csv"), "name,count,defense,hp\nD,5,2,3").unwrap();
    "calc battle --attackers a.csv --defenders d.csv".to_owned()
}

fn matchups_of_units(units: u64, folder: &Path) -> String {
    let mut roster = "name,attack,defense".to_owned();
    for unit in 0..units {
        // No two units have the same attack or defense.
        let attack = unit + 1;
        let defense = unit * 911 % 2003 + 1;
        roster += &format!("\nU{unit},{attack},{defense}");
    }
    fs::write(folder.join("u.csv"), roster).unwrap();
    "calc matchups --units u.csv".to_owned()
}

fn import_of_ten_cell_rows(rows: u64, folder: &Path) -> String {
    let table = numbered_table("a,b,c,d,e,f,g,h,i,j", "1,2,3,4,5,6,7,8,9", rows);
    import_of(&table, folder)
}

fn import_of_rows(rows: u64, folder: &Path) -> String {
    import_of(&numbered_table("a,b", "1", rows), folder)
}

fn import_of_columns(columns: u64, folder: &Path) -> String {
    let headers: Vec<_> = (0..columns).map(|column| format!("c{column}")).collect();
    import_of(&headers.join(","), folder)
}

/// The header counts as one of the rows. Each other has its number, and then these cells.
fn numbered_table(header: &str, cells: &str, rows: u64) -> String {
    let mut table = header.to_owned();
    for row in 0..rows - 1 {
        table += &format!("\n{row},{cells}");
    }
    table
}

fn import_of(table: &str, folder: &Path) -> String {
    fs::write(folder.join("t.csv"), table).unwrap();
    "import t.csv --into s.ron".to_owned()
}

fn spill_of_cells(cells: u64, folder: &Path) -> String {
    let rows = format!(r#"[["A", "B", "C"], [1, 2, 3, "=SEQUENCE({cells})"]]"#);
    let session = format!(r#"(version: 1, sheets: [(name: "S", rows: {rows})])"#);
    fs::write(folder.join("s.ron"), session).unwrap();
    "eval --session s.ron '=SUM(S!D2#)'".to_owned()
}

fn workbook_of_formulas(formulas: u64, folder: &Path) -> String {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for index in 0..formulas {
        let row = index as u32 / 10;
        let formula = Formula::new(format!("=Z{}*2", row + 1));
        sheet.write(row, (index % 10) as u16, formula).unwrap();
    }
    import_whole(workbook, folder)
}

fn workbook_of_sheets(sheets: u64, folder: &Path) -> String {
    let mut workbook = Workbook::new();
    for _ in 0..sheets {
        workbook
            .add_worksheet()
            .write(0, 0, Formula::new("=Sheet1!B1"))
            .unwrap();
    }
    import_whole(workbook, folder)
}

fn import_whole(mut workbook: Workbook, folder: &Path) -> String {
    workbook.save(folder.join("w.xlsx")).unwrap();
    "import w.xlsx --whole --into s.ron".to_owned()
}

fn session_of_bytes(bytes: u64, folder: &Path) -> String {
    let padding = " ".repeat(bytes as usize - EMPTY_SESSION.len());
    fs::write(folder.join("s.ron"), EMPTY_SESSION.to_owned() + &padding).unwrap();
    "run s.ron".to_owned()
}
