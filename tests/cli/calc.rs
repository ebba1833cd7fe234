use std::process::Stdio;

use serde_json::json;

use crate::{Shell, assert_near};

#[test]
fn calc_prints_json_for_programs() {
    let answer = Shell::new().json(
        "calc duel --attack 3 --defense=2 --attacker-hp 3 --defender-hp 3 --attack-bonus -0%",
    );
    assert_near(&answer["results"]["win"], 0.68256);
    assert_near(&answer["distributions"]["attacker_hp_lost"][0][1], 0.216);
    assert_near(&answer["summaries"]["attacker_hp_lost"]["mean"], 1.62624);
    assert_eq!(
        (&answer["inputs"]["die"], &answer["error_bound"]),
        (&json!("exact"), &json!(0))
    );
    assert_eq!(
        Shell::new().json("calc kill --max-hit 0")["results"]["mean_hits"],
        json!(null)
    );
    assert_eq!(
        Shell::new().json("calc bombard --lethal")["inputs"]["lethal"],
        json!(true)
    );
}

#[test]
fn calc_prints_text_for_people() {
    let text = Shell::new().text("calc kill --hp 10 --max-hit 5 --hits 3");
    assert!(
        text.starts_with("3 hits of 0–5 will kill a monster with 10 HP 25.9% of the time."),
        "{text}"
    );
    assert!(
        Shell::new()
            .text("calc kill --help")
            .contains("--max-hit <NUMBER>")
    );
}

#[test]
fn bad_input_exits_with_2() {
    Shell::new().assert_refuses("calc duel --defense-bonus 35", "Did you mean 35%?");
    Shell::new().assert_refuses("run missing.ron", "missing.ron: there is no such file");
}

#[test]
fn run_answers_the_good_panels_beside_a_bad_one() {
    let session = r#"(version: 1, panels: [(name: "Bad", model: "kill", inputs: {"hp": 0}), (name: "Good", model: "duel")])"#;
    let (output, why) = Shell::new()
        .with("s.ron", session)
        .exits("run s.ron --json", 2);
    let panels = &serde_json::from_str::<serde_json::Value>(&output).unwrap()["panels"];
    assert!(why.contains("Bad: Hit points (hp)") && panels[0]["error"].is_string());
    assert_near(&panels[1]["results"]["win"], 0.68256);
}

#[test]
fn a_closed_pipe_is_no_failure() {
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
    let shell = Shell::new().with(
        "s.ron",
        r#"(version: 1, sheets: [(name: "Units", rows: [[3, "=A1*2"]])])"#,
    );
    assert_eq!(shell.text("eval =DUEL.WIN(3,2,3,3)"), "0.68256\n");
    assert_eq!(shell.text("eval Units!A1:B1+1 --session s.ron"), "4\t7\n");
    shell.assert_refuses("eval =DUEL.WIN(3,2,0,3)", "attacker_hp");
}

#[test]
fn a_rarity_that_the_bound_cannot_resolve_is_not_quoted() {
    let shown = Shell::new().text("calc kill --hp 1 --max-hit 1000000000000 --hits 2");
    assert!(
        shown.contains("<0.01%") && !shown.contains("1 in "),
        "{shown}"
    );
}
