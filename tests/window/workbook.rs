//! A workbook: opening it, tuning a constant, saving back and refreshing.

use std::fs;

use calamine::{Reader, Xlsx};
use egui::Key;
use rust_xlsxwriter::{Format, Formula, Workbook, XlsxError};

use crate::driver::{CTRL, DUEL, Window};

const FILE: &str = "game.xlsx";

/// A roster under a merged heading, whose attacks follow the `power` on another sheet.
fn game(power: f64) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let constants = workbook.add_worksheet().set_name("Constants")?;
    constants.write(0, 0, "power")?.write(0, 1, power)?;
    constants
        .write(1, 0, "luck")?
        .write(1, 1, Formula::new("RAND()").set_result("0.5"))?;

    let units = workbook.add_worksheet().set_name("Units")?;
    units.merge_range(2, 1, 3, 1, "name", &Format::new())?;
    units.merge_range(2, 2, 2, 4, "Combat", &Format::new())?;
    units.write_row(3, 2, ["attack", "defense", "hp"])?;
    for (row, name) in [(4, "Knight"), (5, "Ogre")] {
        let attack = Formula::new("Constants!$B$1*2").set_result((power * 2.0).to_string());
        units
            .write(row, 1, name)?
            .write(row, 2, attack)?
            .write_row(row, 3, [2, 3])?;
    }
    workbook.save_to_buffer()
}

pub fn window_with_game() -> Window {
    let mut window = Window::with_session(DUEL);
    fs::write(window.path(FILE), game(1.5).unwrap()).unwrap();
    window.press(CTRL, Key::O);
    window.choose_path(&window.path(FILE));
    window.wait_for("The workbook has 2 sheets");
    window.assert_shows("1 formula cannot be computed here");
    window.click("Open");
    window
}

fn stored_attack(window: &Window) -> String {
    let mut workbook: Xlsx<_> = calamine::open_workbook(window.path(FILE)).unwrap();
    let units = workbook.worksheet_range("Units").unwrap();
    units.get_value((4, 2)).unwrap().to_string()
}

fn save_to_workbook(window: &mut Window) {
    window.click("Save to workbook…");
    window.wait_for("These changes go into");
}

#[test]
fn a_slider_on_a_constant_moves_a_win_chance_and_is_saved_back() {
    let mut window = window_with_game();
    window.right_click("B1");
    window.click("Put a slider on this");
    window.menu(&["+ Add panel…", "Duel"]);
    window.menu(&["Attacker: Pick a unit…", "Knight"]);
    window.menu(&["Defender: Pick a unit…", "Ogre"]);
    window.assert_shows("Attack 3 with 3 HP beats defense 2 with 3 HP 68.3%");

    window.drag_slider_to_end("power slider");
    window.assert_shows("Attack 6 with 3 HP beats defense 2 with 3 HP 89.6%");

    save_to_workbook(&mut window);
    window.assert_shows("Units!C5 (Knight · attack) follows: 3 → 6");
    assert_eq!(stored_attack(&window), "3");
    window.click("Write");
    assert_eq!(stored_attack(&window), "6");
}

#[test]
fn an_edit_that_is_undone_after_saving_can_be_saved_again() {
    let mut window = window_with_game();
    window.type_in_cell("B1", "5");
    save_to_workbook(&mut window);
    window.click("Write");
    assert_eq!(stored_attack(&window), "10");

    window.press(CTRL, Key::Z);
    save_to_workbook(&mut window);
    window.assert_shows("5 → 1.5");
    window.click("Write");
    assert_eq!(stored_attack(&window), "3");
}

#[test]
fn what_rests_on_a_formula_that_is_not_computed_says_so() {
    let mut window = window_with_game();
    window.click("B2");
    assert_eq!(window.value("B2"), "0.5");
    window.assert_shows("keeps the workbook’s stored value");

    window.menu(&["+ Add panel…", "Duel"]);
    window.enter("Attack", "=Constants!B2*4");
    window.assert_shows("do not follow your changes: Constants!B2");
}

#[test]
fn a_write_that_excel_blocks_can_be_tried_again() {
    let mut window = window_with_game();
    window.type_in_cell("B1", "4");
    window.write_file("~$game.xlsx", "");
    save_to_workbook(&mut window);
    window.click("Write");
    window.assert_shows("it is open in Excel");

    fs::remove_file(window.path("~$game.xlsx")).unwrap();
    window.click("Write");
    assert_eq!(stored_attack(&window), "8");
}

#[test]
fn a_change_outside_is_noticed_and_a_clash_is_the_users_to_settle() {
    let mut window = window_with_game();
    window.type_in_cell("B1", "4");
    fs::write(window.path(FILE), game(5.0).unwrap()).unwrap();
    window.send(egui::Event::WindowFocused(true));
    window.assert_shows("game.xlsx has changed on disk");

    window.key(Key::F5);
    window.wait_for("Constants!B1 (power): 4 here, 5 in the file");
    window.click("Take the file's");
    assert_eq!(window.value("B1"), "5");
    window.press(CTRL, Key::Z);
    assert_eq!(window.value("B1"), "4");
}

#[test]
fn a_heading_selects_its_own_column_under_a_merge() {
    let mut window = Window::with_session(
        r#"(version: 2, sheets: [(name: "S", merges: ["A1:C1"], rows: [["Title"], [1, 2, 3]])])"#,
    );
    let under_title = window.center_of("B2").x;
    window.click_at(egui::pos2(
        under_title,
        window.find("A1").rect().top() - 10.0,
    ));
    window.menu(&["Sheet", "Delete columns"]);
    assert_eq!(window.cells(["A1", "A2", "B2"]), ["Title", "1", "3"]);
}

#[test]
fn a_picked_unit_outlasts_a_blank_row_above_it() {
    let mut window = window_with_game();
    window.menu(&["+ Add panel…", "Duel"]);
    window.menu(&["Attacker: Pick a unit…", "Ogre"]);
    window.menu(&["Units", "B6", "Sheet", "Insert rows above"]);
    window.assert_shows("Attack 3 with 3 HP beats");
}
