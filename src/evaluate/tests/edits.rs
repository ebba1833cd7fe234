//! How the values of sheets follow edits.

use super::{Fixture, at};
use crate::formula::{Area, Direction, Splice};
use crate::grid::Scalar;
use crate::model::Side;
use crate::progress::Progress;
use crate::session::{Block, SortOrder};

#[test]
fn one_edit_runs_only_what_depends_on_it() {
    let mut fixture = Fixture::new(&[("A1", "1"), ("B1", "=DUEL.WIN(A1,2,3,3)"), ("C1", "=B1*2")]);
    let first_row = Block {
        rows: vec![0],
        columns: 0..=2,
    };
    let rows_below = Block {
        rows: (1..500).collect(),
        columns: 0..=2,
    };
    fixture.session.edit_sheet(fixture.sheet, |sheet| {
        sheet.paste(&sheet.clip(&first_row), &rows_below)
    });
    fixture.evaluate();

    fixture.type_into("A77", "3");
    let formulas_run = fixture.evaluate();
    assert_eq!(formulas_run, 2);
    assert_eq!(fixture.shows("B77"), "0.68256");
}

#[test]
fn a_formula_that_reads_its_own_cell_makes_the_same_cycle_typed_as_loaded() {
    let cells = [("A1", "=SUM(A1:B1)"), ("B1", "=IFERROR(A1,9)")];
    let mut typed = Fixture::new(&cells[1..]);
    typed.type_into("A1", cells[0].1);
    typed.evaluate();
    assert_eq!(typed.shows("B1"), "#CYCLE!");
    assert_eq!(Fixture::new(&cells).shows("B1"), "#CYCLE!");
}

#[test]
fn sorting_inserting_and_moving_change_no_result() {
    let mut fixture = Fixture::new(&[
        ("A1", "name"),
        ("B1", "ATK"),
        ("A2", "Zealot"),
        ("B2", "8"),
        ("A3", "Archer"),
        ("B3", "2"),
        ("C2", "=B2/$B$3"),
        ("C3", "=bow"),
    ]);
    let sheet = fixture.sheet;
    let session = &mut fixture.session;
    session.define_name("bow", "=Units!$B$3").unwrap();
    let units = session.sheets[0].clone();
    let roster = units.rosters().next().unwrap();
    session.pick_unit(fixture.panel, Some(Side::ATTACKER), &roster, at("A2").row);

    let two_columns = Splice {
        direction: Direction::Columns,
        at: 1,
        change: 2,
    };
    let keys = [Scalar::Number(2.0), Scalar::Number(1.0)];
    session.sort_by_keys(
        sheet,
        Area::parse("2:3").unwrap(),
        &keys,
        SortOrder::Ascending,
    );
    session.splice(sheet, two_columns);
    session.move_area(sheet, Area::parse("E2:E3").unwrap(), sheet, at("G7"));
    session.type_into(sheet, at("A3"), "Fanatic");
    session.rename_sheet(sheet, "My units").unwrap();
    fixture.evaluate();

    assert_eq!(fixture.shows("A2"), "Archer");
    assert_eq!(fixture.shows("G7"), "2");
    assert_eq!(fixture.shows("G8"), "4");
    let panel = &fixture.session.panels[0];
    let inputs = fixture.evaluator.read(panel).inputs.unwrap();
    assert_eq!(inputs.number("attack"), Ok(8.0));
}

#[test]
fn a_running_total_runs_on_after_a_sort() {
    let mut fixture = Fixture::new(&[
        ("A2", "5"),
        ("A3", "1"),
        ("B2", "=SUM(A$2:A2)"),
        ("B3", "=SUM(A$2:A3)"),
        ("C2", "=SUM(A2:A$3)"),
        ("C3", "=SUM(A3:A$3)"),
    ]);
    let keys = [Scalar::Number(5.0), Scalar::Number(1.0)];
    fixture.session.sort_by_keys(
        fixture.sheet,
        Area::parse("2:3").unwrap(),
        &keys,
        SortOrder::Ascending,
    );
    fixture.evaluate();
    assert_eq!(fixture.shows("B2"), "1");
    assert_eq!(fixture.shows("B3"), "6");
    assert_eq!(fixture.shows("C2"), "6");
    assert_eq!(fixture.shows("C3"), "5");
}

#[test]
fn a_cancelled_recalculation_is_finished_by_the_next() {
    let mut fixture = Fixture::new(&[
        ("A1", "3000"),
        ("B1", "=IFERROR(KILL.CHANCE(A1*50,100,A1),7)"),
    ]);
    let cancelled = Progress::default();
    cancelled.cancel();
    fixture.type_into("A1", "4000");
    assert!(
        fixture
            .evaluator
            .follow(&fixture.session, &cancelled)
            .is_err()
    );

    fixture.evaluate();
    assert!(fixture.shows("B1").starts_with("0.500"));
}
