//! How the cost of a sheet grows with its size.

use oddsmith::Session;
use oddsmith::bench::{self, Live};

use crate::timing::{heading, milliseconds, seconds, verdict};

/// A session with a sheet of ten columns, and a duel to drag.
pub fn session_text(rows: u32) -> String {
    let rows: String = (0..rows)
        .map(|row| format!("[\"unit {row}\", {}],\n", numbers(row)))
        .collect();
    format!(
        r#"(version: 1, panels: [(name: "Duel", model: "duel")], sheets: [(name: "Units", rows: [{rows}])])"#
    )
}

fn numbers(row: u32) -> String {
    (1..10)
        .map(|column| (row * column % 997).to_string())
        .collect::<Vec<_>>()
        .join(",")
}

/// `work` takes a number of rows and gives seconds.
fn tenfold(name: &str, work: impl Fn(u32) -> f64) {
    let (small, large) = (work(10_000), work(100_000));
    let [ratio, goal] = [
        format!("{:.1}×", large / small),
        verdict("linear (under 15×)", large < 15.0 * small),
    ];
    let [small, large] = [small, large].map(milliseconds);
    println!("| {name} a million cells, against 100,000 | {large} | {small} | {ratio} | {goal} |");
}

fn one_edit() {
    let rows: String = (1..=10_000)
        .map(|row| format!(r#"[{row}, "=A{row} * 2 + SQRT(A{row})"],"#))
        .collect();
    let session = Session::from_ron(&format!(
        r#"(version: 1, sheets: [(name: "S", rows: [{rows}])])"#
    ))
    .unwrap();
    let (all, mut live, mut typed) = (seconds(|| Live::new(&session)), Live::new(&session), 10);
    let one = seconds(|| {
        typed += 1;
        assert_eq!(live.edit(&typed.to_string()), Some(1));
    });
    let (ratio, goal) = (
        format!("1/{:.0}", all / one),
        verdict("under 1/20", one * 20.0 < all),
    );
    let [one, all] = [one, all].map(milliseconds);
    println!(
        "| One edit among 10,000 formulas, against them all | {one} | {all} | {ratio} | {goal} |"
    );
}

pub fn run() {
    heading(&["Work", "Time", "Against", "Ratio", "Goal"]);
    one_edit();
    tenfold("Loading", |rows| {
        let text = session_text(rows);
        seconds(|| Session::from_ron(&text).unwrap())
    });
    tenfold("Saving", |rows| {
        let session = Session::from_ron(&session_text(rows)).unwrap();
        seconds(|| session.to_ron())
    });
    tenfold("Importing", |rows| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text: String = (0..rows)
            .map(|row| format!("unit {row},{}\n", numbers(row)))
            .collect();
        std::fs::write(&file, format!("name,a,b,c,d,e,f,g,h,i\n{text}")).unwrap();
        seconds(|| assert_eq!(bench::import(file.path()).unwrap(), rows as usize + 1))
    });
}
