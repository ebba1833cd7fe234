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

const ROSTER: &str = "\
id,unit,era,attack,defense,bombard,cost
1,Mounted Archer,1,3,1,,50
2,Archer,1,2,1,,20
3,Catapult,1,0,0,4,20
4,Spearman,1,1,2,,20
";

/// A new panel, in a session whose one sheet is this table.
fn with_panel_beside(table: &str, model: &str) -> Window {
    let mut window = Window::with_session(DUEL);
    window.write_file("own.csv", table);
    window.press(CTRL, Key::I);
    window.choose_path(&window.path("own.csv"));
    window.wait_for("Import");
    window.click("Import");
    window.menu(&["+ Add panel…", model]);
    window
}

fn add_units(window: &mut Window, force: &str, searches: &[&str]) {
    window.click(&format!("{force}: + Add a unit from a roster…"));
    for search in searches {
        window.type_text(search);
        window.key(Key::Enter);
        window.settle();
    }
    window.key(Key::Escape);
}

#[test]
fn forces_are_typed_from_a_roster_and_a_runner_up_is_taken() {
    let mut window = with_panel_beside(ROSTER, "Battle");
    add_units(&mut window, "Attackers", &["arch, mount，cata"]);
    add_units(&mut window, "Defenders", &["spear", "2 spear"]);
    window.assert_shows("1 × Catapult, 1 × Archer, 1 × Mounted Archer against 3 defenders");

    window.click("Remove Mounted Archer");
    window.assert_shows("1 × Catapult, 1 × Archer against 3 defenders");

    window.click("Cheapest force");
    window.wait_for("Runners-up");
    let text = window.text();
    let mut buttons = text.lines().filter(|line| line.starts_with("Use this: "));
    let button = buttons.next().unwrap();
    window.click(button);
    let (force, _) = button["Use this: ".len()..].split_once(" costs").unwrap();
    window.assert_shows(&format!("{force} against 3 defenders"));
}

#[test]
fn a_table_from_a_file_gets_counts_and_loses_no_row() {
    let mut window = with_panel_beside(ROSTER, "Battle");
    window.menu(&["Attackers: Choose the table", "Attackers: own"]);
    scroll_and_click(&mut window, "Remove Archer");
    window.assert_shows("Its row stays");
    window.assert_shows("1 × Catapult, 1 × Mounted Archer, 1 × Spearman against");
    assert_eq!(window.cells(["B3", "H1", "H3"]), ["Archer", "count", "0"]);
}

#[test]
fn removing_a_unit_leaves_the_force_beside_it_alone() {
    let mut window = Window::with_session(
        r#"(
            version: 1,
            panels: [(name: "B", model: "battle", inputs: {"attackers": "=S!A1:B3", "defenders": "=S!D1:E3"})],
            sheets: [(name: "S", rows: [
                ["name", "attack", "", "name", "defense"],
                ["Axe", 3, "", "Pike", 3],
                ["Bow", 2, "", "Wall", 4],
            ])],
        )"#,
    );
    window.click("Remove Axe");
    window.assert_shows("1 × Bow against 2 defenders");
    assert_eq!(
        window.cells(["A2", "A3", "D2", "D3"]),
        ["Bow", "", "Pike", "Wall"]
    );
}

#[test]
fn one_class_of_many_is_shown_and_its_dps_is_set_in_all_its_rows() {
    let table = "class,skill,kind,seconds,class_dps\n\
                 Rogue,Jab,instant,5,130\nRogue,Cut,dot,12,130\nPriest,Smite,instant,6,90\n";
    let mut window = with_panel_beside(table, "Skills");
    assert!(!window.shows("Class shown"));
    window.click("Skills: own");
    window.assert_shows("2 classes have 3 skills");

    window.menu(&["Class shown", "Rogue"]);
    window.assert_shows("Rogue: Of 130 DPS the weapon takes 40 and each skill 45");
    assert!(!window.shows("Smite · seconds"));

    window.click("class_dps");
    window.enter("Rogue · class_dps", "150");
    assert_eq!(window.cells(["E2", "E3", "E4"]), ["150", "150", "90"]);
    window.assert_shows("each skill 55");
}

#[test]
fn enter_picks_the_unit_of_the_very_name_that_is_typed() {
    let mut window = with_panel_beside(ROSTER, "Duel");
    window.click("Defender: Pick a unit…");
    window.type_text("archer");
    window.key(Key::Enter);
    assert!(
        window.ron().contains(r#"row: "Archer""#),
        "{}",
        window.ron()
    );
}
