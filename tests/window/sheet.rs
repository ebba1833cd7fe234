//! Sheets: typing, selecting, filling, copying, sorting and filtering cells.

use egui::{Event, ImeEvent, Key, Modifiers, vec2};

use crate::driver::{CTRL, Window};

/// A duel beside an empty sheet.
const EMPTY_SHEET: &str =
    r#"(version: 1, panels: [(name: "Fight", model: "duel")], sheets: [(name: "Units")])"#;

/// As Excel copies it.
const ROSTER: &str = "name\tATK\tDefence\r\n\
                      Sword\t3\t2\r\n\
                      Spear\t1\t2\r\n\
                      Knight\t4\t3\r\n";

fn window_with_roster() -> Window {
    let mut window = Window::with_session(EMPTY_SHEET);
    window.click("A1");
    window.paste(ROSTER);
    window
}

#[test]
fn a_pasted_roster_and_a_filled_column_follow_a_slider() {
    let mut window = window_with_roster();
    // The closing bracket is added for the user.
    window.type_in_cell("D2", "=DUEL.WIN(B2,$C$3,3,3");
    window.select("D2", "D4");
    window.press(CTRL, Key::D);
    assert_eq!(
        window.cells(["D2", "D3", "D4"]),
        ["68.3%", "21.0%", "79.0%"]
    );

    window.menu(&["Defender: Pick a unit…", "Spear"]);
    window.drag_slider_to_end("Defense slider");
    assert_eq!(window.cells(["C3", "D2"]), ["20", "1.8%"]);

    window.press(CTRL, Key::Z);
    assert_eq!(window.cells(["C3", "D2"]), ["2", "68.3%"]);
}

#[test]
fn the_keys_do_what_they_do_in_excel() {
    let mut window = Window::with_session(EMPTY_SHEET);
    window.click("B2");
    for (text, key) in [
        ("1", Key::Tab),
        ("2", Key::Enter),
        ("3", Key::ArrowRight),
        ("4", Key::Enter),
        ("dropped", Key::Escape),
    ] {
        window.type_text(text);
        window.key(key);
    }
    assert_eq!(
        window.cells(["B2", "C2", "B3", "C3", "C4"]),
        ["1", "2", "3", "4", ""]
    );

    // After F2 an arrow moves the caret, so the 4 in C3 becomes 54.
    window.press(CTRL, Key::ArrowUp);
    window.key(Key::F2);
    window.key(Key::ArrowLeft);
    window.type_text("5");
    window.key(Key::Enter);

    // Selects B2:C3.
    window.key(Key::ArrowUp);
    window.press(Modifiers::SHIFT, Key::ArrowLeft);
    window.press(CTRL | Modifiers::SHIFT, Key::ArrowUp);
    window.assert_shows("Average 15 · Count 4 · Sum 60");

    window.key(Key::Delete);
    assert!(!window.ron().contains("rows"));
}

#[test]
fn an_input_method_types_over_a_cell() {
    let mut window = window_with_roster();
    window.click("A2");
    window.compose("jian shi");
    // The arrow chooses among the input method's words, and must not leave the cell.
    window.key(Key::ArrowDown);
    window.send(Event::Ime(ImeEvent::Commit("剑士".into())));
    window.key(Key::Enter);
    assert_eq!(window.cells(["A2", "A3"]), ["剑士", "Spear"]);
}

#[test]
fn a_word_that_is_given_up_leaves_the_cell_as_it_was() {
    let mut window = window_with_roster();
    window.click("A3");
    window.compose("ni");
    window.compose("");
    window.key(Key::ArrowDown);
    assert_eq!(window.value("A3"), "Spear");

    // Some systems end the spelling in one frame, and give the word in the next.
    window.click("A3");
    window.compose("qiang");
    window.compose("");
    window.send(Event::Ime(ImeEvent::Commit("枪".into())));
    window.compose("bing");
    window.compose("");
    window.key(Key::Enter);
    assert_eq!(window.value("A3"), "枪");
}

#[test]
fn a_click_restarts_the_input_method_only_to_end_a_half_typed_word() {
    let mut window = window_with_roster();
    window.click("A2");
    window.input_method_breaks = 0;
    window.click_at(window.center_of("B3"));
    window.click_at(window.center_of("Formula bar"));
    window.click_at(window.center_of("A2"));
    assert_eq!(window.input_method_breaks, 0);

    window.compose("jian");
    window.click_at(window.center_of("B3"));
    assert_ne!(window.input_method_breaks, 0);
}

#[test]
fn a_formula_is_built_by_completing_clicking_and_arrows() {
    let mut window = window_with_roster();
    window.click("D2");
    window.type_text("=su");
    window.key(Key::Tab);
    window.assert_shows("SUM(number, …)");

    window.select("B2", "B4");
    window.type_text(")*");
    window.key(Key::ArrowLeft);
    window.key(Key::F4);
    window.key(Key::Enter);
    assert_eq!(window.formula("D2"), "=SUM(B2:B4)*$C$2");
    assert_eq!(window.value("D2"), "16");
}

#[test]
fn blocks_go_to_other_programs_as_values_and_stay_formulas_here() {
    let mut window = window_with_roster();
    window.type_in_cell("D2", "=B2*2");
    window.type_in_cell("E2", "'=cmd");
    window.select("D2", "E2");
    window.send(Event::Copy);
    assert_eq!(window.clipboard, "6\t'=cmd\n");

    window.click("D4");
    window.paste_clipboard();
    assert_eq!(window.cells(["D4", "E4"]), ["8", "=cmd"]);

    window.click("B4");
    window.send(Event::Cut);
    window.click("G5");
    window.paste_clipboard();
    assert_eq!(window.formula("D4"), "=G5*2");
    assert_eq!(window.value("B4"), "");
}

#[test]
fn the_fill_handle_continues_a_series_and_a_grip_scrubs_a_number() {
    let mut window = Window::with_session(EMPTY_SHEET);
    window.click("A1");
    window.paste("10\tLevel 9\n20\tLevel 10\n");
    let fill_handle = window.find("B2").rect().right_bottom();
    window.drag(&[fill_handle, window.center_of("B4")]);
    assert_eq!(window.cells(["A4", "B4"]), ["40", "Level 12"]);

    window.click("A3");
    let grip = window.find("A3").rect().left_center() + vec2(10.0, 0.0);
    window.drag(&[grip, grip + vec2(20.0, 0.0), grip + vec2(31.0, 0.0)]);
    assert_eq!(window.value("A3"), "35");

    window.press(CTRL, Key::Z);
    assert_eq!(window.value("A3"), "30");
}

#[test]
fn panels_keep_their_cells_through_inserting_and_sorting() {
    let mut window = window_with_roster();
    window.enter("Defense", "=C4");
    window.menu(&["Attacker: Pick a unit…", "Sword"]);

    window.click("B2");
    window.menu(&["Sheet", "Insert columns to the left"]);
    window.click("A2");
    window.menu(&["Sort and filter", "Sort ascending"]);

    assert_eq!(window.cells(["A2", "C2", "A4"]), ["Knight", "4", "Sword"]);
    window.assert_shows("=Units!D2");
    window.assert_shows("Attack 3 with 3 HP beats defense 3");
}

#[test]
fn a_filter_hides_rows_from_view_and_from_edits() {
    let mut window = window_with_roster();
    window.click("B1");
    window.press(CTRL | Modifiers::SHIFT, Key::L);
    window.type_text(">=3");
    window.key(Key::Enter);
    assert!(!window.shows("Spear"));

    window.select("C2", "C4");
    window.key(Key::Delete);
    window.menu(&["Sort and filter", "Clear all filters"]);
    assert_eq!(window.cells(["C2", "C3", "C4"]), ["", "2", ""]);
}

#[test]
fn typing_goes_on_in_the_grid_once_a_filters_menu_is_closed() {
    for closing in [Key::Escape, Key::Enter] {
        let mut window = window_with_roster();
        window.select("C2", "C2");
        window.press(CTRL | Modifiers::SHIFT, Key::L);
        window.key(closing);
        window.type_text("77");
        window.key(Key::Enter);
        assert_eq!(window.cells(["C2"]), ["77"]);
    }
}

#[test]
fn cells_are_found_named_and_their_errors_explained() {
    let mut window = window_with_roster();
    window.press(CTRL, Key::F);
    window.type_text("KNI");
    window.key(Key::Enter);
    assert_eq!(window.value("Name box"), "A4");

    // Names the knight's attack, which is 4.
    window.key(Key::Escape);
    window.key(Key::ArrowRight);
    window.enter("Name box", "charge");

    window.type_in_cell("E1", "=1/(charge-4)");
    window.type_in_cell("E2", "=E1+1");
    window.click("E2");
    window.assert_shows("The error comes from Units!E1: The formula divides by zero");
}

#[test]
fn a_damage_formula_is_written_once_under_a_name() {
    let mut window = window_with_roster();
    window.enter("Name box", "hit = LAMBDA(armor, B4*100/(100+armor)");
    window.type_in_cell("E1", "=hit(100)");
    assert_eq!(window.value("E1"), "2");

    window.click("Names");
    assert_eq!(
        window.value("What hit stands for"),
        "=LAMBDA(armor, Units!$B$4*100/(100+armor))"
    );
    window.enter("What hit stands for", "=LAMBDA(armor, armor-least)");
    window.assert_shows("There is no name “least”");
    window.enter("New name", "least = 30");
    assert_eq!(window.value("E1"), "70");

    window.enter("New name", "power = LAMBDA(x, x)");
    window.assert_shows("“power” is a function already");
    assert_eq!(window.value("New name"), "power = LAMBDA(x, x)");
}

#[test]
fn half_typed_text_is_saved_and_a_chart_of_columns_with_it() {
    let mut window = window_with_roster();
    window.select("A1", "C4");
    window.menu(&["Chart", "Bar chart"]);
    window.click("B2");
    window.type_text("9");
    window.press(CTRL, Key::S);

    let mut reopened = window.reopen();
    reopened.menu(&["Numbers behind “ATK, Defence by name”", "Copy the numbers"]);
    assert_eq!(
        reopened.clipboard,
        "name\tATK\tDefence\nSword\t9\t2\nSpear\t1\t2\nKnight\t4\t3\n"
    );
}

#[test]
fn a_cell_too_far_out_is_refused_and_nothing_changes() {
    let mut window = window_with_roster();
    let before = window.ron();

    window.enter("Name box", "ZZ900000");
    window.type_text("1");
    window.key(Key::Enter);
    window.assert_shows("5,000,000 cells");
    assert_eq!(window.ron(), before);
}

#[test]
fn typing_in_a_list_or_pointing_from_a_panel_leaves_the_cells_alone() {
    let mut window = window_with_roster();
    window.click("Attacker: Pick a unit…");
    window.type_text("kni");
    window.key(Key::Enter);

    window.type_into("Defense", "=");
    window.click("C4");
    window.assert_shows("Attack 4 with 3 HP beats defense 3");
    assert_eq!(window.value("A1"), "name");
}
