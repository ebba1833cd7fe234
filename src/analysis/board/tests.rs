//! Tiles show what the session holds, against what it held.

use super::{
    Earlier, Memory, Picture, TileOutcome, Version, Work, pin_of, suggested_board, variable_of,
};
use crate::analysis::Variable;
use crate::chart::{Body, Interval, Xy};
use crate::evaluate::Evaluator;
use crate::formula::{Address, Direction, Splice};
use crate::progress::Progress;
use crate::session::{EXAMPLES, Session};
use crate::text::Language;
use crate::text::number::Unit;

const HP: Address = Address::new(1, 1);

/// One hit of 0 to 9 against the HP in B2, so the chance to kill is (10 - HP) / 10.
fn session(tile: &str) -> Session {
    let text = format!(
        r#"(version: 2,
        panels: [(name: "Boss", model: "kill", inputs: {{"hp": "=S!B2", "max_hit": 9, "hits": 1}})],
        boards: [(name: "B", pins: [(of: "=S!B2", from: 1, to: 9, step: 1)],
                  rows: [(tiles: [(show: {tile})])])],
        targets: [(name: "Likely", of: "=PANEL(\"Boss\", \"chance\")", least: 0.6),
                  (name: "All", of: "=S!C:C", least: 5, most: 30),
                  (name: "Early", of: "=S!B2:B3", most: 9)],
        sheets: [(name: "S", rows: [["level", "hp", "double"],
            [1, 3, "=B2*2"], [2, "=B2+1", "=B3*2"], [3, "=B3+1", "=B4*2"]])])"#
    );
    Session::from_ron(&text).unwrap()
}

fn with_hp(session: &Session, hp: f64) -> Session {
    let mut changed = session.clone();
    changed.set_number(session.sheets[0].id, HP, hp);
    changed
}

/// For each tile of the first board.
fn work(session: &Session, before: Option<&Session>) -> Vec<Work> {
    let evaluator = &mut Evaluator::of(session);
    let mut now = Version { session, evaluator };
    let evaluator = &mut before.map(Evaluator::of).unwrap_or_default();
    let mut earlier =
        before.map(|session| Earlier::new("Old".into(), Version { session, evaluator }));
    let board = &session.boards[0];
    let progress = Progress::default();
    let subjects = board.tiles().map(|tile| &tile.subject);
    let prepare = |subject| Work::prepare(subject, board, &mut now, earlier.as_mut(), &progress);
    subjects.map(prepare).map(Result::unwrap).collect()
}

fn run(work: &Work) -> TileOutcome {
    work.run(&mut Memory::default(), &Progress::default(), &|_| {})
        .unwrap()
}

/// Once the HP has gone from 3 to 5.
fn after_change(tile: &str) -> TileOutcome {
    let before = session(tile);
    run(&work(&with_hp(&before, 5.0), Some(&before))[0])
}

fn xy(outcome: &TileOutcome) -> &Xy {
    match &outcome.picture {
        Picture::Chart(chart) if let Body::Xy(xy) = &chart.body => xy,
        other => panic!("{other:?}"),
    }
}

fn ys(xy: &Xy, series: usize) -> Vec<f64> {
    let points = xy.series[series].points.iter();
    points.map(|(_, y)| y.number().unwrap()).collect()
}

#[test]
fn a_headline_tells_its_change_and_whether_it_is_on_target() {
    let outcome = after_change(r#"Headline(of: "=PANEL(\"Boss\", \"chance\")")"#);
    let Picture::Headline(headline) = outcome.picture else {
        panic!("{outcome:?}");
    };
    assert_eq!(headline.value.short(headline.unit).to_string(), "50.0%");
    assert_eq!(
        headline.change.unwrap().to_string(),
        "−20 points (Old: 70.0%)"
    );
    assert_eq!(headline.is_on_target, Some(false));
}

/// Three namesakes, of which the second has 200 HP, with a row put in above them since.
fn after_insertion(tile: &str) -> TileOutcome {
    let text = format!(
        r#"(version: 2, boards: [(name: "B", rows: [(tiles: [(show: {tile})])])],
        targets: [(name: "T", of: "=S!C3", most: 1), (name: "T", of: "=S!C4", most: 1)],
        sheets: [(name: "S", rows: [["name", "level", "hp"], ["Orc", 1, 100], ["Orc", 2, 200], ["Orc", 3, 300]])])"#
    );
    let before = Session::from_ron(&text).unwrap();
    let sheet = before.sheets[0].id;
    let mut moved = before.clone();
    let row_under_headers = Splice {
        direction: Direction::Rows,
        at: 1,
        change: 1,
    };
    moved.splice(sheet, row_under_headers);
    moved.type_into(sheet, Address::new(1, 0), "Rat");
    moved.set_number(sheet, Address::new(3, 2), 210.0);
    run(&work(&moved, Some(&before))[0])
}

#[test]
fn each_tile_is_compared_with_its_own_cells_wherever_they_lay() {
    let change_of = |tile| match after_insertion(tile).picture {
        Picture::Headline(headline) => headline.change.map(|change| change.to_string()),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        change_of(r#"Headline(of: "=S!C3")"#).unwrap(),
        "+10 (Old: 200)"
    );
    assert_eq!(change_of(r#"Headline(of: "=S!C2")"#), None);
    assert_eq!(
        change_of(r#"Headline(of: "=S!C2*2")"#).unwrap(),
        "Old: this was not there"
    );

    let columns = after_insertion(r#"Columns(kind: Line, x: "=S!B2:B3", y: ["=S!C2:C3"])"#);
    assert_eq!(ys(xy(&columns), 1), [100.0, 200.0]);

    let Picture::Targets(lines) = after_insertion("Targets").picture else {
        panic!("no targets");
    };
    assert_eq!(lines[0].change.as_ref().unwrap().to_string(), "Old: 200");
    assert_eq!(lines[1].change, None);
}

#[test]
fn a_tile_says_when_it_shows_a_stored_value_or_an_error() {
    let with_tile = |tile: &str| {
        let text = format!(
            r#"(version: 2, boards: [(name: "B", rows: [(tiles: [(show: {tile})])])],
            sheets: [(name: "S", stored: {{"B1": 7}}, rows: [[1, "=MACRO(A1)", "=B1+1", "=1/0", "Orc"]])])"#
        );
        run(&work(&Session::from_ron(&text).unwrap(), None)[0])
    };
    for tile in [
        r#"Headline(of: "=S!C1")"#,
        r#"Sweep(of: "=S!C1", over: ["=S!A1"])"#,
        r#"Range(of: "=S!C1:D1")"#,
        r#"Columns(kind: Line, y: ["=S!C:C"])"#,
    ] {
        assert!(
            with_tile(tile).warnings[0].to_string().contains("S!B1"),
            "{tile}"
        );
    }
    let error = with_tile(r#"Headline(of: "=S!D1")"#).picture;
    assert!(
        matches!(&error, Picture::Refusal(why) if why.to_string().contains("#DIV/0!")),
        "{error:?}"
    );
    let words = with_tile(r#"Headline(of: "=S!E1")"#).picture;
    assert!(matches!(words, Picture::Headline(headline) if headline.value == "Orc".into()));
}

#[test]
fn whatever_a_cell_holds_its_pin_can_be_saved() {
    for value in [1e15, -1e300, 1.0 + f64::EPSILON, 5e-324, 0.0] {
        let session = with_hp(&session("Targets"), value);
        assert_eq!(pin_of(&session, "=S!B2").check(), Ok(()), "{value}");
    }
}

#[test]
fn columns_are_drawn_over_their_old_numbers_and_in_the_band_that_covers_them() {
    let outcome = after_change(r#"Columns(kind: Line, x: "=S!A:A", y: ["=S!C:C"])"#);
    assert_eq!(ys(xy(&outcome), 0), [10.0, 12.0, 14.0]);
    assert_eq!(ys(xy(&outcome), 1), [6.0, 8.0, 10.0]);
    assert_eq!(xy(&outcome).bands, [Interval::new(5.0, 30.0)]);

    let in_part = after_change(r#"Columns(kind: Line, x: "=S!A:A", y: ["=S!B:B"])"#);
    assert!(xy(&in_part).bands.is_empty());
    assert!(
        in_part.warnings[0]
            .to_string()
            .contains("“Early” covers only some")
    );

    let covered = after_change(r#"Columns(kind: Line, x: "=S!A2:A3", y: ["=S!B2:B3"])"#);
    assert_eq!(ys(xy(&covered), 0), [5.0, 6.0]);
    assert_eq!(xy(&covered).bands.len(), 1);
}

#[test]
fn a_sweep_runs_over_its_pin_and_marks_where_the_slider_stands() {
    let outcome = after_change(r#"Sweep(of: "=PANEL(\"Boss\", \"chance\")", over: ["=S!B2"])"#);
    let xy = xy(&outcome);
    assert_eq!(
        xy.series.len(),
        1,
        "moving the swept cell itself leaves the curve as it was"
    );
    let points = &xy.series[0].points;
    assert_eq!(
        Vec::from_iter(points.iter().map(|(x, _)| *x as u8)),
        [1, 2, 3, 4, 5, 6, 7, 8, 9]
    );
    for (hp, chance) in points.iter() {
        assert!((chance.number().unwrap() - (10.0 - hp) / 10.0).abs() < 1e-12);
    }
    assert_eq!(xy.here, Some([5.0, 0.5]));
}

#[test]
fn a_range_shows_each_changed_cell_with_its_old_value() {
    let outcome = after_change(r#"Range(of: "=S!A1:C2")"#);
    let Picture::Table(table) = &outcome.picture else {
        panic!("{outcome:?}");
    };
    let row = [0, 1, 2].map(|column| table.cell(0, column).precise(Unit::Plain).to_string());
    assert_eq!(row, ["1", "3 → 5", "6 → 10"]);
    assert_eq!(table.columns[2].title.to_string(), "double");
    assert_eq!(table.rows, 1);
}

#[test]
fn the_targets_tile_agrees_with_a_plain_check() {
    let changed = with_hp(&session("Targets"), 5.0);
    let evaluator = &mut Evaluator::of(&changed);
    let checked = crate::analysis::targets::check(&changed, evaluator, &Progress::default());
    let Picture::Targets(lines) = after_change("Targets").picture else {
        panic!("no targets");
    };
    let verdicts: Vec<_> = lines.iter().map(|line| line.verdict.clone()).collect();
    assert_eq!(verdicts, checked.unwrap());
    assert!(
        lines[0]
            .change
            .as_ref()
            .unwrap()
            .to_string()
            .starts_with("Old: 70")
    );
}

#[test]
fn a_tile_that_has_lost_its_subject_says_so() {
    for (tile, cause) in [
        (
            r#"View(panel: "Boss", view: "gone")"#,
            "no longer has a tab “gone”",
        ),
        (
            r#"View(panel: "Boss", view: "hp_lost", part: 7)"#,
            "does not have this chart",
        ),
        (r#"Range(of: "=#REF!")"#, "names no cells"),
        (r#"Columns(kind: Bar, y: [])"#, "names no cells"),
        (
            r#"Columns(kind: Bar, x: "=S!A1:A2", y: ["=S!B1:B4"])"#,
            "the same rows",
        ),
        (
            r#"Sweep(of: "=S!C2", over: ["=PANEL(\"Boss\", \"hq\")"])"#,
            "hq",
        ),
    ] {
        match after_change(tile).picture {
            Picture::Refusal(why) => assert!(why.to_string().contains(cause), "{tile}: {why}"),
            other => panic!("{tile}: {other:?}"),
        }
    }
}

#[test]
fn work_is_the_same_unless_an_edit_touches_it() {
    for tile in [
        r#"View(panel: "Boss", view: "hp_lost")"#,
        r#"Headline(of: "=S!C4")"#,
        r#"Sweep(of: "=S!C2", over: ["=S!B2"])"#,
        r#"Range(of: "=S!A1:C2")"#,
        r#"Columns(kind: Line, y: ["=S!C:C"])"#,
        "Targets",
    ] {
        let before = session(tile);
        let mut resized = before.clone();
        resized.edit_board(before.boards[0].id, |board| board.rows[0].height = 2.0);
        assert!(work(&before, None) == work(&resized, None), "{tile}");
        assert!(
            work(&before, None) != work(&with_hp(&before, 5.0), None),
            "{tile}"
        );
    }
}

#[test]
fn a_new_board_pins_what_can_be_set() {
    let session = session("Targets");
    let board = suggested_board(&session, "New", None);
    let pinned = |index: usize| variable_of(&session, &board.pins[index]);
    assert_eq!(pinned(0), Some(Variable::Input(session.panels[0].id, 0)));
    assert_eq!(board.tiles().count(), 2);
}

#[test]
fn every_example_has_a_board_on_which_all_works() {
    for example in EXAMPLES {
        for session in Language::ALL.map(|language| example.session(language)) {
            let values = Evaluator::of(&session).values().clone();
            for pin in &session.boards[0].pins {
                let variable = variable_of(&session, pin).unwrap();
                assert!(!variable.is_computed(&session, &values), "{}", pin.of);
            }
            for work in work(&session, None) {
                if let Picture::Refusal(why) = run(&work).picture {
                    panic!("{}: {why}", example.title());
                }
            }
        }
    }
}
