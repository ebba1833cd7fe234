//! Random edits of random workbooks. The file must come to hold what the session shows, and a
//! second session must learn the same from a refresh.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::export::exported;
use super::{Game, samples};
use crate::formula::{Address, Direction};
use crate::session::History;
use crate::sync::{Destination, Winner};

/// The cells that are edited lie within this many rows and columns of `Data` and of `Sums`.
const SIZE: u32 = 6;
const ALL_CELLS: [&str; 2] = ["Data!A1:T20", "Sums!A1:T20"];

#[derive(Clone, Debug)]
enum Edit {
    Type {
        cell: String,
        typed: String,
    },
    Splice {
        cell: String,
        direction: Direction,
        change: i64,
    },
}

fn address() -> impl Strategy<Value = Address> {
    (0..SIZE, 0..SIZE).prop_map(|(row, column)| Address::new(row, column))
}

/// Only `Sums` has formulas, and they read only `Data`, so there is no cycle.
fn typing() -> impl Strategy<Value = Edit> {
    let constants = select(vec![
        "", "1", "2.5", "-7", "12%", "Ogre", "剑士", "'007", "a & <b>",
    ]);
    let formulas = select(vec![
        "=SUM(Data!{1}:{2})",
        "=COUNTA(Data!{1}:{2})",
        "=IFERROR(Data!{1}*2,0)",
        r#"=Data!{1}&"!""#,
        "=SUM(Data!B:C)+SUM(Data!2:3)",
        "=SUM(Data!$A$2:$C$4)",
    ]);
    let in_data = (address(), constants).prop_map(|(at, typed)| Edit::Type {
        cell: format!("Data!{at}"),
        typed: typed.to_owned(),
    });
    let in_sums =
        (address(), formulas, address(), address()).prop_map(|(at, formula, one, other)| {
            Edit::Type {
                cell: format!("Sums!{at}"),
                typed: formula
                    .replace("{1}", &one.to_string())
                    .replace("{2}", &other.to_string()),
            }
        });
    prop_oneof![2 => in_data, 1 => in_sums]
}

fn edit() -> impl Strategy<Value = Edit> {
    let sheet = select(vec!["Data", "Sums"]);
    let direction = select(vec![Direction::Rows, Direction::Columns]);
    let change = select(vec![-2, -1, 1, 2]);
    let splice =
        (sheet, address(), direction, change).prop_map(|(sheet, at, direction, change)| {
            Edit::Splice {
                cell: format!("{sheet}!{at}"),
                direction,
                change,
            }
        });
    prop_oneof![2 => typing(), 1 => splice]
}

fn make(edits: &[Edit], game: &mut Game) {
    for edit in edits {
        match edit {
            Edit::Type { cell, typed } => game.set(cell, &[typed]),
            Edit::Splice {
                cell,
                direction,
                change,
            } => game.splice(cell, *direction, *change),
        };
    }
}

fn workbook_with(contents: &[Edit]) -> Vec<u8> {
    let mut game = Game::open(&samples::plain(&[]));
    let sheets = r#"(version: 2, sheets: [(name: "Data"), (name: "Sums")])"#;
    game.session = crate::Session::from_ron(sheets).unwrap();
    make(contents, &mut game);
    exported(&game.session).0
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn the_file_and_a_refresh_hold_what_the_session_shows(
        contents in vec(typing(), 5..40),
        rounds in vec(vec(edit(), 1..6), 1..3),
    ) {
        let original = workbook_with(&contents);
        let mut game = Game::open(&original);
        let mut colleague = Game::open(&original);
        for edits in &rounds {
            make(edits, &mut game);
            let expected = ALL_CELLS.map(|cells| game.shown(cells));
            game.write_back();
            colleague.refresh_from(&game.bytes(), Winner::File);

            prop_assert_eq!(&ALL_CELLS.map(|cells| game.stored(cells)), &expected);
            prop_assert_eq!(&ALL_CELLS.map(|cells| game.shown(cells)), &expected);
            prop_assert_eq!(&ALL_CELLS.map(|cells| colleague.shown(cells)), &expected);
            prop_assert!(!colleague.summary.contains("differ"), "{}", colleague.summary);
            prop_assert_eq!(colleague.write_back(), "");
        }
    }

    #[test]
    fn the_file_comes_to_hold_whatever_an_undo_brings_back(
        contents in vec(typing(), 5..40),
        edits in vec(edit(), 1..8),
        undos in vec(1..4, 2),
    ) {
        let mut game = Game::open(&workbook_with(&contents));
        let mut history = History::new(game.session.clone());
        for edit in edits {
            make(&[edit], &mut game);
            history.record(game.session.clone(), (), None);
        }
        for count in undos {
            let write_back = game.prepare().unwrap();
            write_back.write_for_history(Destination::InPlace, &mut history, ()).unwrap();
            for _ in 0..count {
                history.undo();
            }
            game.session = history.present().clone();
        }

        let expected = ALL_CELLS.map(|cells| game.shown(cells));
        game.write_back();
        prop_assert_eq!(ALL_CELLS.map(|cells| game.stored(cells)), expected);
    }
}
