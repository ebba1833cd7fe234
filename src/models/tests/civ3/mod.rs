//! The Civilization III models: here their published figures and shared inputs.

mod antiair;
mod battle;
mod battle_searches;
mod bombard;
mod duel;
mod played_battle;

use super::{ask, assert_result, try_ask};

#[test]
fn gives_the_published_figures() {
    let duel = ask("duel", "attack=3 defense=2 attacker_hp=3 defender_hp=3");
    assert_result(&duel, "win", 0.68256);
    assert_result(&duel, "forum_mean", 0.223776);

    let retreat = ask(
        "retreat",
        "attack=2 defense=2 attacker_hp=regular defender_hp=elite defender_retreat_bonus=elite",
    );
    assert_result(&retreat, "forum_estimate", 0.5375);
    assert!((retreat.result("retreat").unwrap() - 0.3502).abs() < 5e-5);

    let volley = ask("bombard", "bombard=12 defense=10 rof=2");
    assert!((volley.result("forum_mean").unwrap() - 0.3739).abs() < 1e-4);
    assert!((volley.result("forum_variance").unwrap() - 0.06357).abs() < 5e-6);
}

#[test]
fn bonuses_add_up() {
    let answer = ask(
        "duel",
        "defense_bonus=fortified+hills+metropolis+civil_defense+radar+river",
    );
    assert_eq!(answer.inputs.number("defense_bonus"), Ok(2.75));
    assert!(try_ask("duel", "defense_bonus=city+walls").is_err());
}

#[test]
fn the_games_die_floors_the_decimals_as_typed() {
    // 45 × 1.4 is 63, and 63 / (1 + 63) is exactly 1008 / 1024.
    let on_a_face = ask("duel", "attack=1 defense=45 defense_bonus=40% die=civ3");
    assert_result(&on_a_face, "round_chance", 16.0 / 1024.0);

    let defenseless = ask("duel", "attack=1 defense=0 die=civ3");
    assert_result(&defenseless, "round_chance", 1023.0 / 1024.0);
}
