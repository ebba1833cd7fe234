//! What has to keep up with a slider, in frames of a 60 Hz screen.

use oddsmith::Session;
use oddsmith::bench::{self, Question};
use tempfile::NamedTempFile;

use crate::peers::roster;
use crate::timing::{heading, milliseconds, once, seconds};

fn report(work: &str, seconds: f64) {
    println!(
        "| {work} | {} | {:.2} |",
        milliseconds(seconds),
        seconds * 60.0
    );
}

fn table(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

/// Every result, and the view that a panel opens on.
fn panel(work: &str, model: &str, inputs: &[(&str, &str)], view: &'static str) {
    let question = Question::new(model, inputs).unwrap();
    report(work, seconds(|| question.view(view).unwrap()));
}

/// Ten units of attack 3, each of which has to beat the next one a little more often than that one does its own.
fn unbalanced() -> Session {
    let row = |row: u32| {
        format!(
            r#"[3, "=DUEL.WIN(A{row}, A{} / 2 + 1, 3, 3)"],"#,
            row % 10 + 1
        )
    };
    let target = |row: u32| {
        let least = 0.35 + 0.04 * f64::from(row);
        format!(
            r#"(name: "{row}", of: "=Units!B{row}", least: {least}, most: {}),"#,
            least + 0.03
        )
    };
    let [rows, targets] = [
        (1..=10).map(row).collect::<String>(),
        (1..=10).map(target).collect(),
    ];
    let adjustable = r#"(of: "=Units!A1:A10", least: 1, most: 10, step: 0.05)"#;
    let sheet = format!(r#"(name: "Units", rows: [{rows}])"#);
    Session::from_ron(&format!(
        "(version: 1, targets: [{targets}], adjustable: [{adjustable}], sheets: [{sheet}])"
    ))
    .unwrap()
}

pub fn run() {
    heading(&["Work", "Time", "Frames at 60 Hz"]);
    let attackers = table("name,count,attack,hp\nSword,20,3,4");
    let defenders = table("name,count,defense,hp\nMusket,3,4,4\nPike,3,3,4\nSpear,4,2,4");
    let stacks = [
        ("attackers", path(&attackers)),
        ("defenders", path(&defenders)),
    ];
    panel(
        "`battle`: 20 against 3 + 3 + 4, all on 4 HP",
        "battle",
        &stacks,
        "progress",
    );
    let fighters = [
        ("a_hp", "10000"),
        ("b_hp", "10000"),
        ("a_damage", "80..120"),
        ("b_damage", "80..120"),
    ];
    panel(
        "`exchange`: 10,000 HP a side, hits of 80..120",
        "exchange",
        &fighters,
        "seconds",
    );
    let rows: String = (0..200)
        .map(|class| {
            format!(
                "\nC{class},{},W{},A{}",
                0.8 + f64::from(class) / 400.0,
                class / 50,
                class / 70
            )
        })
        .collect();
    let classes = table(&format!("name,offset,weapon,armor{rows}"));
    panel(
        "`classes`: 200 of them",
        "classes",
        &[("classes", path(&classes))],
        "fight_times",
    );
    panel(
        "`matchups`: 93 units, all different",
        "matchups",
        &[("units", path(&roster(93)))],
        "matrix",
    );
    let thousand = roster(1000);
    panel(
        "`matchups`: 1,000 units, with ranking and heat map",
        "matchups",
        &[("units", path(&thousand))],
        "matrix",
    );
    let question = Question::new("matchups", &[("units", path(&thousand))]).unwrap();
    report("Their equilibrium", once(|| question.view("mix").unwrap()));

    let (duel, values) = (
        Question::new("duel", &[]).unwrap(),
        Vec::from_iter((1..=100).map(f64::from)),
    );
    report(
        "A 100 × 100 sweep of a duel",
        seconds(|| duel.sweep(["attack", "defense"], &values).unwrap()),
    );
    let session = unbalanced();
    report(
        "Tuning 10 stats until 10 targets are met",
        once(|| assert_eq!(bench::tune(&session).unwrap(), 0)),
    );
}
