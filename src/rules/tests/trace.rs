//! How often lines run, and one run step by step.

use crate::model::Inputs;
use crate::progress::Progress;
use crate::rules::trace::{LineCounts, OneRun, RunEnd, Verdict};
use crate::rules::{Rules, STARTERS};
use crate::text::Language;

fn counts(text: &str) -> Option<LineCounts> {
    let rules = Rules::new("test", text);
    let inputs = Inputs::defaults(rules.model());
    LineCounts::of(&rules, &inputs, 2_000_000, &Progress::default()).unwrap()
}

fn play(rules: &Rules, run: u64) -> OneRun {
    let inputs = Inputs::defaults(rules.model());
    OneRun::play(rules, &inputs, run, &Progress::default())
        .unwrap()
        .unwrap()
}

#[test]
fn each_statement_and_test_is_counted_on_its_line() {
    let counts = counts(
        "function twice(x) return 2 * x end
        n = 0
        while chance(75%) do
            n += 1
            if n < 0 then n = 0 end
        end
        for i = 1, 5 do
            if i = 4 then break elseif i > 1 then n = twice(n) end
        end
        result total = twice(n)",
    );
    let expected: [(usize, &[f64]); 7] = [
        (0, &[3.0]),
        (1, &[1.0]),
        (2, &[4.0]),
        (3, &[3.0]),
        (4, &[3.0, 0.0]),
        (6, &[4.0]),
        (7, &[4.0, 1.0, 3.0, 2.0]),
    ];
    let means = counts.unwrap().means;
    assert!(means.keys().eq(expected.iter().map(|(line, _)| line)));
    for (line, expected) in expected {
        assert_eq!(means[&line].len(), expected.len());
        for (found, expected) in means[&line].iter().zip(expected) {
            assert!(
                (found - expected).abs() <= 0.02 * expected,
                "line {line}: {found}"
            );
        }
    }
}

#[test]
fn runs_that_fail_or_never_end_are_left_out_and_counted() {
    for text in [
        "x = d50; y = 1 / (x - 1); result y",
        "x = d50; while x = 1 do x = 1 end; result x",
    ] {
        let counts = counts(text).unwrap();
        assert!(counts.left_out > 0 && counts.runs > counts.left_out);
        assert_eq!(counts.means[&0][..2], [1.0, 1.0]);
    }
    assert!(counts("x = 1; while x = 1 do x = d1 end; result x").is_none());
}

#[test]
fn a_step_has_its_own_rolls_and_what_they_led_to() {
    let rules = Rules::new(
        "test",
        "function blow(bonus)
            return d6 + bonus
        end
        hp = 100
        if chance(100%) then
            hp -= d4 + blow(10)
        end
        result hp",
    );
    let run = play(&rules, 3);
    let [set, test, returned, hit] = &run.steps[..] else {
        panic!("{} steps", run.steps.len());
    };
    assert_eq!([set.line, test.line, returned.line, hit.line], [3, 4, 1, 5]);
    assert_eq!(test.rolls[0].value, "true");
    assert!(matches!(test.verdict, Some(Verdict::Tested(true))));
    assert!(!test.variables[0].has_changed);
    assert_eq!(returned.variables[0].name, "bonus");

    assert_eq!([&returned.rolls[0].name, &hit.rolls[0].name], ["d6", "d4"]);
    let rolled = [returned, hit].map(|step| step.rolls[0].value.parse::<i32>().unwrap());
    let left = (90 - rolled[0] - rolled[1]).to_string();
    assert!(hit.variables[0].has_changed && hit.variables[0].value == left);
    assert!(matches!(run.end, RunEnd::Results(results) if results[0].1 == Some(left)));
}

#[test]
fn traced_runs_come_to_the_exact_answers_of_the_starting_points() {
    const RUNS: u64 = 150;

    for starter in &STARTERS {
        let rules = starter.rules(Language::English);
        let headline = |run| match play(&rules, run).end {
            RunEnd::Results(results) => match results[0].1.as_deref().unwrap() {
                "true" => 1.0,
                "false" => 0.0,
                number => number.parse::<f64>().unwrap(),
            },
            _ => panic!("{} did not end", starter.id),
        };
        let values: Vec<f64> = (0..RUNS).map(headline).collect();
        let exact = rules.model().calculate([]).unwrap().results[0]
            .1
            .number()
            .unwrap();
        let mean = values.iter().sum::<f64>() / RUNS as f64;
        let squares: f64 = values.iter().map(|value| (value - exact).powi(2)).sum();
        assert!(
            (mean - exact).abs() < 4.0 * squares.sqrt() / RUNS as f64,
            "{}",
            starter.id
        );
    }
}

#[test]
fn a_long_run_is_cut_short_but_ends_and_a_fault_keeps_its_steps() {
    let long = play(
        &Rules::new("test", "n = 0; for i = 1, 90000 do n += 1 end; result n"),
        0,
    );
    assert!(long.is_cut_short);
    assert!(
        matches!(long.end, RunEnd::Results(results) if results[0].1.as_deref() == Some("90000"))
    );

    let faulty = play(&Rules::new("test", "n = d1 - 1; x = 1 / n; result x"), 0);
    assert_eq!(faulty.steps.len(), 1);
    assert!(matches!(faulty.end, RunEnd::Fault(why) if why.to_string().contains("n = 0")));
}
