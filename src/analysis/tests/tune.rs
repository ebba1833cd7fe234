//! Tune finds the smallest change that meets the targets.

use proptest::prelude::*;

use super::{are_met, session, verdicts};
use crate::analysis::targets::Verdict;
use crate::analysis::tune::{Tuning, tune};
use crate::progress::Progress;
use crate::session::Session;

fn tuned(session: &Session) -> Tuning {
    tune(session, &Progress::default()).unwrap()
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
