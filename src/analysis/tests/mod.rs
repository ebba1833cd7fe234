mod own_models;

use proptest::prelude::*;

use super::*;
use crate::evaluate::Evaluator;
use crate::model::{Inputs, Model};
use crate::progress::Progress;
use crate::session::{EXAMPLES, Goal, Session};
use crate::text::Language;

fn session(fields: &str) -> Session {
    Session::from_ron(&format!("(version: 1, {fields})")).unwrap()
}

fn seek_cell(formula: &str, start: f64, goal: &str) -> Found {
    let session = session(&format!(
        r#"sheets: [(name: "S", rows: [[{start}, "{formula}"]])]"#
    ));
    let (variables, metric) = (
        Variable::parse(&session, "=A1").unwrap(),
        Metric::first(&session, "=B1").unwrap(),
    );
    seek(
        &mut Study::new(&session, &mut Evaluator::of(&session), variables, metric),
        Goal::parse(goal).unwrap(),
        &Progress::default(),
    )
    .unwrap()
}

#[test]
fn goal_seek_handles_curves_humps_steps_and_the_impossible() {
    let attack = seek_cell("=DUEL.WIN(A1, 2.7, 4, 3)", 3.0, ">=80%");
    assert!((attack.value - 3.8122104656885676).abs() < 1e-9 && attack.whole.unwrap().0 == 4.0);
    assert!((seek_cell("=A1*(10-A1)", 9.0, "=21").value - 7.0).abs() < 1e-9);
    assert!((seek_cell("=INT(A1/10)", 5.0, ">=30").value - 300.0).abs() < 1e-9);
    let hump = seek_cell("=A1*(10-A1)", 4.0, ">=26");
    assert!(!hump.is_met && hump.value == 5.0 && hump.whole.is_none());
    let mut study = Study::of_model(
        Inputs::defaults(Model::named("kill").unwrap()),
        vec![0],
        Model::named("kill").unwrap().headline(),
    );
    assert_eq!(
        seek(
            &mut study,
            Goal::parse("≥90%").unwrap(),
            &Progress::default()
        )
        .unwrap()
        .value,
        832.0
    );
}

#[test]
fn a_sweep_follows_every_input_that_shares_its_cell() {
    let session = session(
        r#"panels: [(name: "Mirror", model: "duel", inputs: {"attack": "=A1", "defense": "=A1"})], sheets: [(name: "S", rows: [[2]])]"#,
    );
    let (id, win) = (session.panels[0].id, session.panels[0].model.headline());
    let mut study = Study::new(
        &session,
        &mut Evaluator::of(&session),
        vec![Variable::Input(id, 0)],
        Metric::Result(id, win.clone()),
    );
    assert_eq!(
        study
            .measure(&[9.0], &Progress::default())
            .unwrap()
            .number(),
        Some(0.5)
    );
}

#[test]
fn every_example_meets_its_targets() {
    for session in EXAMPLES.iter().map(|example| example.session()) {
        let verdicts =
            targets::check(&session, &mut Evaluator::of(&session), &Progress::default()).unwrap();
        assert!(!verdicts.is_empty());
        session
            .targets
            .iter()
            .zip(verdicts)
            .for_each(|(target, verdict)| assert!(verdict.is_met(), "{}", verdict.line(target)));
        assert!(
            crate::evaluate(&session)
                .iter()
                .all(|(_, answer)| answer.is_ok())
        );
    }
}

#[test]
fn tune_repairs_a_broken_roster() {
    let roster = |attacks: [u32; 6]| {
        let rows = attacks.iter().zip(2..).map(|(attack, row)| {
            format!(r#"["U{row}", {attack}, {row}, "=DUEL.WIN(B{row}, C{row}, 3, 3)"],"#)
        });
        session(&format!(
            r#"targets: [(name: "Even", of: "=D:D", least: 0.49, most: 0.51)], adjustable: [(of: "=B:B", least: 1, most: 12, step: 0.5)],
               sheets: [(name: "S", rows: [["name", "attack", "foe", "wins"], {}])]"#,
            rows.collect::<String>()
        ))
    };
    let broken = roster([2, 9, 4, 1, 6, 12]);
    let verdict = targets::check(&broken, &mut Evaluator::of(&broken), &Progress::default())
        .unwrap()
        .remove(0);
    assert!(
        verdict
            .detail
            .to_string()
            .starts_with("3 of 6 are outside: U3 · wins"),
        "{}",
        verdict.detail
    );
    let tuning = tune::tune(&broken, &Progress::default()).unwrap();
    assert_eq!(
        (tuning.session.to_ron(), tuning.changes.len()),
        (roster([2, 3, 4, 5, 6, 7]).to_ron(), 3)
    );
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn tune_matches_trying_everything(start in [1..9i32, 1..9], product in 1..60i32, gap in -4..5i32) {
        let session = session(&format!(
            r#"targets: [(name: "P", of: "=A1*B1", least: {product}, most: {}), (name: "G", of: "=A1-B1", least: {gap})],
               adjustable: [(of: "=A1:B1", least: 1, most: 8, step: 1)], sheets: [(name: "S", rows: [{start:?}])]"#, product + 3));
        let meets = |[a, b]: &[i32; 2]| (product..=product + 3).contains(&(a * b)) && a - b >= gap;
        let size = |[a, b]: [i32; 2]| (a - start[0]).abs() + (b - start[1]).abs();
        let least = (0..64).map(|pair| [pair % 8 + 1, pair / 8 + 1]).filter(meets).map(size).min();
        let tuning = tune::tune(&session, &Progress::default()).unwrap();
        let found = [0, 1].map(|column| tuning.session.sheets[0].cells.row(0)[column].number().unwrap() as i32);
        assert_eq!(tuning.verdicts.iter().all(targets::Verdict::is_met).then(|| size(found)), least);
    }
}

#[test]
fn a_comparison_matches_rows_by_key_and_columns_by_header() {
    let with = |rows: &str, hp| {
        session(&format!(
            r#"panels: [(name: "All", model: "matchups", inputs: {{"units": "=S!A:C", "attacker_hp": {hp}}})], sheets: [(name: "S", rows: {rows})]"#
        ))
    };
    let old = with(
        r#"[["name", "attack", "defense"], ["Axe", 2, 1], ["Bow", 1, 1], ["Club", 1, 1]]"#,
        3,
    );
    let new = with(
        r#"[["name", "defense", "attack"], ["Dart", 1, 1], ["Bow", 1, 1], ["Axe", 1, 3]]"#,
        4,
    );
    let text = compare::Comparison::new(&old, &new, &Progress::default())
        .unwrap()
        .text(Language::English);
    let inputs = "- Added: S · Dart\n- Removed: S · Club\n- S · Axe · attack: 2 → 3\n- All · Attacker · Hit points: 3 → 4\n\n";
    assert!(
        text.contains(inputs) && text.contains("- All · Axe · Bow: 79.0123% → 96.2402%"),
        "{text}"
    );
}

fn are_met(session: &Session) -> Vec<bool> {
    let verdicts =
        targets::check(session, &mut Evaluator::of(session), &Progress::default()).unwrap();
    verdicts.iter().map(targets::Verdict::is_met).collect()
}

#[test]
fn spilled_cells_count_in_targets_and_in_changes() {
    let spilling = |step: u8| {
        let sheet = format!(r#"(name: "S", rows: [["n"], ["=SEQUENCE(5, 1, 1, {step})"]])"#);
        session(&format!(
            r#"targets: [(name: "t", of: "=S!A:A", most: 5)], sheets: [{sheet}]"#
        ))
    };
    assert_eq!(
        [1, 2].map(|step| are_met(&spilling(step))[0]),
        [true, false]
    );
    let changes =
        compare::Comparison::new(&spilling(1), &spilling(2), &Progress::default()).unwrap();
    assert_eq!((changes.inputs.len(), changes.results.len()), (0, 4));
}

#[test]
fn a_goal_is_not_met_by_coming_close() {
    assert!(!seek_cell("=1+0*A1", 3.0, "<1").is_met);
    assert!(!seek_cell("=MIN(A1,1)", 0.5, ">1").is_met);
    let duel = r#"(name: "D", model: "duel", inputs: {"attack": 1e9})"#;
    let target = r#"(name: "t", of: "=PANEL(\"D\", \"win\")", least: 1)"#;
    assert_eq!(
        are_met(&session(&format!("panels: [{duel}], targets: [{target}]"))),
        [false]
    );
}

#[test]
fn tune_finds_a_number_under_any_count_of_formulas() {
    let (rows, aims) = (
        r#"["=1"],"#.repeat(250),
        r#"adjustable: [(of: "=S!A:A", least: 0, most: 9, step: 1)]"#,
    );
    let target = r#"targets: [(name: "t", of: "=S!A251", least: 7)]"#;
    let session = session(&format!(
        r#"{target}, {aims}, sheets: [(name: "S", rows: [{rows} [2]])]"#
    ));
    assert_eq!(
        are_met(&tune::tune(&session, &Progress::default()).unwrap().session),
        [true]
    );
}
