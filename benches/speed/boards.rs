//! A board of twelve tiles against one panel, and a board with a slow tile against one without.

use crate::driver::{Window, session_file};
use crate::markdown::{milliseconds, print_heading, print_row, verdict};

/// The first slider of the panel and of the board is the same cell, on which every tile depends.
const PANELS: &str = r#"
    (name: "Boss", model: "kill", inputs: {"hp": "=S!B2", "max_hit": 100, "hits": 20}),
    (name: "Brawl", model: "exchange", inputs: {"a_hp": "=S!B2", "a_damage": "4d20", "b_hp": 900, "b_damage": "4d20"}),
    (name: "Slow", model: "kill", inputs: {"hp": "=S!B2*600", "damage": "1000d1000", "hits": 1}),
"#;

const ELEVEN_TILES: [&str; 11] = [
    r#"Headline(of: "=PANEL(\"Boss\", \"chance\")")"#,
    r#"View(panel: "Boss", view: "hp_lost")"#,
    r#"View(panel: "Boss", view: "total_damage")"#,
    r#"View(panel: "Boss", view: "hits_to_kill")"#,
    r#"View(panel: "Boss", view: "map")"#,
    r#"View(panel: "Brawl", view: "seconds")"#,
    r#"View(panel: "Brawl", view: "hp_over_time")"#,
    r#"Sweep(of: "=PANEL(\"Boss\", \"chance\")", over: ["=PANEL(\"Boss\", \"hits\")"])"#,
    r#"Columns(kind: Line, x: "=S!A:A", y: ["=S!B:B"])"#,
    r#"Range(of: "=S!A1:B20")"#,
    "Targets",
];
const QUICK_TILE: &str = r#"View(panel: "Brawl", view: "hp_lost")"#;
const SLOW_TILE: &str = r#"View(panel: "Slow", view: "hp_lost")"#;

/// Only the first tile says this.
const OF_FIRST_TILE: &str = " points (";

pub fn run() {
    let panel = open(&session("")).time_drag();
    print_heading(&[
        "In view",
        "Frame in a drag",
        "Ratio",
        "Goal",
        "Frames with a new headline",
    ]);
    print_row(&["One panel", &milliseconds(panel), "", "", ""]);

    for (name, twelfth) in [
        ("Twelve tiles", QUICK_TILE),
        ("Twelve tiles, one slow", SLOW_TILE),
    ] {
        let session = session(&board(twelfth));
        let frame = open(&session).time_drag();
        let fresh = open(&session).share_of_changes_in_a_drag(OF_FIRST_TILE);
        print_row(&[
            name,
            &milliseconds(frame),
            &format!("{:.1}×", frame / panel),
            &verdict("3×", frame <= 3.0 * panel),
            &format!("{:.0}%", 100.0 * fresh),
        ]);
    }
}

fn open(session: &str) -> Window {
    Window::open(session_file(session).path())
}

/// Three rows of four, which all show at once.
fn board(twelfth: &str) -> String {
    let tiles: Vec<String> = (ELEVEN_TILES.iter().chain([&twelfth]))
        .map(|subject| format!("(show: {subject})"))
        .collect();
    let rows: Vec<String> = (tiles.chunks(4))
        .map(|tiles| format!("(tiles: [{}])", tiles.join(", ")))
        .collect();
    let pin = r#"(of: "=S!B2", from: 600, to: 1400, step: 10)"#;
    format!(
        r#"(name: "Board", pins: [{pin}], rows: [{}])"#,
        rows.join(", ")
    )
}

fn session(board: &str) -> String {
    let levels: String = (2..=60)
        .map(|level| format!(r#"[{level}, "=B{level}*1.05"], "#))
        .collect();
    // The sidebar works out every panel's headline, so the slow one is there only if it is shown.
    let has_slow_tile = board.contains(SLOW_TILE);
    let is_wanted = |line: &&str| has_slow_tile || !line.contains("Slow");
    let panels: String = PANELS.lines().filter(is_wanted).collect();
    format!(
        r#"(version: 2, panels: [{panels}], boards: [{board}],
            targets: [(name: "Likely", of: "=PANEL(\"Boss\", \"chance\")", least: 0.9)],
            sheets: [(name: "S", rows: [["level", "hp"], [1, 800], {levels}])])"#
    )
}
