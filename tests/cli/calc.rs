//! The commands that print answers: `calc`, `run` and `eval`.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::shell::{BAD_INPUT, Shell, assert_contains, assert_near};

#[test]
fn calc_prints_json_for_programs() {
    let shell = Shell::new();

    let duel = shell.json(
        "calc duel --attack 3 --defense=2 --attacker-hp 3 --defender-hp 3 --attack-bonus -0%",
    );
    assert_near(&duel["results"]["win"], 0.68256);
    // An outcome is printed as [value, chance].
    assert_near(&duel["distributions"]["attacker_hp_lost"][0][1], 0.216);
    assert_near(&duel["summaries"]["attacker_hp_lost"]["mean"], 1.62624);
    assert_eq!(duel["inputs"]["die"], json!("exact"));
    assert_eq!(duel["error_bound"], json!(0));

    let harmless = shell.json("calc kill --max-hit 0");
    assert_eq!(harmless["results"]["mean_hits"], json!(null));

    let lethal = shell.json("calc bombard --lethal");
    assert_eq!(lethal["inputs"]["lethal"], json!(true));
}

#[test]
fn calc_prints_text_for_people() {
    let shell = Shell::new();
    let text = shell.run("calc kill --hp 10 --max-hit 5 --hits 3").stdout;
    let sentence = "3 hits of 0–5 will kill a monster with 10 HP 25.9% of the time.";
    assert!(text.starts_with(sentence), "{text}");

    shell.assert_prints("calc kill --help", "--max-hit <NUMBER>");
}

#[test]
fn bad_input_exits_with_2() {
    let shell = Shell::new();
    shell.assert_refuses("calc duel --defense-bonus 35", "Did you mean 35%?");
    shell.assert_refuses("run missing.ron", "missing.ron: there is no such file");
}

#[test]
fn run_answers_the_good_panels_beside_a_bad_one() {
    let session = r#"(
        version: 1,
        panels: [(name: "Bad", model: "kill", inputs: {"hp": 0}), (name: "Good", model: "duel")],
    )"#;
    let shell = Shell::new();
    shell.write("s.ron", session);

    let printed = shell.run_expecting(BAD_INPUT, "run s.ron --json");
    assert_contains(&printed.stderr, "Bad: Hit points (hp)");

    let answers: Value = serde_json::from_str(&printed.stdout).unwrap();
    let bad = &answers["panels"][0];
    let good = &answers["panels"][1];
    assert!(bad["error"].is_string());
    assert_near(&good["results"]["win"], 0.68256);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let shell = Shell::new();
    let mut child = shell
        .command("calc kill --max-hit 1000 --hits 100 --json")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn eval_prints_the_bare_value() {
    let session = r#"(version: 1, sheets: [(name: "Units", rows: [[3, "=A1*2"]])])"#;
    let shell = Shell::new();
    shell.write("s.ron", session);

    assert_eq!(shell.run("eval =DUEL.WIN(3,2,3,3)").stdout, "0.68256\n");
    assert_eq!(
        shell.run("eval Units!A1:B1+1 --session s.ron").stdout,
        "4\t7\n"
    );
    shell.assert_refuses("eval =DUEL.WIN(3,2,0,3)", "attacker_hp");
}

#[test]
fn a_chance_below_its_bound_is_shown_as_below_it() {
    let shell = Shell::new();
    let command = "calc kill --hp 90000000000 --max-hit 1000000000 --hits 100";
    let text = shell.run(command).stdout;
    assert_contains(&text, "<3e-14 of the time");
    assert!(!text.contains("1 in "), "{text}");

    let answer = shell.json(command);
    let chance = answer["results"]["chance"].as_f64().unwrap();
    assert!(chance > 0.0);
    assert_eq!(answer["bounds"]["chance"], json!([0, 2.0 * chance]));

    let inputs = r#"{"hp": 9e10, "max_hit": 1e9, "hits": 100}"#;
    let panel = format!(r#"(name: "Boss", model: "kill", inputs: {inputs})"#);
    shell.write("s.ron", format!("(version: 2, panels: [{panel}])"));
    shell.run("report s.ron --to s.html");
    assert_contains(&shell.read("s.html"), "<b>&lt;3e-14</b>");
}

#[test]
fn a_refused_number_gets_its_own_cause() {
    let shell = Shell::new();
    let refusal = |inputs: &str| {
        shell
            .run_expecting(BAD_INPUT, &format!("calc {inputs}"))
            .stderr
    };
    assert!(refusal("kill --hit-chance 250%").ends_with("Use 0% to 100%.\n"));
    assert!(refusal("duel --attack 1e999").contains("larger"));
    assert!(!refusal("duel --defense-bonus hills+mountains").contains("not a number"));
}

#[test]
fn a_breakpoint_at_the_mean_roll_is_exactly_0_over_it() {
    let kill = Shell::new().json("calc kill --hp 300 --damage 2d6+3");
    let rows = kill["tables"]["breakpoints"].as_array().unwrap();
    let at_mean = rows.iter().find(|row| row["damage_needed"] == 10).unwrap();
    assert_eq!(at_mean["over_mean"], json!(0));
}

#[test]
fn a_formula_may_have_256_brackets_within_each_other() {
    let eval = |depth: usize| format!("eval {}7{}", "(".repeat(depth), ")".repeat(depth));
    let shell = Shell::new();
    shell.assert_prints(&eval(256), "7");
    shell.assert_refuses(&eval(257), "more than 256 brackets");
}
