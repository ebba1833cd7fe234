//! What write-back puts into a file, and what it leaves alone.

use std::fs;

use super::{Game, lines};
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::session::SortOrder;
use crate::sync::Destination;

const UNITS: &str = "name,hp,note\nOrc,\"1,064\",\"a\"\nElf,950,\"b\"\n";

#[test]
fn a_row_stays_itself_whatever_is_typed_into_it() {
    let mut game = Game::new("csv", UNITS);
    game.set("A2", "Elf").set("A3", "Orc").set("B3", "1200");
    assert_eq!(
        game.write_back(),
        "name,hp,note\nElf,\"1,064\",\"a\"\nOrc,1200,\"b\"\n"
    );
}

#[test]
fn sorting_moving_and_adding_a_title_change_nothing_in_the_file() {
    let mut game = Game::new("csv", UNITS);
    let sheet = game.sheet();
    let keys = [2.0, 1.0].map(Scalar::Number);
    game.session.sort_by_keys(
        sheet,
        Area::parse("2:3").unwrap(),
        &keys,
        SortOrder::Ascending,
    );
    assert_eq!(game.write_back(), UNITS);

    let row = Area::parse("A2:C2").unwrap();
    game.session
        .move_area(sheet, row, sheet, Address::new(3, 0));
    game.splice(1, 1).set("A1", "My units");
    assert_eq!(game.write_back(), UNITS);
}

#[test]
fn a_new_row_goes_where_it_was_inserted_and_is_spelt_like_the_others() {
    let mut game = Game::new(
        "csv",
        "\"Name\",\"HP\"\r\n\"String\",\"int\"\r\n\"A\",1\r\n,2\r\n\"B\",3",
    );
    game.splice(2, 1).set("A2", "Z").set("B2", "0");
    game.splice(5, 1).set("B5", "9").splice(6, -1);
    assert_eq!(
        game.write_back(),
        "\"Name\",\"HP\"\r\n\"String\",\"int\"\r\n\"Z\",0\r\n\"A\",1\r\n,2\r\n,9"
    );
}

#[test]
fn a_column_stays_the_files_under_a_header_of_ones_own() {
    let mut game = Game::new("csv", "name,str\nOrc,1\n");
    game.set("B1", "attack").set("B2", "2");
    assert_eq!(game.write_back(), "name,str\nOrc,2\n");

    game.refresh_from("name,str\nOrc,3\n");
    assert_eq!(game.eval("=u!A1:B2"), "name,attack Orc,3");
    assert!(
        game.set("B2", "=1/0")
            .refusal()
            .contains("B2 shows an error")
    );
}

#[test]
fn the_changes_are_listed_with_what_stays_out_and_what_may_surprise_the_game() {
    let mut game = Game::new("csv", "name,hp\nOrc,10\nElf,8\nImp,1\n");
    game.set("B2", "=10/4").set("C1", "mine").splice(3, -1);
    game.set("A4", "=\"=cmd\"").set("B4", "2");
    game.set("A5", "Total")
        .set("B5", "=SUM(B2:B4)")
        .set("B7", "5");

    let write_back = game.prepare().unwrap();
    let listed = lines(&write_back.listing.lines);
    assert_eq!(
        listed,
        "Orc, hp: 10 → 2.5\nRemoved row: Elf\nNew row: =cmd, 2"
    );
    let notes = lines(&write_back.notes);
    for words in [
        "not take 2.5",
        "will see: =cmd",
        "not written: 5, 7",
        "not written: mine",
    ] {
        assert!(notes.contains(words), "{notes}");
    }
    assert_eq!(game.write_back(), "name,hp\nOrc,2.5\nImp,1\n'=cmd,2\n");
}

#[test]
fn a_file_that_changes_while_the_list_is_on_show_is_left_alone() {
    let mut game = Game::new("csv", UNITS);
    let write_back = game.set("B2", "1").prepare().unwrap();
    fs::write(&game.path, "name,hp\n").unwrap();
    assert!(
        write_back
            .write(Destination::InPlace, &mut game.session)
            .unwrap_err()
            .to_string()
            .contains("Refresh")
    );
    assert_eq!(fs::read(&game.path).unwrap(), b"name,hp\n");
}

#[test]
fn a_character_with_two_spellings_keeps_its_own() {
    // Shift_JIS has ≒ at 81 E0, and again at 87 90.
    let (start, ..) = encoding_rs::SHIFT_JIS.encode("なまえ,たいりょく\nゴブリン");
    let file = |hp: &str| [&start, &b"\x87\x90,"[..], hp.as_bytes()].concat();
    let mut game = Game::new("csv", file("12\n"));
    assert_eq!(game.set("B2", "13").write_back_bytes(), file("13\n"));
    assert!(lines(&game.set("A2", "オニ").prepare().unwrap().notes).contains("only a guess"));
    assert!(game.set("A2", "剑").refusal().contains("Shift_JIS"));
}

#[test]
fn a_vertical_table_is_patched_across_its_lines() {
    let mut game = Game::new(
        "csv",
        "##column#var,##type,,\nid,int,1,2\n\nname,string,Imp,\"Ogre\"\nhp,int,30\n",
    );
    game.set("C3", "300")
        .splice(2, -1)
        .set("A3", "3")
        .set("B3", "Bat");
    assert_eq!(
        game.write_back(),
        "##column#var,##type,,\nid,int,2,3\n\nname,string,\"Ogre\",Bat\nhp,int,300\n"
    );
}

#[test]
fn json_keeps_its_comments_its_layout_and_its_types() {
    let file = |body: &str| format!("// units\n[\n  // first\n{body}\n]\n");
    let mut game = Game::new(
        "json",
        file(concat!(
            r#"  {"id": 12345678901234567890, "lvl": "1", "at": {"x": 1.50}, "p": [1, /* mp */ 2]}, // orc"#,
            "\n",
            r#"  {"id": 12345678901234567891, "lvl": "2", "at": {"x": 2.25}, "p": [], "n": "\u5251"}"#,
        )),
    );
    game.set("A2", "12345678901234567899")
        .set("B2", "7")
        .set("C3", "3")
        .set("D2", "[1,5]");
    game.set("E2", "盾").set("A4", "1").set("C4", "0.5");
    let written = file(concat!(
        r#"  {"id": 12345678901234567899, "lvl": "7", "at": {"x": 1.50}, "p": [1, /* mp */ 5], "n": "\u76fe"}, // orc"#,
        "\n",
        r#"  {"id": 12345678901234567891, "lvl": "2", "at": {"x": 3.00}, "p": [], "n": "\u5251"},"#,
        "\n",
        r#"  {"id": 1, "lvl": "", "at": {"x": 0.50}, "p": []}"#,
    ));
    assert_eq!(game.write_back(), written);
    assert!(game.set("D2", "1 5").refusal().contains("not JSON"));
}

#[test]
fn a_list_that_starts_with_null_keeps_its_places() {
    let mut game = Game::new("json", "[\nnull,\n{\"id\":1},\n{\"id\":2}\n]");
    game.splice(2, -1).set("A3", "3");
    assert_eq!(
        game.write_back(),
        "[\nnull,\nnull,\n{\"id\":2},\n{\"id\":3}\n]"
    );
}

#[test]
fn the_key_of_a_record_can_be_edited_but_not_repeated() {
    let mut game = Game::new(
        "json",
        "{\n\t\"7\": {\n\t\t\"hp\": 1\n\t},\n\t\"8\": {\n\t\t\"hp\": 2\n\t}\n}",
    );
    assert!(game.set("A2", "8").refusal().contains("key “8”"));
    game.set("A2", "9")
        .splice(3, -1)
        .set("A3", "bat")
        .set("B3", "4");
    assert_eq!(
        game.write_back(),
        "{\n\t\"9\": {\n\t\t\"hp\": 1\n\t},\n\t\"bat\": {\n\t\t\"hp\": 4\n\t}\n}"
    );
}

#[test]
fn a_value_that_would_wipe_out_nested_fields_is_refused() {
    let mut game = Game::new("json", r#"[{"n":1,"drop":null},{"n":2,"drop":{"gold":3}}]"#);
    game.set("C2", "5");
    assert_eq!(
        game.write_back(),
        r#"[{"n":1,"drop":{"gold":5}},{"n":2,"drop":{"gold":3}}]"#
    );

    let mut game = Game::new("json", r#"[{"n":1,"drop":null},{"n":2,"drop":{"gold":3}}]"#);
    assert!(
        game.set("B3", "1")
            .refusal()
            .contains("a list or an object")
    );
    assert!(game.set("B3", "{}").refusal().contains("drop"));
}

#[test]
fn headers_may_be_swapped_or_given_to_a_column_of_ones_own() {
    let mut game = Game::new("csv", "name,atk,def\nOrc,1,2\n");
    game.set("B1", "def").set("C1", "atk");
    assert_eq!(game.write_back(), "name,atk,def\nOrc,1,2\n");
    game.set("C1", "old").set("D1", "def").set("D2", "9");
    assert_eq!(game.write_back(), "name,atk,def\nOrc,1,2\n");
}

#[test]
fn a_list_in_a_cell_keeps_its_other_items_as_it_grows_and_shrinks() {
    let file = |rest: &str| format!("[{{\"l\": [123456789012345678901234, // id\n 1.500{rest}]}}]");
    let mut game = Game::new("json", file(""));
    assert_eq!(
        game.set("A2", "[123456789012345678901234,1.5,6]")
            .write_back(),
        file(",\n 6")
    );
    assert_eq!(
        game.set("A2", "[123456789012345678901234,1.5]")
            .write_back(),
        file("")
    );
    assert!(
        game.set("A2", "5")
            .refusal()
            .contains("a list or an object")
    );
}

#[test]
fn a_new_record_takes_the_gap_that_its_id_names_or_is_warned_of() {
    let mut game = Game::new("json", r#"[null,{"id":1,"hp":"auto"},{"id":2,"hp":2}]"#);
    game.splice(3, -1).write_back();
    game.set("A3", "2")
        .set("B3", "5")
        .set("A4", "1")
        .set("B4", "6");
    let notes = lines(&game.prepare().unwrap().notes);
    assert!(
        notes.contains("Two rows will have the id 1") && notes.contains("stand at 3"),
        "{notes}"
    );
    assert_eq!(
        game.write_back(),
        r#"[null,{"id":1,"hp":"auto"},{"id":2,"hp":"5"},{"id":1,"hp":"6"}]"#
    );
}

#[test]
fn a_key_that_holds_no_record_is_taken_too() {
    let mut game = Game::new(
        "json",
        r#"{"a": {"hp": "auto"}, "b": {"hp": 2}, "version": 3}"#,
    );
    assert!(game.set("A4", "version").refusal().contains("“version”"));
    game.set("A4", "").set("B2", "5");
    assert_eq!(
        game.write_back(),
        r#"{"a": {"hp": 5}, "b": {"hp": 2}, "version": 3}"#
    );
}

#[test]
fn a_comment_may_end_in_a_lone_carriage_return() {
    let mut game = Game::new("json", "[{\"a\":1}, // c  \r {\"a\":2},\n{\"a\":3}]");
    assert_eq!(
        game.splice(3, -1).write_back(),
        "[{\"a\":1}, // c  \n{\"a\":3}]"
    );
}

#[test]
fn a_blank_does_not_hide_that_a_column_holds_whole_numbers() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\nElf,\nImp,3\n");
    assert_eq!(lines(&game.set("B2", "").prepare().unwrap().notes), "");
    let notes = lines(&game.set("B4", "1.5").prepare().unwrap().notes);
    assert!(notes.contains("1.5"), "{notes}");
}
