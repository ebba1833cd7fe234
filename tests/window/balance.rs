//! The tools for balancing: goal seek, targets and Tune, baselines, sweeps and saved charts.

use egui::{Key, Modifiers};

use crate::driver::{CTRL, DUEL, Window};
use crate::picture::{Colour, Picture, WHITE};

#[test]
fn goal_seek_gives_the_edge_and_applies_the_whole_value() {
    let mut window = Window::with_example();
    window.press(CTRL, Key::G);
    window.type_text(">=80%");
    window.wait_for("3.812");
    window.assert_shows("nearest whole value that meets it is 4, at 81.66");

    window.click("Apply the whole value");
    assert_eq!(window.value("C5"), "4");
}

#[test]
fn goal_seek_asks_about_a_panel_that_was_clicked_after_a_cell() {
    let mut window = Window::with_example();
    window.click("D3");
    window.click("Sword v spear");
    window.press(CTRL, Key::G);
    window.type_text(">=80%");
    window.wait_for("3.812");
}

#[test]
fn goal_seek_opens_with_an_answer_and_a_goal_to_type_over() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, Key::G);
    window.wait_for("gives 80%");
    assert_eq!(window.value("Goal"), ">=80%");

    window.type_text("90");
    window.key(Key::Enter);
    window.wait_for("gives 90%");
    window.assert_shows("“90” is read as 90%");
    window.key(Key::Enter);
    assert_eq!(window.value("Attack"), "7");
}

#[test]
fn enter_never_rounds_a_rate_to_a_whole_number() {
    let session = r#"(version: 2, sheets: [(name: "S", formats: {"A1": "0%"}, rows: [
        [0.05, "=A1*100"],
        [1.05, "=A2*100"],
    ])])"#;
    for (cell, goal, expected) in [("A1", ">=8", "8%"), ("A2", ">=108", "1.08")] {
        let mut window = Window::with_session(session);
        window.click(cell);
        window.press(CTRL, Key::G);
        window.type_text(goal);
        window.key(Key::Enter);
        window.wait_for(&format!("{expected} gives"));
        assert_eq!(window.has("Apply the whole value"), cell == "A2");
        window.key(Key::Enter);
        assert_eq!(window.value(cell), expected);
    }
}

#[test]
fn a_new_target_is_on_the_panel_while_a_typed_number_is_selected() {
    let mut window = Window::with_example();
    window.click("C5");
    window.click("+ Add target…");
    window.enter("Goal", ">=71%");
    assert!(window.ron().contains(r#"\"win\")", least: 0.71"#));
}

#[test]
fn goal_seek_changes_the_input_last_touched_within_a_range() {
    let mut window = Window::with_session(DUEL);
    window.enter("Defense", "3");
    window.press(CTRL, Key::G);
    window.type_text("20");
    window.wait_for("Defense 6.1");

    window.type_into("Within", "1..5");
    window.wait_for("with Defense at 5");
}

#[test]
fn a_new_elixir_panel_starts_with_every_cost_worth_its_price() {
    let bare = r#"(version: 1, panels: [(name: "Old", model: "elixir")])"#;
    let mut window = Window::with_session(bare);
    window.assert_shows("does not beat its price");
    window.menu(&["+ Add panel…", "Cost curve for cards"]);
    assert_eq!(window.value("DPS ratio"), "10");
    assert!(!window.shows("does not beat its price"));
}

#[test]
fn goal_seek_runs_down_the_selected_rows() {
    let session = r#"(version: 1, sheets: [(name: "S", rows: [
        ["hit", "hp", "dies"],
        [100, 1, "=KILL.CHANCE(INT(B2),A2,20)"],
        [9, 1, "=KILL.CHANCE(B3,A3,1)"],
    ])])"#;
    let mut window = Window::with_session(session);
    window.select("B2", "B3");
    window.press(CTRL, Key::G);
    window.click("Make");
    window.enter("Formula", "C2");
    window.type_into("Goal", ">=50%");
    window.wait_for("9 · hp");

    window.click("Apply the whole value");
    assert_eq!(window.cells(["B2", "B3"]), ["1000", "5"]);
}

#[test]
fn the_keyboard_alone_reaches_goal_seek_through_its_menu() {
    let mut window = Window::with_session(DUEL);
    window.press(Modifiers::ALT, Key::B);
    window.key(Key::Enter);
    window.type_text("50%");
    window.wait_for("Attack 2 gives 50%");
}

#[test]
fn a_missed_target_is_tuned_in_one_undo_step() {
    let mut window = Window::with_session(DUEL);
    window.click("+ Add target…");
    window.enter("Goal", "80%..90%");

    window.press(CTRL, Key::T);
    window.menu(&["+ Add what may change…", "Attack"]);
    window.wait_for("Attack: 3 → 4.2");
    assert_eq!(window.value("Attack"), "3");

    window.click("Apply");
    assert_eq!(window.value("Attack"), "4.2");

    window.press(CTRL, Key::Z);
    assert_eq!(window.value("Attack"), "3");
}

#[test]
fn a_longer_search_settles_what_tune_gave_up_on() {
    let mut window = Window::with_session(
        r#"(
            version: 1,
            sheets: [(name: "S", rows: [[1, 1]])],
            targets: [(name: "far", of: "=S!A1+S!B1", least: 500)],
            adjustable: [(of: "=S!A1:B1", least: 1, most: 72, step: 1)],
        )"#,
    );
    window.press(CTRL, Key::T);
    window.wait_for("There may be one");
    window.click("Search longer");
    window.wait_for("Every combination was tried");
    assert!(!window.shows("Search longer"));
}

#[test]
fn a_baseline_shows_what_changed_as_patch_notes() {
    let mut window = Window::with_example();
    window.press(CTRL, Key::J);
    window.enter("Attack", "4");
    window.assert_shows("+11.2 points on baseline");

    window.menu(&["Balance", "List changes…"]);
    window.wait_for("- attack: 3 → 4");

    window.click("Copy");
    let notes = &window.clipboard;
    assert!(
        notes.contains("Swordsman\n- attack: 3 → 4\n- beats spear: 70.4% → 81.7%"),
        "{notes}"
    );
}

#[test]
fn a_click_moves_along_a_sweep_and_opens_a_matchup() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["Sweep", "and", "Defense"]);
    window.click_at(window.center_of("Attacker wins"));
    window.assert_shows("Attack 10 with 3 HP beats defense 10");

    window.menu(&["+ Add panel…", "Matchups"]);
    let heat_map = window.find("Each row against each column; click one to open it");
    let top_right = heat_map.rect().lerp_inside([0.95, 0.05]);
    window.click_at(top_right);
    window.assert_shows("Knight – Warrior");
    window.assert_shows("Attack 4 with 3 HP beats defense 1");

    window.enter("Attack", "5");
    assert_eq!(window.value("C6"), "5");
}

const ATTACKER_BLUE: Colour = 0x3973DA;
const DEFENDER_ORANGE: Colour = 0xD9822B;

/// One way in which a duel ends, and so one bar of its chart.
struct Ending {
    colour: Colour,
    chance: f64,
}

/// Reads the numbers that were copied from a duel's chart.
fn endings(table: &str) -> Vec<Ending> {
    let mut endings = Vec::new();
    for line in table.lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        let [winner, _hp_left, chance, ..] = cells[..] else {
            panic!("too few columns in {line}");
        };
        let colour = match winner {
            "Attacker wins" => ATTACKER_BLUE,
            "Defender wins" => DEFENDER_ORANGE,
            _ => panic!("no winner in {line}"),
        };
        let chance = chance.parse().unwrap();
        endings.push(Ending { colour, chance });
    }
    endings
}

#[test]
fn a_chart_is_saved_as_a_picture() {
    const CHART_MENU: &str = "Numbers behind “How the fight ends”";
    /// A bar's top row is blended with the page, in this bar and in the one that sets the scale.
    const SLACK_IN_PIXELS: f64 = 2.0;

    let mut window = Window::with_session(DUEL);
    window.menu(&[CHART_MENU, "Copy the numbers"]);
    let endings = endings(&window.clipboard);
    assert_eq!(endings.len(), 6, "either unit wins with 1, 2 or 3 HP left");

    window.menu(&[CHART_MENU, "Save as a picture…"]);
    window.choose_path(&window.path("chart"));
    let picture = Picture::open(&window.path("chart.png"));
    assert_eq!(picture.width(), 1280);
    assert_eq!(picture.height(), 720);
    assert_eq!(picture.corners(), [WHITE; 4]);
    assert!(picture.share_of(WHITE) > 0.5);

    let bars = picture.bars(&[ATTACKER_BLUE, DEFENDER_ORANGE]);
    assert_eq!(bars.len(), endings.len());
    let tallest = bars.iter().map(|bar| bar.height).fold(0.0, f64::max);
    let likeliest = endings
        .iter()
        .map(|ending| ending.chance)
        .fold(0.0, f64::max);
    assert!(
        tallest > picture.height() as f64 / 2.0,
        "the bars are squashed"
    );

    for (bar, ending) in bars.iter().zip(&endings) {
        assert_eq!(bar.colour, ending.colour);
        let expected = tallest * ending.chance / likeliest;
        assert!(
            (bar.height - expected).abs() <= SLACK_IN_PIXELS,
            "the bar of chance {} is {} pixels high, not {expected:.1}",
            ending.chance,
            bar.height
        );
    }
}
