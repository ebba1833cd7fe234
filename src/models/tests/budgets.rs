use proptest::prelude::*;

use super::*;

/// Steps dH/dt = -DPS for two sides until one is gone, and gives the time and what each has left.
fn step_fight(mut hp: [f64; 2], dps: impl Fn([f64; 2]) -> [f64; 2], step: f64) -> (f64, [f64; 2]) {
    let mut seconds = 0.0;
    while hp[0].min(hp[1]) > 0.0 {
        let [a, b] = dps(hp);
        (hp, seconds) = ([hp[0] - b * step, hp[1] - a * step], seconds + step);
    }
    (seconds, hp)
}

const CLASSES: &str = "name,offset,weapon,armor\nRogue,1.3,dagger,leather\nHunter,1.1,bow,leather\nDruid,0.9,staff,leather\nMage,1.2,staff,cloth";

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_trade_agrees_with_stepping_its_equation(hp in [50..900u32, 50..900], dps in [20..90u32, 20..90], count in [1..6u32, 1..6], rule in 0..3usize) {
        let crowd = ["focus", "linear", "square"][rule];
        let answer = ask("trade", &format!("a_hp={} b_hp={} a_dps={} b_dps={} a_count={} b_count={} crowd={crowd}", hp[0], hp[1], dps[0], dps[1], count[0], count[1]));
        prop_assume!((answer.result("power_ratio").unwrap().ln()).abs() > 0.05);
        let [hp, dps, count] = [hp, dps, count].map(|pair| pair.map(f64::from));
        let firing = |left: [f64; 2]| [0, 1].map(|side| dps[side] * [(left[side] / hp[side]).ceil(), 1.0, left[side] / hp[side]][rule]);
        let expected = answer.result("seconds").unwrap();
        let (seconds, left) = step_fight([hp[0] * count[0], hp[1] * count[1]], firing, expected / 50_000.0);
        let winner = usize::from(left[1] > 0.0);
        assert!((seconds / expected - 1.0).abs() < 2e-3);
        assert!((left[winner] / hp[winner] / count[winner] - answer.result("hp_left").unwrap()).abs() < 2e-3);
        assert_eq!(answer.result("elixir_gain").unwrap() < 0.0, winner == 1);
    }
}

#[test]
fn classes_fight_as_long_as_stepping_their_equation_takes() {
    let answer = ask_with(
        "classes",
        "level_weight=3 weapon_weight=3 armor_weight=4",
        &[("classes", CLASSES)],
    )
    .unwrap();
    let stats = |column| ["Rogue", "Hunter"].map(|class| cell(&answer, "classes", class, column));
    let dps = stats("dps");
    let (seconds, left) = step_fight(stats("hp"), |_| dps, 1e-4);
    let fights = answer.table("fights").unwrap();
    assert!((fights.cell(1, 3).number().unwrap() - seconds).abs() < 2e-4 && left[0] > 0.0);
    assert_eq!(fights.cell(1, 2), "Rogue".into());
    assert!((cell(&answer, "classes", "Rogue", "damage_offset") - 1.22).abs() < 1e-12);
    assert!(
        (0.3 * cell(&answer, "classes", "Druid", "level_offset") + 0.3 * 1.05 + 0.4 * 1.1 - 0.9)
            .abs()
            < 1e-12
    );
    assert!(answer.warnings.is_empty());
    let strict = ask_with("classes", "min_seconds=8.5", &[("classes", CLASSES)]).unwrap();
    assert!(
        strict.warnings[0]
            .to_string()
            .contains("Rogue–Rogue, Rogue–Hunter, Rogue–Mage, Mage–Mage"),
        "{}",
        strict.warnings[0]
    );
}

#[test]
fn armor_that_spells_ignore_changes_who_wins_and_cycles_are_found() {
    let table = "name,offset,physical_share,physical_reduction,armor\nRogue,1.6,100%,0,a\nMage,1,0,0,b\nKnight,1,100%,50%,c\nSquire,1,100%,0,a";
    let answer = ask_with("classes", "", &[("classes", table)]).unwrap();
    let winners: Vec<_> = (1..3)
        .map(|row| answer.table("fights").unwrap().cell(row, 2))
        .collect();
    assert_eq!(winners, ["Rogue".into(), "Knight".into()]);
    assert_eq!(
        crate::models::counters::cycles(4, |a, b| [(0, 2), (2, 1), (1, 0), (3, 0)]
            .contains(&(a, b))),
        [[0, 2, 1]]
    );
}

#[test]
fn skills_give_the_published_corrections() {
    let table =
        "name,kind,seconds\nA,instant,4\nB,瞬发,25\nC,instant,60\nD,Next swing,3\nAxe,weapon,3";
    let answer = ask_with("skills", "", &[("skills", table)]).unwrap();
    assert_eq!(
        ["A", "B"].map(|skill| (cell(&answer, "skills", skill, "correction") * 100.0).round()),
        [98.0, 59.0]
    );
    assert!(
        cell(&answer, "skills", "C", "damage") > cell(&answer, "skills", "B", "damage")
            && answer.warnings.len() == 1
    );
    assert_result(&answer, "gcd_factor", 1.0 - 2.0 * 1.5 / 25.0);
    let by_point = ask_with(
        "skills",
        "gamma_from=point point_correction=80% point_seconds=4",
        &[("skills", table)],
    )
    .unwrap();
    assert!((cell(&by_point, "skills", "A", "correction") - 0.8).abs() < 1e-12);
    let axe = ask_with(
        "skills",
        "weapon_dps=100 fight_seconds=5 gamma=0",
        &[("skills", table)],
    )
    .unwrap();
    assert!((cell(&axe, "skills", "Axe", "health_share") - 0.6).abs() < 1e-12);
}

#[test]
fn each_law_of_cost_solves_its_equation() {
    for law in ["log", "log_slope", "power"] {
        let answer = ask(
            "elixir",
            &format!("law={law} base_dps=1 max_cost=10 max_ratio=7"),
        );
        let (alpha, mut dps, step) = (answer.result("alpha").unwrap(), 1.0, 1e-5);
        for cost in (0..400_000).map(|index| 1.0 + (f64::from(index) + 0.5) * step) {
            dps += step
                * alpha
                * if law == "log" {
                    1.0 / cost
                } else if law == "power" {
                    dps / cost
                } else {
                    cost.ln()
                };
        }
        assert!(
            (cell(&answer, "costs", "5", "dps") - dps).abs() < 1e-4,
            "{law}"
        );
    }
    assert_result(
        &ask("elixir", "law=power max_cost=4 max_ratio=4 crowd=square"),
        "failing_costs",
        3.0,
    );
    assert_eq!(
        ask("elixir", "law=power max_cost=4 max_ratio=4 crowd=linear").result("failing_costs"),
        Some(0.0)
    );
}

#[test]
fn a_trade_gives_the_published_gain() {
    let answer = ask(
        "trade",
        "a_cost=5 a_hp=2250 b_cost=4 crowd=linear equal_elixir=true",
    );
    assert_result(&answer, "hp_left", 4.0 / 9.0);
    assert_result(&answer, "elixir_gain", 20.0 / 9.0);
    assert_eq!(
        ask("trade", "a_hp=1000 crowd=square").result("seconds"),
        None
    );
    assert_result(
        &ask(
            "trade",
            "a_hp=1000 a_physical_reduction=50% b_physical_share=50%",
        ),
        "power_ratio",
        4.0 / 3.0,
    );
}

#[test]
fn bad_rows_are_named_with_their_cause() {
    for (model, inputs, table, words) in [
        (
            "classes",
            "",
            "name,offset\nMage,0",
            "row 2 (Mage, offset): 0 is out of range",
        ),
        (
            "classes",
            "",
            "name,offset\nMage,1\nmage,2",
            "row 3 (mage, name): another row has this name",
        ),
        ("classes", "", "name,ofset\nMage,1", "ofset"),
        (
            "classes",
            "level_weight=0 weapon_weight=0 armor_weight=0",
            CLASSES,
            "weights",
        ),
        (
            "skills",
            "",
            "name,kind,seconds\nZap,magic,1",
            "row 2 (Zap, kind): “magic”",
        ),
        (
            "skills",
            "weapon_dps=101",
            "name,kind,seconds\nZap,cast,1",
            "weapon_dps",
        ),
        (
            "skills",
            "gcd=25",
            "name,kind,seconds\nA,dot,1\nB,dot,1",
            "global cooldown",
        ),
    ] {
        let refusal = ask_with(model, inputs, &[(model, table)]).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}
