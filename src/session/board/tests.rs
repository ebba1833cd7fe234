//! Boards keep their tiles through moves, edits of the session, and their file.

use proptest::prelude::*;

use super::{Board, Landing, Subject};
use crate::formula::{Direction, Splice};
use crate::session::{Id, Session};

const BOARD: &str = r#"(
    name: "Act one",
    pins: [(of: "=PANEL(\"Boss\", \"hp\")"), (of: "=S!B2", from: -1, to: 9.5, step: 0.5)],
    rows: [
        (height: 0.45, tiles: [(show: Headline(of: "=PANEL(\"Boss\", \"chance\")"), title: "\"Odds\"")]),
        (tiles: [
            (show: View(panel: "Boss", view: "hp_lost", part: 1), width: 1.5),
            (show: Sweep(of: "=S!B3", over: ["=S!B2", "=PANEL(\"Boss\", \"hits\")"])),
            (show: Range(of: "=S!A1:B3")),
            (show: Columns(kind: Bar, x: "=S!A:A", y: ["=S!B:B"], log_y: true)),
            (show: Targets),
        ]),
    ],
)"#;

fn read(board: &str) -> Result<Session, String> {
    let text = format!(
        r#"(version: 2, panels: [(name: "Boss", model: "kill")], boards: [{board}],
            sheets: [(name: "S", rows: [["name", "hp"], ["Orc", 3], ["Elf", 2]])])"#
    );
    Session::from_ron(&text).map_err(|why| why.to_string())
}

#[test]
fn a_board_is_saved_whole_with_a_line_for_each_pin_and_tile() {
    let saved = read(BOARD).unwrap().to_ron();
    assert_eq!(Session::from_ron(&saved).unwrap().to_ron(), saved);
    let written = BOARD
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("(show"));
    for line in written.chain([r#"(of: "=S!B2", from: -1, to: 9.5, step: 0.5),"#]) {
        assert!(
            saved.lines().any(|saved| saved.trim() == line),
            "{line}\n{saved}"
        );
    }
}

#[test]
fn a_board_that_cannot_be_is_refused_with_its_cause() {
    for (from, to, cause) in [
        (
            r#"panel: "Boss""#,
            r#"panel: "Bos""#,
            "“Bos”, which the session does not have",
        ),
        ("width: 1.5", "width: 0", "must be from 0.01 to 100"),
        ("height: 0.45", "height: NaN", "must be from 0.01 to 100"),
        ("from: -1", "from: 10", "the first below the second"),
        ("from: -1, ", "", "needs two ends"),
        ("step: 0.5", "step: 0", "a step above 0"),
        (
            r#"over: ["=S!B2","#,
            r#"over: ["=S!B2", "=S!B3","#,
            "one or two inputs",
        ),
        ("log_y", "logy", "log_y"),
        (
            "(show: Targets),",
            &"(show: Targets),".repeat(44),
            "can hold 48 tiles",
        ),
    ] {
        let why = read(&BOARD.replace(from, to)).unwrap_err();
        assert!(why.contains(cause), "{to}: {why}");
    }
}

#[test]
fn pins_and_tiles_follow_what_is_moved_or_renamed() {
    let mut session = read(BOARD).unwrap();
    let sheet = session.sheets[0].id;
    let row_on_top = Splice {
        direction: Direction::Rows,
        at: 0,
        change: 1,
    };
    session.splice(sheet, row_on_top);
    session.rename_sheet(sheet, "Units").unwrap();
    session.rename_panel(session.panels[0].id, "Ogre").unwrap();

    let saved = session.to_ron();
    for kept in [
        r#"(of: "=Units!B3", from"#,
        r#"View(panel: "Ogre""#,
        r#"Sweep(of: "=Units!B4", over: ["=Units!B3", "=PANEL(\"Ogre\", \"hits\")"])"#,
        r#"Range(of: "=Units!A2:B4")"#,
        r#"x: "=Units!A:A", y: ["=Units!B:B"]"#,
    ] {
        assert!(saved.contains(kept), "{kept}\n{saved}");
    }
}

#[test]
fn a_deleted_panel_takes_its_pins_and_tiles_along() {
    let mut session = read(BOARD).unwrap();
    session.remove_panel(session.panels[0].id);

    let board = &session.boards[0];
    assert_eq!(board.pins.len(), 1);
    assert_eq!(board.rows.len(), 1);
    assert_eq!(board.tiles().count(), 3);
    assert!(!session.to_ron().contains("Boss"));
}

/// Each row's tiles, by the order in which they were added.
fn outline(board: &Board, ids: &[Id]) -> Vec<Vec<usize>> {
    let number = |id| ids.iter().position(|known| *known == id).unwrap();
    let rows = board.rows.iter();
    rows.map(|row| row.tiles.iter().map(|tile| number(tile.id)).collect())
        .collect()
}

fn board_of(tiles: usize) -> (Board, Vec<Id>) {
    let mut board = Board::new("B");
    for _ in 0..tiles {
        board.add_tile(Subject::Targets).unwrap();
    }
    let ids = board.tiles().map(|tile| tile.id).collect();
    (board, ids)
}

#[test]
fn a_tile_lands_where_it_is_dropped() {
    use Landing::{Above, Below, Left, Right};

    let cases: [(usize, Landing, usize, &[&[usize]]); 7] = [
        (0, Right, 1, &[&[1, 0], &[2]]),
        (2, Left, 1, &[&[0, 2, 1]]),
        (0, Left, 2, &[&[1], &[0, 2]]),
        (2, Above, 0, &[&[2], &[0, 1]]),
        (0, Below, 2, &[&[1], &[2], &[0]]),
        (0, Below, 0, &[&[1], &[0], &[2]]),
        (2, Below, 2, &[&[0, 1], &[2]]),
    ];
    for (moved, landing, other, expected) in cases {
        let (mut board, ids) = board_of(3);
        board.move_tile(ids[moved], landing, ids[other]);
        assert_eq!(
            outline(&board, &ids),
            expected,
            "{moved} {landing:?} {other}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_moves_lose_a_tile_or_leave_an_empty_row(
        moves in prop::collection::vec((0..6_usize, 0..4_usize, 0..6_usize), 0..30),
    ) {
        let landings = [Landing::Left, Landing::Right, Landing::Above, Landing::Below];
        let (mut board, ids) = board_of(6);
        for (moved, landing, other) in moves {
            board.move_tile(ids[moved], landings[landing], ids[other]);
        }
        let mut tiles = outline(&board, &ids).concat();
        tiles.sort_unstable();
        prop_assert_eq!(tiles, [0, 1, 2, 3, 4, 5]);
        prop_assert!(board.rows.iter().all(|row| !row.tiles.is_empty()));
    }
}
