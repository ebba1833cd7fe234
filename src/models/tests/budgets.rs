//! The models of constant DPS, against stepping their equations and against published figures.

use proptest::prelude::*;

use super::*;
use crate::model::Sides;
use crate::models::counters;

const CLASSES: &str = "\
name,offset,weapon,armor
Rogue,1.3,dagger,leather
Hunter,1.1,bow,leather
Druid,0.9,staff,leather
Mage,1.2,staff,cloth";

/// The answer of a model whose table input has the model's own name.
#[track_caller]
fn ask_with_table(model: &str, inputs: &str, table: &str) -> Answer {
    ask_with(model, inputs, &[(model, table)]).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() < tolerance,
        "{actual} is not {expected}"
    );
}

struct SteppedFight {
    seconds: f64,
    hp_left: Sides<f64>,
}

/// Steps dH/dt = -DPS for two sides until one is gone. `dps_at` is given the HP that they have.
fn step_fight(
    mut hp: Sides<f64>,
    dps_at: impl Fn(Sides<f64>) -> Sides<f64>,
    step: f64,
) -> SteppedFight {
    let mut seconds = 0.0;
    while hp.first.min(hp.second) > 0.0 {
        let dps = dps_at(hp);
        hp.first -= dps.second * step;
        hp.second -= dps.first * step;
        seconds += step;
    }
    SteppedFight {
        seconds,
        hp_left: hp,
    }
}

/// One side of a trade.
#[derive(Clone, Copy)]
struct Card {
    hp: f64,
    dps: f64,
    count: f64,
}

impl Card {
    fn inputs(self, side: &str) -> String {
        let Self { hp, dps, count } = self;
        format!("{side}_hp={hp} {side}_dps={dps} {side}_count={count}")
    }

    fn total_hp(self) -> f64 {
        self.hp * self.count
    }

    fn dps_at(self, hp_left: f64, crowd: &str) -> f64 {
        let firing = match crowd {
            "focus" => (hp_left / self.hp).ceil(),
            "linear" => 1.0,
            _ => hp_left / self.hp,
        };
        self.dps * firing
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_trade_agrees_with_stepping_its_equation(
        hp in [50..900u32, 50..900],
        dps in [20..90u32, 20..90],
        count in [1..6u32, 1..6],
        rule in 0..3usize,
    ) {
        let [a, b] = [0, 1].map(|side| Card {
            hp: hp[side].into(),
            dps: dps[side].into(),
            count: count[side].into(),
        });
        check_trade(a, b, ["focus", "linear", "square"][rule])?;
    }
}

fn check_trade(a: Card, b: Card, crowd: &str) -> Result<(), TestCaseError> {
    let inputs = format!("{} {} crowd={crowd}", a.inputs("a"), b.inputs("b"));
    let answer = ask("trade", &inputs);
    let result = |name| answer.result(name).unwrap();
    // Stepping is too coarse for a fight that is nearly even.
    prop_assume!(result("power_ratio").ln().abs() > 0.05);

    let hp = Sides {
        first: a.total_hp(),
        second: b.total_hp(),
    };
    let dps_at = |hp: Sides<f64>| Sides {
        first: a.dps_at(hp.first, crowd),
        second: b.dps_at(hp.second, crowd),
    };
    let stepped = step_fight(hp, dps_at, result("seconds") / 50_000.0);
    let b_wins = stepped.hp_left.second > 0.0;
    let share_left = if b_wins {
        stepped.hp_left.second / hp.second
    } else {
        stepped.hp_left.first / hp.first
    };

    assert_near(stepped.seconds / result("seconds"), 1.0, 2e-3);
    assert_near(result("hp_left"), share_left, 2e-3);
    assert_eq!(result("elixir_gain") < 0.0, b_wins);
    Ok(())
}

#[test]
fn a_trade_gives_the_published_gain() {
    let published = ask(
        "trade",
        "a_cost=5 a_hp=2250 b_cost=4 crowd=linear equal_elixir=true",
    );
    assert_result(&published, "hp_left", 4.0 / 9.0);
    assert_result(&published, "elixir_gain", 20.0 / 9.0);

    let even = ask("trade", "a_hp=1000 crowd=square");
    assert_eq!(even.result("seconds"), None);

    let armored = ask(
        "trade",
        "a_hp=1000 a_physical_reduction=50% b_physical_share=50%",
    );
    assert_result(&armored, "power_ratio", 4.0 / 3.0);
}

/// Columns of the table `fights`.
const WINNER: usize = 2;
const SECONDS: usize = 3;

#[test]
fn classes_fight_as_long_as_stepping_their_equation_takes() {
    let weights = "level_weight=3 weapon_weight=3 armor_weight=4";
    let answer = ask_with_table("classes", weights, CLASSES);
    let stat = |class, column| cell(&answer, "classes", class, column);
    let rogue_and_hunter = |column| Sides {
        first: stat("Rogue", column),
        second: stat("Hunter", column),
    };
    let dps = rogue_and_hunter("dps");
    let stepped = step_fight(rogue_and_hunter("hp"), |_| dps, 1e-4);

    let fights = answer.table("fights").unwrap();
    let rogue_against_hunter = 1;
    let seconds = fights.cell(rogue_against_hunter, SECONDS).number().unwrap();
    assert_near(seconds, stepped.seconds, 2e-4);
    assert!(stepped.hp_left.first > 0.0);
    assert_eq!(fights.cell(rogue_against_hunter, WINNER), "Rogue".into());

    assert_near(stat("Rogue", "damage_offset"), 1.22, 1e-12);
    // The median offset of staves is 1.05, and that of leather 1.1.
    let cancelled = 0.3 * stat("Druid", "level_offset") + 0.3 * 1.05 + 0.4 * 1.1;
    assert_near(cancelled, 0.9, 1e-12);
    assert!(answer.warnings.is_empty());
}

#[test]
fn fights_that_are_too_brief_are_named() {
    let answer = ask_with_table("classes", "min_seconds=8.5", CLASSES);
    let warning = answer.warnings[0].to_string();
    let pairs = "Rogue–Rogue, Rogue–Hunter, Rogue–Mage, Mage–Mage";
    assert!(warning.contains(pairs), "{warning}");
}

#[test]
fn armor_that_spells_ignore_changes_who_wins_and_cycles_are_found() {
    let table = "\
name,offset,physical_share,physical_reduction,armor
Rogue,1.6,100%,0,a
Mage,1,0,0,b
Knight,1,100%,50%,c
Squire,1,100%,0,a";
    let answer = ask_with_table("classes", "", table);
    let fights = answer.table("fights").unwrap();
    let rogue_against_mage = 1;
    let rogue_against_knight = 2;
    assert_eq!(fights.cell(rogue_against_mage, WINNER), "Rogue".into());
    assert_eq!(fights.cell(rogue_against_knight, WINNER), "Knight".into());

    let beats = |a, b| [(0, 2), (2, 1), (1, 0), (3, 0)].contains(&(a, b));
    assert_eq!(counters::cycles(4, beats), [[0, 2, 1]]);
}

#[test]
fn skills_give_the_published_corrections() {
    let table = "\
name,kind,seconds
A,instant,4
B,瞬发,25
C,instant,60
D,Next swing,3
Axe,weapon,3";
    let answer = ask_with_table("skills", "", table);
    let figure = |skill, column| cell(&answer, "skills", skill, column);
    assert_eq!((figure("A", "correction") * 100.0).round(), 98.0);
    assert_eq!((figure("B", "correction") * 100.0).round(), 59.0);
    // C lies past the peak, where its correction is held.
    assert!(figure("C", "damage") > figure("B", "damage"));
    assert_eq!(answer.warnings.len(), 1);
    assert_result(&answer, "gcd_factor", 1.0 - 2.0 * 1.5 / 25.0);

    let point = "gamma_from=point point_correction=80% point_seconds=4";
    let by_point = ask_with_table("skills", point, table);
    assert_near(cell(&by_point, "skills", "A", "correction"), 0.8, 1e-12);

    let axe = ask_with_table("skills", "weapon_dps=100 fight_seconds=5 gamma=0", table);
    assert_near(cell(&axe, "skills", "Axe", "health_share"), 0.6, 1e-12);
}

#[test]
fn weapons_share_their_dps_and_any_skill_may_have_several_targets() {
    let table = "\
name,kind,seconds,targets
Main,weapon,2,1
Off,weapon,1,2
Nova,instant,5,3";
    let answer = ask_with_table("skills", "class_dps=100 weapon_dps=40 gamma=0", table);
    let figure = |skill, column| cell(&answer, "skills", skill, column);
    for (skill, dps, total) in [
        ("Main", 20.0, 40.0),
        ("Off", 20.0, 40.0),
        ("Nova", 60.0, 900.0),
    ] {
        assert_eq!(figure(skill, "dps"), dps);
        assert_eq!(figure(skill, "total_on_targets"), total);
    }
}

#[test]
fn each_law_of_cost_solves_its_equation() {
    for law in ["log", "log_slope", "power"] {
        let inputs = format!("law={law} base_dps=1 max_cost=10 max_ratio=7");
        let answer = ask("elixir", &inputs);
        let stepped = step_dps_to_cost_5(law, answer.result("alpha").unwrap());
        let listed = cell(&answer, "costs", "5", "dps");
        assert!((listed - stepped).abs() < 1e-4, "{law}");
    }
}

/// Steps the slope of DPS over cost, from a DPS of 1 at cost 1.
fn step_dps_to_cost_5(law: &str, alpha: f64) -> f64 {
    const STEP: f64 = 1e-5;
    let mut dps = 1.0;
    for index in 0..400_000 {
        let cost = 1.0 + (f64::from(index) + 0.5) * STEP;
        let slope = match law {
            "log" => 1.0 / cost,
            "power" => dps / cost,
            _ => cost.ln(),
        };
        dps += STEP * alpha * slope;
    }
    dps
}

#[test]
fn the_crowd_rule_decides_which_costs_fail() {
    let square = ask("elixir", "law=power max_cost=4 max_ratio=4 crowd=square");
    assert_result(&square, "failing_costs", 3.0);
    let linear = ask("elixir", "law=power max_cost=4 max_ratio=4 crowd=linear");
    assert_eq!(linear.result("failing_costs"), Some(0.0));
}

#[track_caller]
fn assert_table_refused(model: &str, inputs: &str, table: &str, words: &str) {
    let refusal = ask_with(model, inputs, &[(model, table)]).unwrap_err();
    assert!(refusal.contains(words), "{refusal}");
}

#[test]
fn bad_classes_are_named_with_their_cause() {
    let out_of_range = "row 2 (Mage, offset): 0 is out of range";
    assert_table_refused("classes", "", "name,offset\nMage,0", out_of_range);

    let repeated = "row 3 (mage, name): another row has this name";
    assert_table_refused("classes", "", "name,offset\nMage,1\nmage,2", repeated);

    assert_table_refused("classes", "", "name,ofset\nMage,1", "ofset");

    let no_weight = "level_weight=0 weapon_weight=0 armor_weight=0";
    assert_table_refused("classes", no_weight, CLASSES, "weights");
}

#[test]
fn bad_skills_are_named_with_their_cause() {
    let unknown_kind = "name,kind,seconds\nZap,magic,1";
    assert_table_refused("skills", "", unknown_kind, "row 2 (Zap, kind): “magic”");

    let one_cast = "name,kind,seconds\nZap,cast,1";
    assert_table_refused("skills", "weapon_dps=101", one_cast, "weapon_dps");

    let two_dots = "name,kind,seconds\nA,dot,1\nB,dot,1";
    assert_table_refused("skills", "gcd=25", two_dots, "global cooldown");
}
