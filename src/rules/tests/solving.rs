//! Worked answers for each way in which the solver gets to one.

use super::{answer, ask, assert_near, refusal, warnings, x_of};
use crate::chart::Body;
use crate::model::{Inputs, ViewPart, Wanted};
use crate::progress::Progress;
use crate::rules::Rules;

#[test]
fn the_examples_give_their_answers() {
    let poison_duel = include_str!("../../../saves/rules/poison_duel.rules");
    let small = ask(poison_duel, &[("hero_hp", "12"), ("boss_hp", "20")]).unwrap();
    assert_near(small.result("win").unwrap(), 0.998_611_077_684_838);

    let troll = include_str!("../../../saves/rules/troll.rules");
    let small = ask(troll, &[("hero_hp", "15"), ("troll_hp", "20")]).unwrap();
    assert_near(small.result("win").unwrap(), 0.800_021_224_108_864);

    for (text, name, expected) in [
        (
            include_str!("../../../saves/rules/risk.rules"),
            "lost",
            7.307_799_511_469_022,
        ),
        (
            include_str!("../../../saves/rules/pity.rules"),
            "pulls",
            62.297_332_039_630_966,
        ),
        (
            include_str!("../../../saves/rules/volley.rules"),
            "slain",
            2.265_560_384_443_167,
        ),
        (
            include_str!("../../../saves/rules/elements.rules"),
            "win",
            0.460_428_901_140_057,
        ),
        (
            include_str!("../../../saves/rules/enhancement.rules"),
            "cost",
            2_150_605.722_92,
        ),
        (
            include_str!("../../../saves/rules/强化.rules"),
            "次数",
            83_327.947_089_9,
        ),
    ] {
        let inputs = Inputs::defaults(Rules::new("example", text).model());
        let result = inputs.result(name, &Progress::default()).unwrap();
        assert_near(result.number().unwrap(), expected);
    }
}

#[test]
fn tiny_chances_and_long_waits_keep_their_digits() {
    assert_near(
        x_of("n = 0\nwhile n < 200 and chance(10%) do n += 1 end\nresult x = n = 200"),
        1e-200,
    );
    assert_near(
        x_of("n = 0\nwhile chance(10%) do n += 1 end\nresult x = n >= 100"),
        1e-100,
    );

    // Twelve successes in a row.
    let text = "streak = 0\nx = 0\nwhile streak < 12 do x += 1; streak = if(chance(10%), streak + 1, 0) end\nresult x";
    let inputs = Inputs::defaults(Rules::new("test", text).model());
    assert_near(
        inputs
            .result("x", &Progress::default())
            .unwrap()
            .number()
            .unwrap(),
        1_111_111_111_110.0,
    );
}

#[test]
fn a_stalemate_is_never_even_while_it_counts_its_rounds() {
    for wait in ["x += 1", "x += d6", "x += stuck()"] {
        let solved = answer(&format!(
            "function stuck() while d2 > 0 do end return 1 end
             roll = d4; x = roll
             while roll = 1 do {wait} end
             result x
             result high = x > 2"
        ));
        assert_near(solved.result("never").unwrap(), 0.25);
        assert_near(solved.result("x").unwrap(), 3.0);
        assert_near(solved.result("high").unwrap(), 0.5);
        assert!(!solved.is_estimated() && warnings(&solved).contains("never ends is 25.0%"));
    }
}

#[test]
fn states_that_never_run_out_are_cut_off_and_mark_the_means() {
    let solved = answer(
        "a = 0; b = 0
         while max(a, b) < 4 or abs(a - b) < 2 do
             if chance(60%) then a += 1 else b += 1 end
         end
         result win = a > b
         result points = a + b",
    );
    assert_near(solved.result("win").unwrap(), 0.735_729_230_769_231);
    assert!(solved.error_bound() > 0.0 && solved.error_bound() <= 1e-9);
    assert_eq!(solved.estimates, ["points"]);

    let exploding =
        "function boom() t = 0; while true do r = d6; t += r; if r < 6 then return t end end end
                     x = boom() + boom()\nresult x";
    assert_near(x_of(exploding), 8.4);
}

#[test]
fn a_long_finite_walk_is_explored_to_its_ends() {
    let solved = answer(
        "gold = 700\nwhile gold > 0 and gold < 2000 do gold += 2 * d2 - 3 end\nresult x = gold > 0",
    );
    assert_near(solved.result("x").unwrap(), 0.35);
    assert_eq!(solved.error_bound(), 0.0);
}

#[test]
fn a_tally_of_any_gains_has_its_exact_distribution_where_the_states_allow() {
    for (gain, lowest, highest) in [
        ("x += 0.1 * d2", 1.3, 1.6),
        ("x -= d2", -5.0, -2.0),
        ("x += 2 * d2 - 3", -2.0, 4.0),
        ("x += d2 / 3", 2.0, 3.0),
        ("x += if(chance(50%), 1, 1e9)", 4.0, 3e9 + 1.0),
    ] {
        let solved = answer(&format!("x = 1\nfor i = 1, 3 do {gain} end\nresult x"));
        let outcomes: Vec<(f64, f64)> = solved.distribution("x").unwrap().outcomes().collect();
        assert_eq!(
            (outcomes.len(), outcomes[0], outcomes[3]),
            (4, (lowest, 0.125), (highest, 0.125)),
            "{gain}"
        );
        assert!(solved.approximate_outputs().is_empty(), "{gain}");
    }
}

#[test]
fn a_tally_that_rises_and_falls_for_ever_keeps_its_exact_mean() {
    let solved = answer("x = 0\nwhile chance(50%) do x += if(chance(50%), 3, -1) end\nresult x");
    assert!((solved.result("x").unwrap() - 1.0).abs() < 1e-14);
    assert!(solved.estimates.is_empty() && solved.distribution("x").is_some());
}

#[test]
fn equal_lists_are_one_state() {
    let collect =
        "have = list(12, 0)\nx = 0\nwhile sum(have) < 12 do have[d12] = 1; x += 1 end\nresult x";
    assert_near(
        x_of(collect),
        (1..=12).map(|missing| 12.0 / f64::from(missing)).sum(),
    );
}

#[test]
fn a_result_may_read_two_tallies() {
    let text = "hits = 0; shots = 0\nfor i = 1, d2 do shots += 1; hits += chance(50%) end\nresult x = hits / shots";
    assert_near(x_of(text), 0.5);
}

#[test]
fn a_fault_shows_the_values_of_its_own_run() {
    let why = refusal("input n = 3\nx = d6\ny = x * 100\ny = d2 + y / (x - n)\nresult y");
    assert!(
        why.contains("line 4, column 10") && why.contains("y = 300, x = 3, n = 3"),
        "{why}"
    );

    // It is met though no result reads its value, as a real run would meet it.
    assert!(refusal("a = {1, 2}\nunused = a[d3]\nresult x = 1").contains("no entry 3"));
    assert!(
        refusal("function f(a) if a then y = 1 end return y end\nx = f(1) + f(0)\nresult x")
            .contains("before “y” has a value")
    );
}

#[test]
fn track_draws_a_median_in_which_an_ended_run_keeps_its_value() {
    let rules = Rules::new(
        "test",
        "for i = 1, if(chance(80%), 2, 3) do track 10 * i end\nresult x = 1",
    );
    let shown =
        Inputs::defaults(rules.model()).answer(&Wanted::view("track"), &Progress::default());
    let [ViewPart::Chart(chart)] = &shown.unwrap().view[..] else {
        panic!("the view is one chart");
    };
    let Body::Xy(xy) = &chart.body else {
        panic!("the chart has lines");
    };
    let heights = |series: usize| -> Vec<f64> {
        xy.series[series]
            .points
            .iter()
            .filter_map(|(_, y)| y.number())
            .collect()
    };
    assert_eq!(heights(0), [10.0, 20.0, 20.0, 30.0, 20.0, 10.0]);
    assert_eq!(heights(1), [10.0, 20.0, 20.0]);
}

#[test]
fn a_rare_huge_value_leaves_the_mean_its_digits() {
    assert_near(x_of("x = if(chance(1e-15), 1e15, 0.3)\nresult x"), 1.3);
    assert_near(
        x_of("x = 1\nfor i = 1, 20 do if chance(10%) then x *= 10 end end\nresult x"),
        1.9_f64.powi(20),
    );
}

#[test]
fn a_chance_is_never_read_from_the_bins_of_a_tally() {
    let text = "gold = 0\nfor i = 1, 3 do gold += if(chance(50%), 1e9 + 7, 1) * d2 end\nresult x = mod(gold, 2) = 0\nresult gold";
    let solved = answer(text);
    assert_near(solved.result("x").unwrap(), 0.5);
    assert!(solved.approximate_outputs().is_empty());
}

#[test]
fn a_number_that_overflows_only_in_runs_that_never_happen_is_cut_off() {
    assert_near(
        x_of("pot = 1\nwhile chance(50%) do pot *= 2 end\nresult x = pot >= 1024"),
        1.0 / 1024.0,
    );
    assert_near(
        x_of("n = 0\nwhile chance(70%) do n += 1 end\nresult x = 10 ^ n > 1000"),
        0.7_f64.powi(4),
    );
}

#[test]
fn a_result_whose_runs_are_lost_in_the_error_is_undefined() {
    let text = "ok = true\nfor i = 1, 400 do if chance(90%) then ok = false end end\nhit = chance(10%)\nresult x = hit when ok";
    assert_eq!(answer(text).result("x"), None);
}

#[test]
fn many_swept_components_share_one_bound() {
    let text = "boss = 30\nx = 1\nwhile boss > 0 do x = mod(x + d60, 61); if chance(50%) then boss -= 1 end end\nresult x";
    let bound = answer(text).error_bound();
    assert!(bound > 0.0 && bound <= 1e-12, "{bound}");
}

#[test]
fn a_variable_that_nothing_reads_is_warned_of() {
    let solved = answer("hp = 10\nfor i = 1, 2 do hpp = hp - d6 end\nresult hp");
    assert_eq!(
        warnings(&solved),
        "hpp is set but never read. Check its spelling.\n"
    );
}
