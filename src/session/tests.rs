use super::*;
use crate::formula::{Address, Direction, Splice};
use crate::model::TableEdit;

fn siege(attackers: &str, rows: &str) -> Session {
    let inputs = format!(r#"{{"attackers": "=S!{attackers}", "defenders": "=S!E1:G2"}}"#);
    let headers = r#"["name", "count", "attack", "", "name", "count", "defense"]"#;
    let sheets = format!(
        r#"(name: "S", rows: [{headers}, {rows}]), (name: "R", rows: [["A", 1, 1], ["B", 9, 9]])"#
    );
    let panel = format!(r#"(name: "B", model: "battle", inputs: {inputs})"#);
    Session::from_ron(&format!(
        "(version: 1, panels: [{panel}], sheets: [{sheets}])"
    ))
    .unwrap()
}

fn win(session: &Session) -> Result<Option<f64>, String> {
    crate::evaluate(session)
        .remove(0)
        .1
        .map(|answer| answer.result("win"))
        .map_err(|why| why.to_string())
}

const TYPED: &str = r#"["A", 1, 1, "", "Wall", 2, 3], ["B", 9, 9]"#;

#[test]
fn a_table_takes_the_rows_that_a_formula_spills_or_says_that_it_cannot() {
    let spilling = r#"["=R!A1:C2", "", "", "", "Wall", 2, 3]"#;
    assert_eq!(win(&siege("A1:C3", spilling)), win(&siege("A1:C3", TYPED)));
    assert!(
        win(&siege("A1:C2", spilling))
            .unwrap_err()
            .contains("spills past")
    );
}

#[test]
fn reordering_a_table_leaves_the_one_beside_it() {
    let mut session = siege("A1:C3", TYPED);
    session
        .edit_table(
            session.panels[0].id,
            "attackers",
            &TableEdit::Reorder(vec![1, 0]),
        )
        .unwrap();
    assert_eq!(
        [0, 4].map(|column| session.sheets[0].label(Address::new(1, column))),
        ["B", "Wall"]
    );
}

#[test]
fn a_reference_written_without_its_sheet_follows_an_inserted_row() {
    let panel = r#"(name: "D", model: "duel", inputs: {"attack": "=A1"})"#;
    let text = format!(r#"(version: 1, panels: [{panel}], sheets: [(name: "S", rows: [[5]])])"#);
    let mut session = Session::from_ron(&text).unwrap();
    session.splice(
        session.sheets[0].id,
        Splice {
            direction: Direction::Rows,
            at: 0,
            change: 1,
        },
    );
    assert!(session.to_ron().contains(r#""attack": "=S!A2""#));
}

#[test]
fn an_undo_step_is_charged_for_rewritten_rows_and_not_for_shifted_ones() {
    let charge = |direction| {
        let before = siege("A1:C3", TYPED);
        let (mut after, sheet) = (before.clone(), &before.sheets[1]);
        after.splice(
            sheet.id,
            Splice {
                direction,
                at: 0,
                change: 1,
            },
        );
        sheet.cells.cells_not_shared_with(&after.sheets[1].cells)
    };
    assert_eq!(charge(Direction::Columns), 6);
    assert!(charge(Direction::Rows) <= 3);
}
