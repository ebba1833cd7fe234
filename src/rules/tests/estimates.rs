//! Estimates against exact answers.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::{answer, ask, random, warnings};

const ESTIMATED: [(&str, &str); 2] = [("method", "estimated"), ("estimate_runs", "400")];

#[test]
fn a_margin_covers_the_exact_answer_about_95_times_in_100() {
    let mut runner = TestRunner::new(crate::seeded(0));
    let mut estimates = 0;
    let mut covered = 0;
    for spent_dice in 0..120 {
        // All estimates roll the same dice. Spending some first makes these ones err apart.
        let statements = random::statements()
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let text = format!(
            "spent = dice({}, 2)\n{}",
            3 * spent_dice,
            random::text_of(&statements)
        );
        let exact = answer(&text);
        let estimated = ask(&text, &ESTIMATED).unwrap();

        for (name, result) in &estimated.results {
            let (Some(truth), Some(margin)) = (exact.result(name), result.margin()) else {
                continue;
            };
            let error = (result.number().unwrap() - truth).abs();
            // What never varies is always covered, and says nothing.
            if error > 1e-9 {
                estimates += 1;
                covered += usize::from(error <= margin);
            }
        }
    }
    let share = covered as f64 / estimates as f64;
    assert!(
        estimates > 300 && (0.92..0.98).contains(&share),
        "{covered} of {estimates}"
    );
}

#[test]
fn an_estimate_is_the_same_on_any_number_of_cores_and_on_every_machine() {
    let text = "x = 3d6 + binomial(500, 30%) + pick({1, 2}) + randbetween(1, 9) + ln(d6)\nresult x";
    let on_cores = |count| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(count)
            .build()
            .unwrap();
        pool.install(|| ask(text, &ESTIMATED).unwrap().result("x").unwrap())
    };
    assert_eq!(on_cores(1), on_cores(5));
    assert_eq!(on_cores(2), 168.667_870_350_306_4);
}

#[test]
fn too_many_states_give_an_estimate_that_names_them() {
    let raid = include_str!("../../../saves/rules/raid.rules");
    let estimated = ask(raid, &[("estimate_runs", "1000")]).unwrap();
    assert_eq!(estimated.runs, Some(1000));
    let win = estimated.datum("win").unwrap();
    assert!((win.number().unwrap() - 0.5942).abs() < win.margin().unwrap());
    assert!(warnings(&estimated).contains("boss, hp"));

    assert!(
        ask(raid, &[("method", "exact")])
            .unwrap_err()
            .contains("boss, hp")
    );
}

#[test]
fn runs_that_do_not_end_are_reported_as_unfinished() {
    let text = "x = d20\nwhile x = 1 do wait = list(1000, 0) end\nresult x\nresult ends = true";
    let estimated = ask(text, &ESTIMATED).unwrap();
    let never = estimated.result("never").unwrap();
    assert!((never - 0.05).abs() < 0.03);
    assert_eq!(estimated.result("ends"), Some(1.0 - never));
    assert_eq!(estimated.distribution("x").unwrap().value(0), 2.0);
    assert!(warnings(&estimated).contains("of 400 runs were unfinished after"));
}
