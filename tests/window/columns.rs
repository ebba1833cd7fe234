//! A designer's own table in a panel: choosing it, matching its columns, and writing it back.

use egui::Key;

use crate::driver::{CTRL, DUEL, Window};

const TABLE: &str = "who,str,tou,lore\nImp,2,1,small\nOgre,4,3,\"big, slow\"\n";

fn with_matchups_over_table() -> Window {
    let mut window = Window::with_session(DUEL);
    window.write_file("beasts.csv", TABLE);
    window.press(CTRL, Key::I);
    window.choose_path(&window.path("beasts.csv"));
    window.wait_for("big, slow");
    window.click("Import");

    window.menu(&["+ Add panel…", "Matchups"]);
    window.assert_shows("this answer is for the example");
    window.click("Units: beasts");
    window
}

fn scroll_and_click(window: &mut Window, label: &str) {
    window.find(label).scroll_to_me();
    window.settle();
    window.settle();
    window.click(label);
}

#[test]
fn odd_headers_are_matched_by_hand_and_an_edit_goes_back_as_one_line() {
    let mut window = with_matchups_over_table();
    window.assert_shows("Attack (attack) = 3");
    window.assert_shows("Columns not used: str, tou, lore");
    assert_eq!(window.value("Attack"), "3");

    window.menu(&["Column for Attack", "str"]);
    window.menu(&["Column for Defense", "tou"]);
    window.assert_shows("Columns not used: lore");
    assert!(!window.shows("Attack (attack) = 3"));
    scroll_and_click(&mut window, "More inputs");
    window.assert_shows("from the column “str”");
    assert!(!window.shows("Attack slider"));

    scroll_and_click(&mut window, "Units: Hide");
    window.enter("Imp · str", "5");
    window.press(CTRL, Key::S);
    let mut window = window.reopen();
    assert!(window.ron().contains(r#""attack": "str","#));

    window.menu(&["File", "Save back to the sheet’s file…"]);
    window.wait_for("Imp, str: 2 → 5");
    window.click("Write");
    assert_eq!(
        window.read_file("beasts.csv"),
        TABLE.replace("Imp,2", "Imp,5")
    );
}

#[test]
fn modifiers_start_from_a_template_for_the_chosen_fight() {
    let mut window = with_matchups_over_table();
    scroll_and_click(&mut window, "More inputs");
    scroll_and_click(&mut window, "Modifiers: A new sheet from the template");
    assert_eq!(
        window.cells(["A1", "C2", "E2"]),
        ["attacker", "attack", "1.5"]
    );
    window.assert_shows("No unit has the tag “spear”");
}
