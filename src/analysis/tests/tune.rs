//! Tune finds the smallest change that meets the targets.

use proptest::prelude::*;

use super::{are_met, session, verdicts};
use crate::analysis::targets::Verdict;
use crate::analysis::tune::{Effort, Tuning, tune};
use crate::model::ComputeError;
use crate::progress::Progress;
use crate::session::Session;

fn tuned(session: &Session) -> Tuning {
    tune(session, Effort::USUAL, &Progress::default()).unwrap()
}

/// Each unit should fight an even duel with a foe whose defense is the number of its row.
fn roster(attacks: [u32; 6]) -> Session {
    let mut rows = String::new();
    for (attack, row) in attacks.iter().zip(2..) {
        rows += &format!(r#"["U{row}", {attack}, {row}, "=DUEL.WIN(B{row}, C{row}, 3, 3)"],"#);
    }
    session(&format!(
        r#"targets: [(name: "Even", of: "=D:D", least: 0.49, most: 0.51)],
           adjustable: [(of: "=B:B", least: 1, most: 12, step: 0.5)],
           sheets: [(name: "S", rows: [["name", "attack", "foe", "wins"], {rows}])]"#
    ))
}

#[test]
fn tune_repairs_a_broken_roster() {
    let broken = roster([2, 9, 4, 1, 6, 12]);
    let detail = verdicts(&broken)[0].detail.to_string();
    assert!(
        detail.starts_with("3 of 6 are outside: U3 · wins"),
        "{detail}"
    );

    let tuning = tuned(&broken);
    assert_eq!(tuning.session.to_ron(), roster([2, 3, 4, 5, 6, 7]).to_ron());
    assert_eq!(tuning.changes.len(), 3);
}

#[test]
fn tune_finds_a_number_under_any_count_of_formulas() {
    let formulas = r#"["=1"],"#.repeat(250);
    let session = session(&format!(
        r#"targets: [(name: "t", of: "=S!A251", least: 7)],
           adjustable: [(of: "=S!A:A", least: 0, most: 9, step: 1)],
           sheets: [(name: "S", rows: [{formulas} [2]])]"#
    ));
    assert_eq!(are_met(&tuned(&session).session), [true]);
}

#[test]
fn tune_solves_a_cycle_in_which_no_one_or_two_moves_help() {
    let session = session(
        r#"targets: [
               (name: "x", of: "=B1", least: 0.6, most: 0.8),
               (name: "others", of: "=B2:B3", least: 0.4, most: 0.6),
           ],
           adjustable: [(of: "=A1:A3", least: 1, most: 20, step: 1)],
           sheets: [(name: "S", rows: [
               [5, "=DUEL.WIN(A1,A2,3,3)"],
               [2, "=DUEL.WIN(A2,A3,3,3)"],
               [1, "=DUEL.WIN(A3,A1,3,3)"],
           ])]"#,
    );
    let tuning = tuned(&session);
    assert_eq!(are_met(&tuning.session), [true, true]);
    assert_eq!(tuning.caveat(), None);
    assert_eq!(tuning.session.to_ron(), tuned(&session).session.to_ron());
}

/// Two numbers of up to `most` should add up to 1,000.
fn out_of_reach(most: u32) -> Session {
    session(&format!(
        r#"targets: [(name: "t", of: "=A1+B1", least: 1000)],
           adjustable: [(of: "=A1:B1", least: 1, most: {most}, step: 1)],
           sheets: [(name: "S", rows: [[2, 3]])]"#
    ))
}

#[test]
fn tune_rules_a_solution_out_only_after_trying_everything() {
    for (most, said) in [
        (9, "Every combination was tried"),
        (400, "There may be one"),
    ] {
        let tuning = tuned(&out_of_reach(most));
        assert_eq!(tuning.verdicts[0].numbers, [Some(f64::from(2 * most))]);
        assert!(tuning.caveat().unwrap().to_string().contains(said));
    }
}

#[test]
fn a_target_out_of_reach_does_not_spoil_the_others() {
    let session = session(
        r#"targets: [
               (name: "coupled", of: "=B:B", least: 0.98, most: 1.02),
               (name: "far", of: "=A1", least: 100000, most: 100010),
           ],
           adjustable: [(of: "=A:A", least: 1, most: 40, step: 1)],
           sheets: [(name: "S", rows: [
               [1, "=(3*A1+2*A2)/96"],
               [2, "=(3*A2+2*A3)/104"],
               [3, "=(3*A3+2*A1)/45"],
           ])]"#,
    );
    assert_eq!(are_met(&tuned(&session).session), [true, false]);
}

#[test]
fn tune_stops_when_it_is_cancelled() {
    let progress = Progress::default();
    let outcome = std::thread::scope(|scope| {
        let search = scope.spawn(|| tune(&out_of_reach(400), Effort::USUAL, &progress).err());
        while progress.share_done() == 0.0 && !search.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        search.join().unwrap()
    });
    assert_eq!(outcome, Some(ComputeError::Cancelled));
}

#[test]
fn a_number_that_is_listed_twice_is_changed_once() {
    let session = session(
        r#"targets: [(name: "t", of: "=A1", least: 7)],
           adjustable: [
               (of: "=A1", least: 0, most: 9, step: 1),
               (of: "=A:A", least: 0, most: 5, step: 1),
           ],
           sheets: [(name: "S", rows: [[2]])]"#,
    );
    let tuning = tuned(&session);
    assert_eq!(are_met(&tuning.session), [true]);
    assert_eq!(tuning.changes.len(), 1);
}

#[test]
fn tune_moves_fifty_numbers_at_once() {
    let row = |row: u32| {
        format!(
            r#"[{}, "=A{row}^2/{}"],"#,
            1 + row % 7,
            (10 + row % 50).pow(2)
        )
    };
    let rows: String = (1..=50).map(row).collect();
    let session = session(&format!(
        r#"targets: [(name: "t", of: "=B:B", least: 0.99, most: 1.01)],
           adjustable: [(of: "=A:A", least: 1, most: 99, step: 1)],
           sheets: [(name: "S", rows: [{rows}])]"#
    ));
    assert_eq!(are_met(&tuned(&session).session), [true]);
}

/// Two numbers from 1 to 8 must multiply to `product` or a little more, and differ by `gap` or
/// more.
fn check_against_trying_everything(start: [i32; 2], product: i32, gap: i32) {
    let most_product = product + 3;
    let session = session(&format!(
        r#"targets: [
               (name: "P", of: "=A1*B1", least: {product}, most: {most_product}),
               (name: "G", of: "=A1-B1", least: {gap}),
           ],
           adjustable: [(of: "=A1:B1", least: 1, most: 8, step: 1)],
           sheets: [(name: "S", rows: [{start:?}])]"#
    ));
    let [start_a, start_b] = start;
    let size = |[a, b]: [i32; 2]| (a - start_a).abs() + (b - start_b).abs();
    let meets = |&[a, b]: &[i32; 2]| (product..=most_product).contains(&(a * b)) && a - b >= gap;
    let pairs = (1..=8).flat_map(|a| (1..=8).map(move |b| [a, b]));
    let least_size = pairs.filter(meets).map(size).min();

    let tuning = tuned(&session);
    let row = tuning.session.sheets[0].cells.row(0);
    let found = [0, 1].map(|column| row[column].number().unwrap() as i32);
    let is_met = tuning.verdicts.iter().all(Verdict::is_met);
    assert_eq!(is_met.then_some(size(found)), least_size);
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn tune_matches_trying_everything(
        start in [1..9i32, 1..9],
        product in 1..60i32,
        gap in -4..5i32,
    ) {
        check_against_trying_everything(start, product, gap);
    }
}
