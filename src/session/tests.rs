//! Tests of edits that reach across panels and sheets.

use super::Session;
use crate::formula::{Address, Direction, Splice};
use crate::model::TableEdit;

/// Two attackers in A to C, and a defender beside them in E to G.
const TYPED_ROWS: &str = r#"["A", 1, 1, "", "Wall", 2, 3], ["B", 9, 9]"#;

/// A battle whose two tables lie side by side on sheet S, with `rows` under their headers.
/// Sheet R holds the same attackers as [`TYPED_ROWS`].
fn siege(attackers_range: &str, rows: &str) -> Session {
    let inputs = format!(r#"{{"attackers": "=S!{attackers_range}", "defenders": "=S!E1:G2"}}"#);
    let panel = format!(r#"(name: "B", model: "battle", inputs: {inputs})"#);
    let headers = r#"["name", "count", "attack", "", "name", "count", "defense"]"#;
    let tables = format!(r#"(name: "S", rows: [{headers}, {rows}])"#);
    let roster = r#"(name: "R", rows: [["A", 1, 1], ["B", 9, 9]])"#;
    let text = format!("(version: 1, panels: [{panel}], sheets: [{tables}, {roster}])");
    Session::from_ron(&text).unwrap()
}

/// The first panel's chance to win, or why it has no answer.
fn win(session: &Session) -> Result<Option<f64>, String> {
    let (_, answer) = crate::evaluate(session).remove(0);
    match answer {
        Ok(answer) => Ok(answer.result("win")),
        Err(why) => Err(why.to_string()),
    }
}

fn insertion_at_start(direction: Direction) -> Splice {
    Splice {
        direction,
        at: 0,
        change: 1,
    }
}

#[test]
fn a_table_takes_the_rows_that_a_formula_spills_or_says_that_it_cannot() {
    let spilling_rows = r#"["=R!A1:C2", "", "", "", "Wall", 2, 3]"#;
    let spilled = siege("A1:C3", spilling_rows);
    let typed = siege("A1:C3", TYPED_ROWS);
    assert_eq!(win(&spilled), win(&typed));

    let too_short = siege("A1:C2", spilling_rows);
    assert!(win(&too_short).unwrap_err().contains("spills past"));
}

#[test]
fn reordering_a_table_leaves_the_one_beside_it() {
    let mut session = siege("A1:C3", TYPED_ROWS);
    let panel = session.panels[0].id;
    let swap = TableEdit::Reorder(vec![1, 0]);
    session.edit_table(panel, "attackers", &swap).unwrap();

    let first_name_in = |column| session.sheets[0].label(Address::new(1, column));
    assert_eq!(first_name_in(0), "B");
    assert_eq!(first_name_in(4), "Wall");
}

#[test]
fn a_reference_written_without_its_sheet_follows_an_inserted_row() {
    let panel = r#"(name: "D", model: "duel", inputs: {"attack": "=A1"})"#;
    let text = format!(r#"(version: 1, panels: [{panel}], sheets: [(name: "S", rows: [[5]])])"#);
    let mut session = Session::from_ron(&text).unwrap();

    session.splice(session.sheets[0].id, insertion_at_start(Direction::Rows));
    assert!(session.to_ron().contains(r#""attack": "=S!A2""#));
}

#[test]
fn an_undo_step_is_charged_for_rewritten_rows_and_not_for_shifted_ones() {
    let cells_charged = |direction| {
        let before = siege("A1:C3", TYPED_ROWS);
        let roster = &before.sheets[1];
        let mut after = before.clone();
        after.splice(roster.id, insertion_at_start(direction));
        roster.cells.cells_not_shared_with(&after.sheets[1].cells)
    };
    assert_eq!(cells_charged(Direction::Columns), 6);
    assert!(cells_charged(Direction::Rows) <= 3);
}

#[test]
fn a_new_panel_has_the_same_answer_on_its_chinese_tables() {
    use crate::model::Model;
    use crate::text::Language;

    for model in Model::all() {
        let sessions = Language::ALL.map(|language| {
            let mut session = Session::default();
            session.add_panel_in(language, model, "P");
            session
        });
        let answer_of = |session: &Session| crate::evaluate(session).remove(0).1.unwrap();
        let [english, chinese] = sessions.each_ref().map(answer_of);
        let results = |answer: &crate::Answer| -> Vec<Option<f64>> {
            answer
                .declared_results()
                .map(|(_, result)| result.number())
                .collect()
        };
        assert_eq!(results(&english), results(&chinese), "{model:?}");
        assert_eq!(english.warnings.len(), chinese.warnings.len(), "{model:?}");
        for sheet in &sessions[1].sheets {
            assert!(
                sheet.headers().iter().all(|header| !header.is_ascii()),
                "{model:?}"
            );
        }
    }
}
