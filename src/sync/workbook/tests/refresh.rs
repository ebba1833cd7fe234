//! Bringing a colleague's changes into a session that has changes of its own.

use super::samples;
use super::{Game, assert_contains};
use crate::formula::Direction::{Columns, Rows};
use crate::sync::Winner;

/// The sample game, after a colleague has saved these changes into it.
fn changed_by_colleague(change: impl FnOnce(&mut Game) -> &mut Game) -> Vec<u8> {
    let mut theirs = Game::open(&samples::game());
    change(&mut theirs).write_back();
    theirs.bytes()
}

#[test]
fn an_unchanged_file_changes_nothing() {
    let mut game = Game::open(&samples::game());
    game.set("Units!E4", &["11"]).splice("Units!A5", Rows, 1);
    let before = game.session.to_ron();
    assert_eq!(game.refresh_from(&game.bytes(), Winner::File), "");
    assert_eq!(game.session.to_ron(), before);
}

#[test]
fn edits_and_formulas_follow_the_rows_and_columns_that_the_file_has_moved() {
    let mut game = Game::open(&samples::game());
    game.set("Units!E6", &["7"]).set("Units!H1", &["=F6*2"]);
    let theirs = changed_by_colleague(|game| {
        game.splice("Units!A5", Rows, 1).set("Units!B5", &["Bat"]);
        game.splice("Units!A1", Columns, 1).set("Units!G7", &["40"])
    });

    assert_contains(&game.refresh_from(&theirs, Winner::File), "row 5 (Bat)");
    assert_eq!(game.shown("Units!C7:G7"), "Knight,2,12,7,40");
    assert_eq!(game.shown("Units!I1"), "80");

    game.write_back();
    assert_eq!(game.stored("Units!C7:G7"), "Knight,2,12,7,40");
}

#[test]
fn a_clash_is_listed_and_goes_to_the_winner() {
    let theirs = changed_by_colleague(|game| game.set("Units!E4", &["10", "6"]));
    for (winner, expected) in [(Winner::Sheet, "11,6"), (Winner::File, "10,6")] {
        let mut game = Game::open(&samples::game());
        let remarks = game.set("Units!E4", &["11"]).refresh_from(&theirs, winner);
        assert_contains(
            &remarks,
            "Units!E4 (Ogre · defense): 11 here, 10 in the file",
        );
        assert_eq!(game.shown("Units!E4:F4"), expected);
    }
}

#[test]
fn a_row_that_is_edited_here_and_deleted_there_is_a_clash() {
    let theirs = changed_by_colleague(|game| game.splice("Units!A5", Rows, -1));
    for (winner, expected) in [(Winner::Sheet, "Imp"), (Winner::File, "Knight")] {
        let mut game = Game::open(&samples::game());
        let remarks = game.set("Units!E5", &["3"]).refresh_from(&theirs, winner);
        assert_contains(&remarks, "row 5 (Imp)");
        assert_eq!(game.shown("Units!B5"), expected);
    }
}

#[test]
fn an_edit_stays_with_its_unit_when_the_file_is_sorted() {
    let mut game = Game::open(&samples::plain(&[
        "name | hp",
        "Ogre | 5",
        "Imp | 2",
        "Bat | 1",
    ]));
    game.set("S!B2", &["50"]);
    let sorted = samples::plain(&["name | hp", "Bat | 1", "Imp | 3", "Ogre | 5"]);
    game.refresh_from(&sorted, Winner::File);
    game.write_back();
    assert_eq!(game.stored("S!A2:B4"), "Bat,1 Imp,3 Ogre,50");
}

#[test]
fn a_row_of_ours_stays_in_or_out_of_a_total_when_the_file_is_sorted() {
    let workbook = |units: [&str; 3]| {
        let total = ["", "Total | =SUM(B2:B4) → 7"];
        samples::plain(&[&["name | hp"], &units[..], &total].concat())
    };
    let [ogre, imp, bat] = ["Ogre | 4", "Imp | 2", "Bat | 1"];
    let sorts = [
        [ogre, bat, imp],
        [imp, ogre, bat],
        [imp, bat, ogre],
        [bat, ogre, imp],
        [bat, imp, ogre],
    ];
    for sorted in sorts {
        // The row is inserted, or else it is the blank one.
        for (row, inserted) in [(2, 1), (3, 1), (4, 1), (5, 1), (5, 0), (7, 0)] {
            let mut game = Game::open(&workbook([ogre, imp, bat]));
            let cell = format!("S!A{row}");
            game.splice(&cell, Rows, inserted).set(&cell, &["Elf", "8"]);
            let total = format!("S!B{}", 6 + inserted);
            let expected = game.shown(&total);

            assert_eq!(game.refresh_from(&workbook(sorted), Winner::File), "");
            game.write_back();
            assert_eq!(game.stored(&cell), "Elf", "{sorted:?}");
            assert_eq!(game.stored(&total), expected, "{sorted:?}, {cell}");
        }
    }
}

#[test]
fn a_sheet_that_is_renamed_here_is_still_the_files() {
    let mut game = Game::open(&samples::game());
    let (curve, _) = game.locate("Curve!A1");
    game.session.rename_sheet(curve, "My curve").unwrap();
    game.refresh_from(
        &changed_by_colleague(|game| game.set("Curve!B4", &["99"])),
        Winner::File,
    );
    assert_eq!(game.shown("Units!D4"), "99");

    game.set("Units!E4", &["='My curve'!B2"]).write_back();
    assert_eq!(super::stored_formula(&game.bytes(), "Units!E4"), "Curve!B2");
}

/// The rows of the file after the user has typed 77 into a cell, and the file has changed.
fn rows_after_refresh(old: &[&str], cell: &str, new: &[&str]) -> String {
    let mut game = Game::open(&samples::plain(old));
    game.set(cell, &["77"])
        .refresh_from(&samples::plain(new), Winner::Sheet);
    game.write_back();
    game.stored(&format!("S!A1:C{}", new.len()))
}

#[test]
fn a_text_that_moves_to_another_level_takes_no_row_along() {
    let old = ["1 | 9", "2 | 9 | Sword", "3 | 9", "4 | 9"];
    let new = ["1 | 9", "2 | 9", "3 | 9", "4 | 9 | Sword"];
    assert_eq!(
        rows_after_refresh(&old, "S!B2", &new),
        "1,9, 2,77, 3,9, 4,9,Sword"
    );
}

#[test]
fn a_doubled_column_moves_no_row_though_new_values_are_other_rows_old_ones() {
    let old = ["10 | 5", "20 | 5", "30 | 5", "40 | 5"];
    let new = ["20 | 5", "40 | 5", "60 | 5", "80 | 5"];
    assert_eq!(
        rows_after_refresh(&old, "S!C4", &new),
        "20,5, 40,5, 60,5, 80,5,77"
    );
}

#[test]
fn units_that_are_numbered_anew_are_known_by_their_names() {
    let old = ["1 | Ogre", "2 | Imp", "3 | Elf"];
    let new = ["1 | Ogre", "2 | Bat", "3 | Imp", "4 | Elf"];
    assert_eq!(
        rows_after_refresh(&old, "S!C2", &new),
        "1,Ogre, 2,Bat, 3,Imp,77 4,Elf,"
    );
}

#[test]
fn a_row_whose_formula_is_edited_here_and_that_is_deleted_there_is_a_clash() {
    let theirs = changed_by_colleague(|game| game.splice("Units!A5", Rows, -1));
    let mut game = Game::open(&samples::game());
    game.set("Units!D5", &["=VLOOKUP(C5,Curve!$A$2:$B$4,1,FALSE)"]);
    game.refresh_from(&theirs, Winner::Sheet);
    assert_eq!(game.shown("Units!B5:D5"), "Imp,1,1");

    let mut game = Game::open(&samples::game());
    game.splice("Curve!A1", Rows, 1)
        .refresh_from(&theirs, Winner::Sheet);
    assert_eq!(game.shown("Units!B5"), "Knight");
}

#[test]
fn an_edit_of_a_unit_that_the_file_has_renamed_is_pointed_out() {
    let theirs = changed_by_colleague(|game| game.set("Units!B5", &["Troll"]));
    let mut game = Game::open(&samples::game());
    let remarks = game
        .set("Units!E5", &["3"])
        .refresh_from(&theirs, Winner::File);
    assert_contains(
        &remarks,
        "Units!E5 stood beside “Imp” and now stands beside “Troll”",
    );
}

#[test]
fn a_sheet_that_the_file_has_renamed_is_known_by_its_contents() {
    let mut game = Game::open(&samples::plain(&["name | hp", "Ogre | 5"]));
    let theirs = crate::Session::from_ron(
        r#"(version: 2, sheets: [
            (name: "Readme", rows: [["Hello"]]),
            (name: "Units", rows: [["name", "hp"], ["Ogre", 6]]),
        ])"#,
    );
    let (theirs, _) = super::export::exported(&theirs.unwrap());
    let remarks = game.set("S!C2", &["7"]).refresh_from(&theirs, Winner::File);
    assert_contains(&remarks, "S was taken to be renamed Units");
    assert_eq!(game.shown("Units!A2:C2"), "Ogre,6,7");
}
