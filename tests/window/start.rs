//! The first minute: the start page, the manual in the window, and zooming.

use egui::Key;

use crate::driver::{CTRL, DUEL, Window};

#[test]
fn a_question_on_the_start_page_opens_what_answers_it() {
    let mut window = Window::fresh();
    window.click("Who wins in Civilization?");
    assert!(window.has("Attack slider"));

    window.menu(&["View", "Start page"]);
    window.type_into("Search the questions", "PITY");
    assert!(!window.has("Who beats whom?"));
    window.click("How many pulls to the prize?");
    assert!(window.ron().contains("hard_pity"));
    assert!(window.ron().contains("duel"));
}

#[test]
fn the_start_page_opens_a_table_and_then_offers_the_questions_over_it() {
    let mut window = Window::fresh();
    window.write_file(
        "cards.csv",
        "name,cost,power\nRat,1,10\nOrc,2,20\nElf,3,60\nOgre,4,40\n",
    );
    window.click("Open a workbook or table…");
    window.choose_path(&window.path("cards.csv"));
    window.wait_for("4 rows");
    window.click("Import");
    window.click("What is too cheap?");
    window.click("Units: cards");
    assert!(window.ron().contains("=cards!A1:C5"));
}

#[test]
fn the_start_page_lists_recent_sessions_and_opens_examples_on_their_boards() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["File", "New"]);
    window.click("session.ron");
    assert!(window.has("Attack slider"));

    window.menu(&["File", "New"]);
    window.click("Boss fight");
    assert!(window.has("Boss HP at level 1 slider"));
    assert!(window.has("First boss · HP lost: Close"));
}

#[test]
fn a_chinese_window_opens_the_examples_and_the_manual_in_chinese() {
    let mut window = Window::fresh();
    window.menu(&["View", "Language", "简体中文 (Chinese)"]);
    window.click("文明 III");
    window.assert_shows("剑士对枪兵");
    window.key(Key::F1);
    window.assert_shows("排列图块");
}

#[test]
fn the_manual_opens_at_the_view_and_can_be_searched_and_followed() {
    let mut window = Window::with_session(DUEL);
    window.key(Key::F1);
    assert!(
        window.place_of("duel").y < 120.0,
        "the section is at the top"
    );

    window.type_into("Search the manual", "pin slider");
    window.click("Pin a slider");
    assert!(window.place_of("Pin a slider").y < 120.0);
    window.click("Back");
    assert!(window.place_of("duel").y < 120.0);

    window.click("Close the manual");
    window.click("+ Add board");
    window.menu(&["Help", "Manual"]);
    window.assert_shows("Arrange the tiles");
}

#[test]
fn the_whole_window_zooms_and_comes_back() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL, Key::Plus);
    window.menu(&["View", "Zoom in"]);
    assert_eq!(window.zoom(), 1.2);
    window.press(CTRL, Key::Num0);
    assert_eq!(window.zoom(), 1.0);
}

#[test]
fn keys_do_not_edit_cells_behind_the_start_page_which_leads_back_to_the_board() {
    let mut window = Window::fresh();
    window.click("Boss fight");
    window.click("Curve");
    window.click("B3");
    let before = window.ron();
    window.press(CTRL | egui::Modifiers::SHIFT, Key::D);
    window.menu(&["View", "Start page"]);
    window.press(CTRL, Key::D);
    assert_eq!(window.ron(), before);

    window.click("← Back to the session");
    window.assert_shows("Pinned");
}

#[test]
fn a_manual_that_fills_a_small_window_gives_way() {
    let mut window = Window::with_session(DUEL);
    window.resize(800.0, 500.0);
    window.key(Key::F1);
    assert!(!window.has("Attack slider"));
    window.key(Key::Escape);
    assert!(window.has("Attack slider"));

    window.key(Key::F1);
    window.press(CTRL, Key::N);
    assert!(window.has("Who beats whom?"));
}
