//! Built-in models, written as rules, must give the same answers.

use super::{ask, assert_near};
use crate::model::Model;

const DUEL: &str = "
    input attack = 1.0
    input defense = 1.0
    input attacker_hp = 3
    input defender_hp = 3
    input defense_bonus = 0%
    input attacker_firepower = 1
    a = attacker_hp; b = defender_hp; rounds = 0
    while a > 0 and b > 0 do
        rounds += 1
        if chance(attack / (attack + defense * (1 + defense_bonus))) then b -= attacker_firepower else a -= 1 end
    end
    result win = b <= 0
    result loss = not win
    result attacker_hp_lost = attacker_hp - a
    result defender_hp_lost = defender_hp - max(b, 0)
    result rounds";

const RETREAT: &str = r#"
    input attack = 1.0
    input defense = 1.0
    input attacker_hp = 3
    input defender_hp = 3
    input fast = "attacker"
    input attacker_retreat_bonus = 50
    input defender_retreat_bonus = 50
    function escapes(side, own_hp, other_hp, own_bonus, other_bonus)
        return fast = side and own_hp = 1 and other_hp > 1 and chance(own_bonus / (50 + other_bonus))
    end
    a = attacker_hp; b = defender_hp; fled = false
    while a > 0 and b > 0 and not fled do
        if chance(attack / (attack + defense)) then
            b -= 1
            fled = escapes("defender", b, a, defender_retreat_bonus, attacker_retreat_bonus)
        else
            a -= 1
            fled = escapes("attacker", a, b, attacker_retreat_bonus, defender_retreat_bonus)
        end
    end
    result win = b = 0
    result loss = a = 0
    result retreat = fled
    result attacker_hp_lost = attacker_hp - a
    result defender_hp_lost = defender_hp - b"#;

const BOMBARD: &str = "
    input bombard = 4
    input defense = 2
    input rof = 1
    input target_hp = 3
    input guns = 1
    input lethal = false
    hits = 0
    for gun = 1, guns do hits += binomial(rof, bombard / (bombard + defense)) end
    result any_hit = hits > 0
    result hp_lost = min(hits, target_hp - if(lethal, 0, 1))
    result kill = hp_lost = target_hp
    result hits";

const KILL: &str = "
    input hp = 10
    input damage = d6
    input hits = 3
    input hit_chance = 100%
    input crit_chance = 0%
    input crit_multiplier = 2.0
    input armor = 0
    function hit()
        if not chance(hit_chance) then return 0 end
        rolled = roll(damage)
        if chance(crit_chance) then rolled = int(rolled * crit_multiplier) end
        return max(rolled - armor, 0)
    end
    total = 0
    for i = 1, hits do total += hit() end
    left = hp; needed = 0
    while left > 0 do left -= hit(); needed += 1 end
    result chance = total >= hp
    result survive = total < hp
    result total_damage = total
    result hp_lost = min(total, hp)
    result mean_hits = needed";

/// Compares every result and distribution that both have, of which there must be `shared`.
fn assert_agrees(model: &str, rules: &str, given: &str, shared: usize) {
    let given: Vec<(&str, &str)> = given
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
        .collect();
    let built_in = Model::named(model)
        .unwrap()
        .calculate(given.iter().copied())
        .unwrap();
    let own = ask(rules, &given).unwrap();

    let mut compared = 0;
    for (name, result) in &own.results {
        if let Some(theirs) = built_in.distribution(name) {
            let ours: Vec<(f64, f64)> = own.distribution(name).unwrap().outcomes().collect();
            assert_eq!(ours.len(), theirs.outcomes().count(), "{name}");
            for (ours, theirs) in ours.into_iter().zip(theirs.outcomes()) {
                assert_eq!(ours.0, theirs.0);
                assert!((ours.1 - theirs.1).abs() < 1e-12, "{name}");
            }
            assert_near(result.number().unwrap(), theirs.mean());
            compared += 1;
        } else if let Some(theirs) = built_in.result(name) {
            assert_near(result.number().unwrap(), theirs);
            compared += 1;
        }
    }
    assert_eq!(compared, shared);
}

#[test]
fn duel() {
    assert_agrees(
        "duel",
        DUEL,
        "attack=3 defense=2 attacker_hp=4 defender_hp=5 defense_bonus=35%",
        5,
    );
    assert_agrees(
        "duel",
        DUEL,
        "attack=1 defense=50 attacker_hp=9 defender_hp=31 attacker_firepower=2",
        5,
    );
}

#[test]
fn retreat() {
    for fast in ["attacker", "defender"] {
        let given = format!(
            "attack=4 defense=3 attacker_hp=4 defender_hp=5 fast={fast} attacker_retreat_bonus=58 defender_retreat_bonus=34"
        );
        assert_agrees("retreat", RETREAT, &given, 5);
    }
}

#[test]
fn bombard() {
    for lethal in [true, false] {
        let given = format!("bombard=8 defense=3 rof=2 target_hp=4 guns=3 lethal={lethal}");
        assert_agrees("bombard", BOMBARD, &given, 4);
    }
}

#[test]
fn kill() {
    let given =
        "hp=60 damage=2d6+3 hits=5 hit_chance=85% crit_chance=20% crit_multiplier=1.4 armor=2";
    assert_agrees("kill", KILL, given, 5);
}
