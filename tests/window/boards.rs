//! Boards: pinning, adding and arranging tiles, and what one drag does to them all.

use egui::{Key, Pos2, vec2};

use crate::driver::{CTRL, DUEL, SESSION_FILE, Window};

/// One hit of 0 to 9 against the HP in B2.
const BOSS: &str = r#"(version: 2,
    panels: [(name: "Boss", model: "kill", inputs: {"hp": "=S!B2", "max_hit": 9, "hits": 1})],
    boards: [(name: "Act one", pins: [(of: "=S!B2", from: 1, to: 9, step: 1)], rows: [
        (tiles: [(show: Headline(of: "=PANEL(\"Boss\", \"chance\")"), title: "Odds"),
                 (show: Range(of: "=S!A1:C3"), title: "Table")]),
        (tiles: [(show: Targets)])])],
    targets: [(name: "Likely", of: "=PANEL(\"Boss\", \"chance\")", least: 0.6)],
    sheets: [(name: "S", rows: [["name", "hp", "double"], ["Orc", 3, "=B2*2"], ["Elf", 2, "=B3*2"]])])"#;

/// The lines of the session's file that hold a tile.
fn tiles(window: &Window) -> Vec<String> {
    let ron = window.ron();
    let lines = ron
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("(show:"));
    lines.map(str::to_owned).collect()
}

/// Just past a tile's right edge, level with its title.
fn right_of(window: &Window, title: &str) -> Pos2 {
    window
        .find(&format!("{title}: Close"))
        .rect()
        .right_center()
        + vec2(15.0, 0.0)
}

#[test]
fn one_drag_moves_every_tile_against_how_it_stood() {
    let mut window = Window::with_session(BOSS);
    window.assert_shows("70%");
    window.assert_shows("on target");

    window.drag_slider_to_end("Orc · hp slider");
    for words in [
        "−60 points (Before: 70.0%)",
        "off target",
        "6 → 18",
        "Before: 70",
    ] {
        window.assert_shows(words);
    }

    window.click("Compare from here");
    assert!(!window.shows("→"));
    window.press(CTRL, Key::Z);
    assert_eq!(window.value("Orc · hp"), "3");
}

#[test]
fn a_tiles_table_stands_under_its_title() {
    let window = Window::with_session(BOSS);
    let title = window.find("Table: Close").rect();
    assert!(window.place_of("double").y > title.bottom());
}

#[test]
fn goal_seek_on_a_board_names_the_pin_that_it_changes() {
    let mut window = Window::with_session(BOSS);
    window.press(CTRL, Key::G);
    window.wait_for("gives");
    assert_eq!(window.value("By changing"), "Orc · hp");
}

#[test]
fn a_pin_whose_cell_is_gone_says_so() {
    let window = Window::with_session(&BOSS.replace(r#"(of: "=S!B2""#, r#"(of: "=#REF!""#));
    window.assert_shows("cell or input has been deleted");
}

#[test]
fn a_baseline_takes_the_place_of_how_things_stood_and_goes_into_the_report() {
    let mut window = Window::with_session(BOSS);
    window.enter("Orc · hp", "4");
    window.press(CTRL, Key::J);
    window.enter("Orc · hp", "5");
    window.assert_shows("−10 points (Baseline: 60.0%)");

    window.menu(&["File", "Save a report…"]);
    window.choose_path(&window.path("report.html"));
    window.wait_for("Saved");
    let report = window.read_file("report.html");
    for words in [
        "<h2>Act one</h2>",
        "Orc · hp: 5",
        "(Baseline: 60.0%)",
        "8 → 10",
    ] {
        assert!(report.contains(words), "{words}");
    }
}

#[test]
fn a_panel_sends_its_input_and_its_charts_to_a_board_that_is_saved() {
    let mut window = Window::with_session(DUEL);
    window.click("Add to board");
    window.assert_shows("Pinned");
    window.click("Fight");
    window.right_click("Attack");
    window.click("Pin to the board");
    window.click("Sweep");
    window.click("Add to board");
    window.assert_shows("Added to the board “Board”");

    window.press(CTRL, Key::S);
    assert!(window.read_file(SESSION_FILE).contains("Sweep(of:"));
    let mut window = window.reopen();
    assert_eq!(tiles(&window).len(), 2);
    window.enter("Fight · Attack", "2");
    window.assert_shows("50.0%");
}

#[test]
fn selected_cells_become_sliders_charts_and_ranges() {
    let mut window = Window::with_session(BOSS);
    window.click("S");
    window.click("B3");
    window.menu(&["Sheet", "Board", "Pin as sliders"]);
    assert_eq!(window.value("Elf · hp"), "2");

    window.click("C2");
    window.menu(&["Sheet", "Board", "Chart these columns"]);
    let chart = r#"(show: Columns(kind: Bar, x: "=S!A1:A3", y: ["=S!C1:C3"])),"#;
    assert_eq!(tiles(&window).last().unwrap(), chart);

    window.click("A2");
    window.menu(&["Sheet", "Board", "Chart these columns"]);
    window.assert_shows("hold no numbers");
    window.menu(&["Sheet", "Board", "Pin as sliders"]);
    assert_eq!(window.ron().matches("(of: \"=S!B").count(), 2);
}

#[test]
fn tiles_are_dragged_resized_and_closed_and_undo_leads_back() {
    let mut window = Window::with_session(BOSS);
    let start = window.ron();

    let gap = right_of(&window, "Odds");
    window.drag(&[gap, gap - vec2(100.0, 0.0), gap - vec2(240.0, 0.0)]);
    assert!(
        tiles(&window)[0].ends_with("width: 0.5),"),
        "{:?}",
        tiles(&window)
    );

    let edge = window.center_of("Targets: Close") - vec2(200.0, 21.0);
    window.drag(&[edge, edge + vec2(0.0, 50.0), edge + vec2(0.0, 100.0)]);
    assert!(window.ron().contains("height: 1.2"), "{}", window.ron());

    let title = window.center_of("Targets: Close") - vec2(200.0, 0.0);
    let left_of_table = right_of(&window, "Odds") + vec2(60.0, 200.0);
    window.drag(&[title, title - vec2(0.0, 40.0), left_of_table]);
    assert_eq!(tiles(&window)[1], "(show: Targets),");
    assert_eq!(window.ron().matches("height:").count(), 1);

    window.click("Odds: Close");
    assert_eq!(tiles(&window).len(), 2);
    for _ in 0..4 {
        window.press(CTRL, Key::Z);
    }
    assert_eq!(window.ron(), start);
}

#[test]
fn a_pin_takes_new_ends_and_refuses_what_is_no_range() {
    let mut window = Window::with_session(BOSS);
    window.click_at(window.place_of("Orc · hp"));
    window.enter("Step", "0");
    window.assert_shows("a step above 0");
    window.enter("From", "20");
    assert_eq!(window.value("To"), "28");
    window.enter("From", "2");
    window.enter("To", "6");
    window.key(Key::Escape);
    window.drag_slider_to_end("Orc · hp slider");
    assert_eq!(window.value("Orc · hp"), "6");

    window.enter("Orc · hp", "lots");
    window.assert_shows("“lots” is not a number");
    assert_eq!(window.value("Orc · hp"), "6");
}

#[test]
fn a_new_board_starts_with_the_panel_in_view_and_can_be_deleted() {
    let mut window = Window::with_session(DUEL);
    window.click("+ Add board");
    assert_eq!(
        tiles(&window),
        [r#"(show: View(panel: "Fight", view: "outcomes")),"#]
    );
    assert!(window.has("Fight · Attack slider"));

    window.menu(&["+ Add a tile…", "Fight", "Headline", "Attacker wins"]);
    assert_eq!(tiles(&window).len(), 2);
    window.right_click("Board");
    window.click("Delete board");
    assert!(window.has("Attack slider"));
}

#[test]
fn the_click_that_closes_a_menu_moves_no_slider() {
    let mut window = Window::with_session(BOSS);
    let end_of_rail = window
        .find("Orc · hp slider")
        .rect()
        .lerp_inside([0.9, 0.5]);
    window.click("Odds: Options");
    window.click_at(end_of_rail);
    assert_eq!(window.value("Orc · hp"), "3");
    window.pause();
    window.click_at(end_of_rail);
    assert_eq!(window.value("Orc · hp"), "8");
}

#[test]
fn a_headline_is_swept_over_a_pin() {
    let mut window = Window::with_session(BOSS);
    window.menu(&["Odds: Options", "Sweep over", "Orc · hp"]);
    assert!(
        tiles(&window)
            .last()
            .unwrap()
            .contains(r#"over: ["=S!B2"]"#)
    );
}

#[test]
fn rules_that_give_only_a_chance_show_that_on_a_new_board() {
    let mut window = Window::with_session(
        r#"(version: 2, rules: [(name: "six", lines: ["input need = 6", "roll = d6", "result win = roll >= need"])],
            panels: [(name: "Six", model: "six")])"#,
    );
    window.click("+ Add board");
    window.enter("Six · need", "4");
    window.assert_shows("16.7% → 50.0%");
    assert!(!window.shows("does not have this chart"));
}
