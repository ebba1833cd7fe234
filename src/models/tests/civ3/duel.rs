//! `duel` and `retreat`, against playing every sequence of rounds.

use proptest::prelude::*;

use crate::model::Answer;
use crate::models::tests::{Tally, ask, assert_result};
use crate::seeded;
use crate::text::number::Unit;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_duel_agrees_with_playing_every_round(
        attack in 0..9u8,
        defense in 0..9u8,
        attacker_hp in 1..8i64,
        defender_hp in 1..8i64,
        attacker_firepower in 1..4i64,
        defender_firepower in 1..4i64,
    ) {
        prop_assume!(attack + defense > 0);
        let inputs = format!(
            "attack={attack} attacker_hp={attacker_hp} attacker_firepower={attacker_firepower} \
             defense={defense} defender_hp={defender_hp} defender_firepower={defender_firepower}"
        );
        let mut attacker = Fighter::new(attack, attacker_hp);
        let mut defender = Fighter::new(defense, defender_hp);
        attacker.firepower = attacker_firepower;
        defender.firepower = defender_firepower;
        Endings::of(attacker, defender).assert_are(&ask("duel", &inputs));
    }

    #[test]
    fn a_retreat_agrees_with_playing_every_round(
        attack in 0..9u8,
        defense in 1..9u8,
        attacker_hp in 1..7i64,
        defender_hp in 1..7i64,
        fast in prop::sample::select(vec!["attacker", "defender", "both", "neither"]),
        attacker_bonus in 0..140u8,
        defender_bonus in 0..140u8,
    ) {
        let inputs = format!(
            "attack={attack} attacker_hp={attacker_hp} attacker_retreat_bonus={attacker_bonus} \
             defense={defense} defender_hp={defender_hp} defender_retreat_bonus={defender_bonus} \
             fast={fast}"
        );
        let answer = ask("retreat", &inputs);

        let mut attacker = Fighter::new(attack, attacker_hp);
        let mut defender = Fighter::new(defense, defender_hp);
        match fast {
            "attacker" => attacker.escape = escape(attacker_bonus, defender_bonus),
            "defender" => defender.escape = escape(defender_bonus, attacker_bonus),
            _ => {}
        }
        let endings = Endings::of(attacker, defender);
        endings.assert_are(&answer);
        assert_result(&answer, "retreat", endings.retreat);
    }
}

#[test]
fn a_million_hp_a_side_stays_exact() {
    let hps = "attacker_hp=1000000 defender_hp=1000000";
    let even = ask("duel", &format!("attack=1 defense=1 {hps}"));
    assert_result(&even, "win", 0.5);

    let hopeless = ask("duel", &format!("attack=1 defense=2 {hps}"));
    let shown = hopeless.datum("win").unwrap().short(Unit::Percent);
    assert_eq!(shown.to_string(), "<0.01%");
}

#[test]
fn a_tiny_chance_keeps_its_digits() {
    let answer = ask("duel", "attack=1 defense=1 attacker_hp=1 defender_hp=900");
    assert_result(&answer, "win", 0.5f64.powi(900));
}

fn escape(own_bonus: u8, other_bonus: u8) -> f64 {
    (f64::from(own_bonus) / (50.0 + f64::from(other_bonus))).min(1.0)
}

#[derive(Clone, Copy)]
struct Fighter {
    strength: f64,
    hp: i64,
    hp_lost: i64,
    firepower: i64,
    /// The chance that its roll to retreat succeeds.
    escape: f64,
}

impl Fighter {
    /// A slow unit with firepower 1.
    fn new(strength: u8, hp: i64) -> Self {
        Self {
            strength: strength.into(),
            hp,
            hp_lost: 0,
            firepower: 1,
            escape: 0.0,
        }
    }

    fn hit_by(self, foe: Self) -> Self {
        Self {
            hp_lost: (self.hp_lost + foe.firepower).min(self.hp),
            ..self
        }
    }

    fn hp_left(self) -> i64 {
        self.hp - self.hp_lost
    }

    /// Its chance to retreat, just after it has lost a round.
    fn escape_from(self, foe: Self) -> f64 {
        if self.hp_left() == 1 && foe.hp_left() > 1 {
            self.escape
        } else {
            0.0
        }
    }
}

/// A duel after some rounds.
#[derive(Clone, Copy)]
struct Duel {
    attacker: Fighter,
    defender: Fighter,
    rounds: i64,
}

#[derive(Default)]
struct Endings {
    win: f64,
    loss: f64,
    retreat: f64,
    attacker_hp_lost: Tally,
    defender_hp_lost: Tally,
    rounds: Tally,
}

impl Endings {
    fn of(attacker: Fighter, defender: Fighter) -> Self {
        let mut endings = Self::default();
        endings.play_round(
            Duel {
                attacker,
                defender,
                rounds: 0,
            },
            1.0,
        );
        endings
    }

    fn play_round(&mut self, duel: Duel, chance: f64) {
        let Duel {
            attacker, defender, ..
        } = duel;
        let rounds = duel.rounds + 1;
        let attacker_wins = attacker.strength / (attacker.strength + defender.strength);

        let won = Duel {
            attacker,
            defender: defender.hit_by(attacker),
            rounds,
        };
        let escape = won.defender.escape_from(attacker);
        self.end_or_go_on(won, chance * attacker_wins, escape);

        let lost = Duel {
            attacker: attacker.hit_by(defender),
            defender,
            rounds,
        };
        let escape = lost.attacker.escape_from(defender);
        self.end_or_go_on(lost, chance * (1.0 - attacker_wins), escape);
    }

    /// `escape` is the chance that the loser of the last round retreats.
    fn end_or_go_on(&mut self, duel: Duel, chance: f64, escape: f64) {
        if duel.defender.hp_left() == 0 {
            self.win += chance;
            self.tally(duel, chance);
        } else if duel.attacker.hp_left() == 0 {
            self.loss += chance;
            self.tally(duel, chance);
        } else {
            self.retreat += chance * escape;
            self.tally(duel, chance * escape);
            self.play_round(duel, chance * (1.0 - escape));
        }
    }

    fn tally(&mut self, duel: Duel, chance: f64) {
        self.attacker_hp_lost.add(duel.attacker.hp_lost, chance);
        self.defender_hp_lost.add(duel.defender.hp_lost, chance);
        self.rounds.add(duel.rounds, chance);
    }

    fn assert_are(&self, answer: &Answer) {
        assert_result(answer, "win", self.win);
        assert_result(answer, "loss", self.loss);
        for (name, tally) in [
            ("attacker_hp_lost", &self.attacker_hp_lost),
            ("defender_hp_lost", &self.defender_hp_lost),
            ("rounds", &self.rounds),
        ] {
            tally.assert_is(answer, name);
            assert_result(answer, &format!("mean_{name}"), tally.mean());
        }
    }
}
