//! Panels that read cells, and cells that read panels.

use super::{ATTACK, Fixture, at, link_attack};
use crate::model::{Model, Value, Wanted};
use crate::progress::Progress;

#[test]
fn cells_and_panels_share_one_graph_and_a_cycle_through_both_is_named() {
    let mut fixture = Fixture::new(&[
        ("A1", "2"),
        ("B1", "=PANEL(\"Fight\", \"round_chance\")"),
        ("C1", "=B1*2"),
    ]);
    let panel = fixture.panel;
    link_attack(&mut fixture.session, panel, "=Units!A1");
    fixture.evaluate();
    assert_eq!(fixture.shows("C1"), "1");

    fixture.session.set_input(panel, ATTACK, Value::Number(6.0));
    fixture.evaluate();
    assert_eq!(fixture.shows("A1"), "6");
    assert_eq!(fixture.shows("C1"), "1.5");

    link_attack(&mut fixture.session, panel, "=Units!C1");
    fixture.evaluate();
    fixture.assert_explained("B1", "Units!B1 → Fight · Attack → Units!C1 → Units!B1");

    link_attack(&mut fixture.session, panel, "=Units!A1");
    fixture.evaluate();
    fixture.session.rename_panel(panel, "Brawl").unwrap();
    fixture.evaluate();
    assert_eq!(fixture.shows("C1"), "1.5");
}

#[test]
fn a_table_input_grows_with_its_rows_and_cells_read_what_is_computed_from_it() {
    let mut fixture = Fixture::new(&[("A1", "=PANEL(\"Budget\", \"classes\", \"Bard\", \"dps\")")]);
    let classes = Model::named("classes").unwrap();
    fixture.session.add_panel(classes, "Budget");
    fixture.evaluate();
    fixture.assert_explained("A1", "no row “Bard”");

    let table = fixture.session.sheets[1].id;
    let type_row = |fixture: &mut Fixture, offset: &str| {
        fixture.session.type_into(table, at("A9"), "Bard");
        fixture.session.type_into(table, at("B9"), offset);
        fixture.evaluate();
    };
    type_row(&mut fixture, "1.5");
    assert_eq!(fixture.shows("A1"), "150");

    type_row(&mut fixture, "N/A");
    let budget = &fixture.session.panels[1];
    let inputs = fixture.evaluator.read(budget).inputs.unwrap();
    let answer = inputs.answer(&Wanted::Data, &Progress::default());
    let why = answer.unwrap_err().into_message().to_string();
    assert!(why.contains("Budget!B9 (Bard, offset): “N/A” is not a number"));
}
