//! What a refresh does to a sheet, and to the formulas that read it.

use super::{Game, lines};

#[test]
fn a_reference_stays_with_its_row_when_the_file_changes_what_told_it_apart() {
    let mut game = Game::new("csv", "name,hp,atk\nOrc,10,1\nOrc,20,2\nImp,3,3\n");
    game.set("E1", "=B2&\" \"&B3&\" \"&B4");
    let said = game.refresh_from("name,hp,atk\nBat,7,7\nOrc,12,1\nOrc,20,2\nImpp,3,3\n");
    assert_eq!(game.eval("=u!E1"), "12 20 3");
    assert!(
        said.contains("Imp → Impp") && said.contains("New rows: Bat"),
        "{said}"
    );
}

#[test]
fn new_rows_go_above_a_total_which_takes_them_in() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\nElf,2\n");
    game.set("C2", "=SUM(B$2:B2)").set("C3", "=SUM(B$2:B3)");
    game.set("D2", "=B2/SUM(B$2:B$3)")
        .set("D3", "=B3/SUM(B$2:B$3)");
    game.set("A4", "Total")
        .set("B4", "=SUM(B2:B3)")
        .set("F1", "=B4");

    game.refresh_from("name,hp\nBat,5\nOrc,1\nElf,2\n");
    assert_eq!(
        game.eval("=u!A2:D4"),
        "Orc,1,1,0.125 Elf,2,3,0.25 Bat,5,8,0.625"
    );
    assert_eq!(game.eval("=u!A5:B5"), "Total,8");
    assert_eq!(game.eval("=u!F1"), "8");
    assert_eq!(game.write_back(), "name,hp\nBat,5\nOrc,1\nElf,2\n");
}

#[test]
fn new_rows_go_above_the_files_own_total_too() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\n合计,1\n");
    game.refresh_from("name,hp\nOrc,1\nElf,2\n合计,3\n");
    assert_eq!(game.eval("=u!A2:B4"), "Orc,1 Elf,2 合计,3");
}

#[test]
fn a_row_that_the_user_renamed_still_takes_the_files_changes() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\nElf,2\n");
    game.set("A2", "Grunt")
        .set("A4", "Bat")
        .set("B4", "3")
        .save_and_open();
    game.refresh_from("name,hp\nOrc,9\nElf,2\nBat,3\n");
    assert_eq!(game.eval("=u!A2:B4"), "Grunt,9 Elf,2 Bat,3");
    assert_eq!(game.session.sheets[0].cells.height(), 4);
    assert_eq!(game.write_back(), "name,hp\nGrunt,9\nElf,2\nBat,3\n");
}

#[test]
fn a_new_row_at_the_top_of_the_file_adds_two_lines_to_the_session_and_changes_none() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\nElf,2\n");
    let before = game.session.to_ron();
    game.refresh_from("name,hp\nBat,5\nOrc,1\nElf,2\n");
    let after = game.session.to_ron();
    assert!(
        after
            .lines()
            .filter(|line| !line.contains("Bat"))
            .eq(before.lines())
    );
}

#[test]
fn a_small_file_keeps_its_encoding_through_edits_and_follows_a_change_of_it() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let mut game = Game::new("csv", gbk("n,hp\n石头,1\n长矛兵和弓箭手,2\n"));
    // What is left would pass for UTF-8.
    game.refresh_from(gbk("n,hp\n石头,3\n"));
    assert_eq!(game.eval("=u!A2:B2"), "石头,3");

    game.refresh_from("n,hp\n石头,4\n");
    assert_eq!(game.eval("=u!A2:B2"), "石头,4");

    let mut game = Game::new("csv", b"n,arc\nAxe,45\xB0\n");
    game.refresh_from("n,arc\nAxe,45°\n");
    assert_eq!(game.eval("=u!B2"), "45°");
}

#[test]
fn a_row_that_continues_a_unit_stays_under_it_both_ways() {
    let mut game = Game::new("csv", "name,hp\nA,1\n,2\nB,10\n");
    game.set("D1", "=B4&\" \"&SUM(B2:B4)");
    game.refresh_from("name,hp\nC,20\n,21\nA,1\n,2\n,3\nB,10\n,11\n");
    assert_eq!(game.eval("=u!B2:B8"), "1 2 3 10 11 20 21");
    assert_eq!(game.eval("=u!D1"), "10 68");

    game.set("B9", "22").splice(5, -1);
    assert!(lines(&game.prepare().unwrap().notes).contains("B is removed"));
    assert_eq!(
        game.write_back(),
        "name,hp\nC,20\n,21\n,22\nA,1\n,2\n,3\n,11\n"
    );
}

#[test]
fn a_total_is_known_by_its_formula_whatever_its_name() {
    let mut game = Game::new("csv", "id,name,hp\n1,Orc,1\n2,Elf,2\n");
    game.set("A4", "=MAX(A2:A3)+1")
        .set("B4", "Average Joe")
        .set("C4", "3");
    game.set("B5", "Everyone").set("C5", "=SUM(C2:C4)");
    game.refresh_from("id,name,hp\n1,Orc,1\n2,Elf,2\n9,Bat,7\n");
    assert_eq!(game.eval("=u!B6:C6"), "Everyone,13");
    assert_eq!(
        game.write_back(),
        "id,name,hp\n1,Orc,1\n2,Elf,2\n3,Average Joe,3\n9,Bat,7\n"
    );
}

#[test]
fn a_formula_that_only_stands_beside_a_row_is_neither_lost_in_silence_nor_filled_down() {
    let mut game = Game::new("csv", "name,hp\nOrc,1\nElf,2\nImp,3\n");
    game.set("E2", "=MAX(B2:B4)").set("F4", "=MIN(B2:B4)");
    let said = game.refresh_from("name,mp,hp\nElf,0,2\nImp,0,3\nBat,0,4\n");
    assert!(
        said.contains("Orc: changed here") && said.contains("New columns: mp"),
        "{said}"
    );
    assert_eq!(game.eval("=u!C1&COUNT(u!D:H)"), "mp1");
}

#[test]
fn a_table_that_is_down_to_one_row_is_still_found_and_its_total_still_grows() {
    let mut game = Game::new("json", r#"{"units": {"a": {"hp": 1}, "b": {"hp": 2}}}"#);
    game.refresh_from(r#"{"units": {"a": {"hp": 3}}}"#);
    game.set("D1", "=SUM(B2:B2)+B2");
    game.refresh_from(r#"{"units": {"a": {"hp": 3}, "c": {"hp": 4}}}"#);
    assert_eq!(game.session.sheets.len(), 1);
    assert_eq!(game.eval("=u!D1"), "10");
}

#[test]
fn a_row_that_the_file_hands_to_another_unit_moves_on_the_sheet_too() {
    let mut game = Game::new("csv", "name,skill\nKnight,slash\n,block\nMage,fire\n");
    let said = game.refresh_from("name,skill\nKnight,slash\nMage,fire\n,block\n");
    assert_eq!(game.eval("=u!B2:B4"), "slash fire block");
    assert!(
        said.contains("Mage +1") && said.contains("Knight +1"),
        "{said}"
    );
}
