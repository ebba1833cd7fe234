//! The models of a whole roster: `equilibrium`, `matchups` and `cost_curve`.

use proptest::prelude::*;

use super::*;
use crate::models::roster::equilibrium::{Game, Mix};
use crate::progress::Progress;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_reply_does_better_against_the_mix_than_its_value(payoffs in any_payoffs()) {
        check_best_mix(&payoffs);
    }
}

fn any_payoffs() -> impl Strategy<Value = Vec<Vec<f64>>> {
    (1..9usize).prop_flat_map(|columns| {
        let payoff = (-5..6i8).prop_map(f64::from);
        let row = prop::collection::vec(payoff, columns);
        prop::collection::vec(row, 1..9)
    })
}

fn check_best_mix(payoffs: &[Vec<f64>]) {
    let ours = best_mix(payoffs.to_vec());
    let mut their_payoffs = Vec::new();
    for column in 0..payoffs[0].len() {
        let rows = payoffs.iter().zip(&ours.shares);
        let gain: f64 = rows.map(|(row, share)| row[column] * share).sum();
        assert!(gain >= ours.value - 1e-7);
        their_payoffs.push(payoffs.iter().map(|row| -row[column]).collect());
    }

    let theirs = best_mix(their_payoffs);
    assert!((ours.value + theirs.value).abs() < 1e-7);
}

fn best_mix(payoffs: Vec<Vec<f64>>) -> Mix {
    let names = Vec::new();
    Game::new(names, &payoffs)
        .best_mix(&Progress::default())
        .unwrap()
}

#[test]
fn matchups_are_the_fights_one_by_one_and_bad_rows_spoil_nothing() {
    let units = "\
Name,ATK,Defence,hp_bonus,tags
Pike,1,2,,spear
Worker,0,0
Knight,4,3,1,mounted
Ghost,N/A,1";
    let modifiers = "attacker,defender,stat,multiply\nmounted,spear,defense,2";
    let tables = [("units", units), ("modifiers", modifiers)];
    let answer = ask_with("matchups", "defense_bonus=10%", &tables).unwrap();

    let duel_win = |inputs: &str| {
        let duel = ask("duel", &format!("defense_bonus=10% {inputs}"));
        duel.result("win").unwrap()
    };
    assert_eq!(
        cell(&answer, "matrix", "Pike", "Knight"),
        duel_win("attack=1 defense=3 defender_hp=4")
    );
    assert_eq!(
        cell(&answer, "matrix", "Knight", "Pike"),
        duel_win("attack=4 defense=4 attacker_hp=4")
    );

    assert_eq!(answer.table("skipped").unwrap().rows, 2);
    assert_eq!(cell(&answer, "mix", "Knight", "share"), 1.0);
    let mix = answer.table("mix").unwrap();
    assert_eq!(mix.look_up("Pike", "dominated_by"), Ok("Knight".into()));
}

#[test]
fn matchups_of_trades_give_the_elixir_gain() {
    let cards = "name,cost,hp,dps\nA,4,1400,100\nB,4,1000,100";
    let answer = ask_with("matchups", "fight=trade", &[("units", cards)]).unwrap();
    let gain = ask("trade", "").result("elixir_gain").unwrap();
    assert_eq!(cell(&answer, "matrix", "A", "B"), gain);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_cell_of_a_matrix_is_the_sum_of_that_duels_winning_endings(
        units in prop::collection::vec(Unit::any(), 1..5),
        die in prop::sample::select(&["exact", "civ3"][..]),
    ) {
        check_matrix(&units, die);
    }
}

#[derive(Debug)]
struct Unit {
    attack: u8,
    defense: u8,
    hp: u8,
    firepower: u8,
}

impl Unit {
    fn any() -> impl Strategy<Value = Self> {
        let stats = (0..9u8, 1..9u8, 1..30u8, 1..4u8);
        stats.prop_map(|(attack, defense, hp, firepower)| Self {
            attack,
            defense,
            hp,
            firepower,
        })
    }

    fn cells(&self) -> String {
        format!(
            "{},{},{},{}",
            self.attack, self.defense, self.hp, self.firepower
        )
    }

    fn as_attacker(&self) -> String {
        format!(
            "attack={} attacker_hp={} attacker_firepower={}",
            self.attack, self.hp, self.firepower
        )
    }

    fn as_defender(&self) -> String {
        format!(
            "defense={} defender_hp={} defender_firepower={}",
            self.defense, self.hp, self.firepower
        )
    }
}

fn check_matrix(units: &[Unit], die: &str) {
    let name = |index: usize| format!("U{index}");
    let mut table = "name,attack,defense,hp,firepower".to_owned();
    for (index, unit) in units.iter().enumerate() {
        table += &format!("\n{},{}", name(index), unit.cells());
    }
    let shared = format!("die={die} attack_bonus=25%");
    let answer = ask_with("matchups", &shared, &[("units", &table)]).unwrap();

    for (row, attacker) in units.iter().enumerate() {
        for (column, defender) in units.iter().enumerate() {
            let sides = format!("{} {}", attacker.as_attacker(), defender.as_defender());
            let duel = ask("duel", &format!("{sides} {shared}"));
            let hp_lost = duel.distribution("defender_hp_lost").unwrap();
            let dead = hp_lost.at_least(defender.hp.into()).yes();
            let listed = cell(&answer, "matrix", &name(row), &name(column));
            assert!((listed - dead).abs() <= 1e-12 * dead, "{listed} {dead}");
        }
    }
}

#[test]
fn a_cost_curve_is_fitted_to_the_rows_that_have_numbers() {
    let units = "name,cost,power\nA,1,2\nB,4,16\nC,9,54\nFree,0,3";
    let answer = ask_with("cost_curve", "", &[("units", units)]).unwrap();
    assert_result(&answer, "exponent", 1.5);
    assert!((cell(&answer, "units", "B", "fair_cost") - 4.0).abs() < 1e-9);
    assert!(answer.warnings[0].to_string().contains("Free"));
}
