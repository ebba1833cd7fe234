//! The grid's tools: formats, comments, hiding, freezing, replacing, special pastes and totals.

use egui::{Key, Modifiers, vec2};

use crate::driver::{CTRL, Window};

const SESSION: &str = r#"(version: 2, sheets: [
    (name: "Units", rows: [
        ["name", "hp", "gold"],
        ["Orc", 30, 1234567],
        ["Orc chief", 50, "=C2*200"],
        ["Imp", 10, 5],
    ]),
    (name: "Maps", rows: [["Orc camp"]]),
])"#;

fn window() -> Window {
    let mut window = Window::with_session(SESSION);
    window.press(CTRL, Key::Num2);
    window
}

#[track_caller]
fn assert_saves(window: &Window, words: &str) {
    assert!(window.ron().contains(words), "{}", window.ron());
}

#[test]
fn several_ranges_are_made_bold_coloured_and_cleared_at_once() {
    let mut window = window();
    let start = window.ron();
    window.click("B2");
    window.click_holding(CTRL, "C4");
    window.press(CTRL, Key::B);
    window.menu(&["Format", "Fill colour: red"]);
    window.menu(&["Format", "Align", "Centre"]);
    for cell in ["B2", "C4"] {
        let style = r#"(bold: true, fill: "FFC7CE", align: Center)"#;
        assert_saves(&window, &format!(r#""{cell}": {style}"#));
    }

    window.menu(&["Format", "Clear formats"]);
    assert_eq!(window.ron(), start);
    window.key(Key::Delete);
    assert_eq!(
        window.cells(["B2", "B3", "C2", "C4"]),
        ["", "50", "1234567", ""]
    );
}

#[test]
fn numbers_are_shown_in_wan_and_yi_or_by_a_typed_code() {
    let mut window = window();
    window.select("C2", "C4");
    window.menu(&["Format", "Number format", "万 or 亿, by size"]);
    assert_eq!(window.cells(["C2", "C3", "C4"]), ["123.5万", "2.47亿", "5"]);

    window.click("B2");
    window.menu(&["Format", "Number format", "Custom…"]);
    window.enter("Number format", r#"0.0" HP""#);
    assert_eq!(window.value("B2"), "30.0 HP");
    assert_eq!(window.formula("B2"), "30");
}

#[test]
fn a_comment_is_written_and_read_by_pointing() {
    let mut window = window();
    window.click("B3");
    window.press(Modifiers::SHIFT, Key::F2);
    window.type_text("太肉了");
    window.press(CTRL, Key::Enter);
    assert!(!window.shows("太肉了"));

    window.send(egui::Event::PointerMoved(window.center_of("B3")));
    window.pause();
    window.assert_shows("太肉了");
    assert_eq!(window.value("B3"), "50");
}

#[test]
fn hidden_rows_and_columns_are_stepped_over_and_come_back() {
    let mut window = window();
    for hide in ["Hide rows", "Hide columns"] {
        window.click(if window.has("B2") { "B2" } else { "B3" });
        window.menu(&["Format", "Hide, freeze and fit", hide]);
    }
    assert!(!window.has("A2") && !window.has("B1"));

    window.click("A1");
    window.key(Key::ArrowDown);
    window.key(Key::ArrowRight);
    assert_eq!(window.value("Formula bar"), "=C2*200");

    for unhide in ["Unhide rows", "Unhide columns"] {
        window.menu(&["Format", "Hide, freeze and fit", unhide]);
    }
    assert_eq!(window.value("B2"), "30");
}

#[test]
fn frozen_rows_stay_in_view_and_their_cells_keep_their_size() {
    let mut window = window();
    window.click("C3");
    window.menu(&[
        "Format",
        "Hide, freeze and fit",
        "Freeze above and left of this cell",
    ]);
    window.click("A1");
    let handle = window.find("A1").rect().right_bottom();
    window.drag(&[handle, window.center_of("A2")]);
    assert_eq!(window.cells(["A2", "A3"]), ["name", "Orc chief"]);

    window.click("C3");
    window.key(Key::PageDown);
    window.key(Key::PageDown);
    assert!(window.has("B2") && !window.has("B3"));
}

#[test]
fn words_are_replaced_on_one_sheet_or_on_all_in_one_step() {
    let mut window = window();
    window.click("A1");
    window.press(CTRL, Key::H);
    window.type_text("orc");
    window.type_into("Replace with", "=Ork");
    window.click("Whole cell");
    window.click("Replace all");
    assert_eq!(window.cells(["A2", "A3"]), ["=Ork", "Orc chief"]);

    window.click("Whole cell");
    window.click("All sheets");
    window.click("Replace all");
    window.assert_shows("Replaced in 2 cells");
    assert_saves(&window, r#"["'=Ork camp"]"#);

    window.menu(&["Close", "Edit", "Undo"]);
    assert_eq!(window.cells(["A2", "A3"]), ["=Ork", "Orc chief"]);
}

#[test]
fn a_block_is_pasted_transposed_or_as_its_formats_alone() {
    let mut window = window();
    window.select("B2", "C3");
    window.menu(&["Format", "Number format", "Percentage (12.5%)"]);
    window.menu(&["Edit", "Copy"]);

    window.click("E6");
    window.menu(&["Edit", "Paste special", "Paste transposed"]);
    assert_eq!(window.cells(["E6", "F6"]), ["3000.0%", "5000.0%"]);
    assert_eq!(window.formula("F7"), "=E7*200");

    window.click("B4");
    window.menu(&["Edit", "Paste special", "Paste formats"]);
    assert_eq!(window.cells(["B4", "B5"]), ["1000.0%", ""]);
}

#[test]
fn auto_sum_offers_the_numbers_above_or_totals_a_selection() {
    let mut window = window();
    window.click("B5");
    window.press(Modifiers::ALT, Key::Equals);
    window.key(Key::Enter);
    assert_eq!(window.formula("B5"), "=SUM(B2:B4)");

    window.select("B4", "C4");
    window.press(Modifiers::ALT, Key::Equals);
    assert_eq!(window.value("D4"), "15");
}

#[test]
fn select_all_leaves_one_value_to_tick() {
    let mut window = window();
    let heading = window.find("A1").rect().right_top() - vec2(12.0, 12.0);
    window.click_at(heading);
    window.menu(&["(Select all)", "Imp"]);
    window.key(Key::Escape);
    assert!(window.has("A4") && !window.has("A2") && !window.has("A3"));
}

#[test]
fn the_handle_is_caught_from_beside_it_and_continues_words() {
    let mut window = window();
    window.click("E1");
    window.paste("第08关\t周六");
    let beside_handle = window.find("F1").rect().right_bottom() + vec2(5.0, 5.0);
    window.drag(&[beside_handle, window.center_of("F3")]);
    assert_eq!(window.cells(["E3", "F2", "F3"]), ["第10关", "周日", "周一"]);
}

#[test]
fn the_formula_bar_grows_for_a_long_formula() {
    let mut window = window();
    let one_line = window.find("Formula bar").rect().height();
    window.type_in_cell("E1", &format!("=0{}", " + Units!$B$2".repeat(25)));
    window.click("E1");
    window.pause();
    assert!(window.find("Formula bar").rect().height() > 1.5 * one_line);
}

#[test]
fn a_panels_table_sorts_by_a_click_on_its_heading() {
    let mut window = Window::with_session(crate::driver::DUEL);
    window.click("Table");
    let is_ascending = |window: &Window| window.place_of("6.4%").y < window.place_of("25.92%").y;
    window.click_at(window.place_of("Chance"));
    assert!(is_ascending(&window));
    window.click_at(window.place_of("Chance ↑"));
    assert!(!is_ascending(&window));
}
