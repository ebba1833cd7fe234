//! What hands that Excel has trained do without thinking. None of it may lose work.

use egui::{Event, Key, Modifiers, ViewportCommand, vec2};

use crate::driver::{CTRL, DUEL, Window};

const ALT: Modifiers = Modifiers::ALT;
const SHIFT: Modifiers = Modifiers::SHIFT;
/// Ctrl as Windows and Linux report it.
const PC_CTRL: Modifiers = CTRL.plus(Modifiers::CTRL);
const CTRL_SHIFT: Modifiers = PC_CTRL.plus(SHIFT);
const CTRL_ALT: Modifiers = PC_CTRL.plus(ALT);

const SESSION: &str = r#"(
    version: 1,
    panels: [(name: "Fight", model: "duel", inputs: {"attack": "=S!A2*3"})],
    sheets: [(name: "S", rows: [
        ["a", "b", "c"],
        [1, 2, "=A2/3"],
        [4, 5, "=1/0"],
        ["007", "1-4", "=SEQUENCE(2)"],
    ])],
)"#;

#[test]
fn excels_other_shortcuts_leave_the_session_alone() {
    use Key::*;

    let with_ctrl = [
        E, H, I, K, L, M, P, T, U, W, Num1, Num5, Num9, Semicolon, Quote, Backspace, Delete,
    ];
    let mut keystrokes = Vec::from(with_ctrl.map(|key| (PC_CTRL, key)));
    keystrokes.extend([H, K, R, U, Y, Minus, Backspace].map(|key| (CTRL_SHIFT, key)));
    keystrokes.extend([D, V, Z].map(|key| (CTRL_ALT, key)));
    keystrokes.extend([Backspace, Delete].map(|key| (ALT, key)));
    keystrokes.extend([Backspace, Delete].map(|key| (SHIFT, key)));

    let mut window = Window::with_session(SESSION);
    // This gives the hidden box something for its own undo to bring back.
    window.type_in_cell("B2", "22");
    let before = window.ron();
    for (modifiers, key) in keystrokes {
        window.click("B3");
        window.strike(modifiers, key, None);
        // Enter would put a stray edit into its cell, and Esc closes any dialog.
        if window.shows("Cancel") {
            window.key(Escape);
        }
        window.key(Enter);
        assert_eq!(window.ron(), before, "after {modifiers:?} {key:?}");
        if key == Num1 {
            window.press(CTRL, Num1);
        }
    }
}

#[test]
fn a_key_with_alt_types_nothing() {
    let mut window = Window::with_session(SESSION);
    window.click("B2");
    window.strike(ALT, Key::Minus, Some("-"));
    window.key(Key::Enter);
    window.strike(ALT, Key::N, Some("n"));
    window.key(Key::Enter);
    assert_eq!(window.cells(["B2", "B3"]), ["2", "5"]);
}

#[test]
fn excels_letters_in_a_menu_choose_nothing() {
    let mut window = Window::with_session(SESSION);
    window.type_in_cell("B2", "22");
    let before = window.ron();
    window.strike(ALT, Key::E, None);
    window.strike(Modifiers::NONE, Key::S, Some("s"));
    window.strike(Modifiers::NONE, Key::V, Some("v"));
    window.key(Key::Enter);
    assert_eq!(window.ron(), before);
}

#[test]
fn the_grid_has_the_keyboard_again_after_a_dialog_opened_by_mistake() {
    let mut window = Window::with_session(SESSION);
    window.click("B2");
    window.press(CTRL, Key::I);
    window.key(Key::Escape);
    window.type_text("8");
    window.key(Key::Enter);
    assert_eq!(window.value("B2"), "8");
}

#[test]
fn only_ctrl_minus_itself_deletes_the_selected_rows() {
    let mut window = Window::with_session(SESSION);
    window.click("B3");
    window.strike(SHIFT, Key::Space, Some(" "));
    window.strike(CTRL_SHIFT, Key::Minus, None);
    assert_eq!(window.cells(["A3", "B3"]), ["4", "5"]);

    window.strike(PC_CTRL, Key::Minus, None);
    assert_eq!(window.value("A3"), "007");
}

#[test]
fn underline_and_its_like_leave_the_text_of_a_box_alone() {
    let mut window = Window::with_session(SESSION);
    let before = window.ron();
    for key in [Key::H, Key::K, Key::U, Key::W] {
        window.click("C2");
        window.key(Key::F2);
        window.key(Key::ArrowLeft);
        window.strike(PC_CTRL, key, None);
        window.key(Key::Enter);

        window.click("Attack");
        window.strike(PC_CTRL, key, None);
        window.key(Key::Enter);
        assert_eq!(window.ron(), before, "after {key:?}");
    }
}

#[test]
fn backspace_retypes_the_active_cell_and_esc_brings_it_back() {
    let mut window = Window::with_session(SESSION);
    window.select("A2", "B3");
    window.key(Key::Backspace);
    window.key(Key::Escape);
    assert_eq!(window.cells(["A2", "B3"]), ["1", "5"]);

    window.key(Key::Backspace);
    window.key(Key::Enter);
    assert_eq!(window.cells(["A2", "B3"]), ["", "5"]);
}

#[test]
fn cells_are_filled_only_while_the_grid_has_the_keyboard() {
    let mut window = Window::with_session(SESSION);
    window.click("B3");
    window.press(CTRL, Key::Num1);
    window.press(CTRL, Key::D);
    window.press(CTRL, Key::Num1);
    window.click("Defense");
    window.press(CTRL, Key::R);
    assert_eq!(window.value("B3"), "5");

    window.click("B3");
    window.press(CTRL, Key::D);
    assert_eq!(window.value("B3"), "2");
}

#[test]
fn insert_and_delete_copy_cut_and_paste() {
    let mut window = Window::with_session(SESSION);
    window.click("C2");
    window.strike(PC_CTRL, Key::Insert, None);
    window.click("D2");
    window.strike(SHIFT, Key::Insert, None);
    assert_eq!(window.formula("D2"), "=B2/3");

    window.strike(SHIFT, Key::Delete, None);
    window.click("E2");
    window.strike(SHIFT, Key::Insert, None);
    assert_eq!(window.formula("E2"), "=B2/3");
    assert_eq!(window.value("D2"), "");
}

#[test]
fn values_are_pasted_as_they_were_copied_with_every_digit() {
    let mut window = Window::with_session(SESSION);
    window.select("C2", "C5");
    window.send(Event::Copy);
    window.click("E2");
    window.strike(CTRL_SHIFT, Key::V, None);
    assert_eq!(window.cells(["E3", "E4", "E5"]), ["#DIV/0!", "1", "2"]);
    assert!(
        window.ron().contains("0.3333333333333333]"),
        "{}",
        window.ron()
    );

    window.click("F2");
    window.paste_clipboard();
    assert_eq!(window.formula("F2"), "=D2/3");

    window.menu(&["Edit", "Paste values"]);
    assert_eq!(window.formula("F2"), "0.333333333333333");
}

#[test]
fn pasting_values_makes_no_formula_and_types_into_a_box() {
    let mut window = Window::with_session(SESSION);
    window.clipboard = "=A2+1".to_owned();
    window.click("E2");
    window.strike(CTRL_SHIFT, Key::V, None);
    assert_eq!(window.value("E2"), "=A2+1");

    window.clipboard = "7".to_owned();
    window.click("B2");
    window.key(Key::F2);
    window.strike(CTRL_SHIFT, Key::V, None);
    window.key(Key::Enter);
    assert_eq!(window.value("B2"), "27");
}

#[test]
fn a_list_stays_one_column() {
    for ending in ["", "\n"] {
        let mut window = Window::with_session(SESSION);
        window.click("E1");
        window.paste(&format!("Sword, long\n\n1;2;3\nAxe, war{ending}"));
        assert_eq!(
            window.cells(["E1", "E2", "E3", "E4"]),
            ["Sword, long", "", "1;2;3", "Axe, war"]
        );
        assert_eq!(window.cells(["F1", "F3", "F4"]), ["", "", ""]);
    }
}

#[test]
fn text_that_looks_like_a_number_survives_every_way_of_pasting() {
    let mut window = Window::with_session(SESSION);
    window.select("A4", "B4");
    window.send(Event::Copy);
    window.click("A1");
    window.paste_clipboard();
    window.click("A2");
    window.strike(CTRL_SHIFT, Key::V, None);
    // After Esc only the clipboard's text is left.
    window.key(Key::Escape);
    window.click("A3");
    window.paste_clipboard();

    assert_eq!(window.cells(["A1", "A2", "A3"]), ["007"; 3]);
    assert_eq!(window.cells(["B1", "B2", "B3"]), ["1-4"; 3]);
}

#[test]
fn ctrl_enter_ends_a_cut_as_enter_does() {
    let mut window = Window::with_session(SESSION);
    window.click("B2");
    window.send(Event::Cut);
    window.select("E2", "E3");
    window.type_text("9");
    window.press(CTRL, Key::Enter);

    window.click("F2");
    window.paste_clipboard();
    assert_eq!(window.cells(["B2", "E3", "F2"]), ["2", "9", "2"]);
}

#[test]
fn f4_goes_round_all_four_anchorings() {
    let mut window = Window::with_session(SESSION);
    window.click("E2");
    window.type_text("=A1");
    for expected in ["=$A$1", "=A$1", "=$A1", "=A1"] {
        window.key(Key::F4);
        assert_eq!(window.value("Formula bar"), expected);
    }
}

#[test]
fn a_column_fits_a_very_long_text_as_far_as_it_can() {
    let mut window = Window::with_session(SESSION);
    window.click("A1");
    window.paste(&"W".repeat(10_000));
    window.pause();
    let cell = window.find("A1").rect();
    window.double_click_at(cell.right_top() - vec2(0.0, 8.0));
    assert!(window.find("A1").rect().width() > 3.0 * cell.width());
}

#[test]
fn a_minimised_window_comes_back_to_ask_before_it_closes() {
    let mut edited = Window::with_session(DUEL);
    edited.enter("Attack", "9");
    let mut in_a_box = Window::with_session(DUEL);
    in_a_box.type_into("Attack", "9");
    let mut in_a_cell = Window::with_session(SESSION);
    in_a_cell.click("B2");
    in_a_cell.type_text("9");

    for mut window in [edited, in_a_box, in_a_cell] {
        let asked = window.close_while_minimised();
        assert!(asked.contains(&ViewportCommand::CancelClose));
        assert!(asked.contains(&ViewportCommand::Minimized(false)));
        window.assert_shows("Don't save");
    }
}

#[test]
fn a_minimised_window_with_nothing_to_lose_just_closes() {
    let mut window = Window::with_session(SESSION);
    window.click("B2");
    assert_eq!(window.close_while_minimised(), [ViewportCommand::Close]);
}

#[test]
fn a_mac_has_other_keys_where_its_system_keeps_excels() {
    let mut window = Window::with_session(SESSION);
    window.pretend_to_be_on_a_mac();
    window.click("A2");

    window.strike(Modifiers::ALT, Key::Space, Some("\u{a0}"));
    window.send(Event::Copy);
    assert_eq!(
        Vec::from_iter(window.clipboard.lines())[..3],
        ["a", "1", "4"]
    );

    window.press(CTRL, Key::H);
    assert!(!window.shows("Replace all"));
    window.press(Modifiers::CTRL, Key::H);
    window.assert_shows("Replace all");
}
