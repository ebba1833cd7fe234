use proptest::prelude::*;

use super::*;

/// Plays every sequence of rounds.
#[derive(Default)]
struct Duel {
    p: f64,
    hp: [i64; 2],
    firepower: [i64; 2],
    /// The fast side, and its chance to escape.
    fast: Option<(usize, f64)>,
    /// 0 is a win, 1 a loss and 2 a retreat.
    ends: [f64; 3],
    hp_lost: [Tally; 2],
    rounds: Tally,
}

impl Duel {
    fn end(&mut self, kind: usize, left: [i64; 2], rounds: i64, chance: f64) {
        self.ends[kind] += chance;
        self.rounds.add(rounds, chance);
        (0..2).for_each(|side| self.hp_lost[side].add(self.hp[side] - left[side].max(0), chance));
    }

    fn play(&mut self, left: [i64; 2], rounds: i64, chance: f64) {
        for (loser, share) in [(1, self.p), (0, 1.0 - self.p)] {
            let (mut left, mut chance) = (left, chance * share);
            left[loser] -= self.firepower[1 - loser];
            if left[loser] <= 0 {
                self.end(1 - loser, left, rounds + 1, chance);
                continue;
            }
            if let Some((_, escape)) = self
                .fast
                .filter(|(fast, _)| *fast == loser && left[loser] == 1 && left[1 - loser] > 1)
            {
                self.end(2, left, rounds + 1, chance * escape);
                chance *= 1.0 - escape;
            }
            self.play(left, rounds + 1, chance);
        }
    }

    fn assert_is(mut self, answer: &Answer) -> f64 {
        self.play(self.hp, 0, 1.0);
        assert_result(answer, "win", self.ends[0]);
        assert_result(answer, "loss", self.ends[1]);
        for (tally, name) in [
            (&self.hp_lost[0], "attacker_hp_lost"),
            (&self.hp_lost[1], "defender_hp_lost"),
            (&self.rounds, "rounds"),
        ] {
            tally.assert_is(answer, name);
            assert_result(answer, &format!("mean_{name}"), tally.mean());
        }
        self.ends[2]
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_duel_agrees_with_playing_every_round(a in 0..9u8, d in 0..9u8, hp in [1..8i64, 1..8], fire in [1..4i64, 1..4]) {
        prop_assume!(a + d > 0);
        let inputs = format!(
            "attack={a} defense={d} attacker_hp={} defender_hp={} attacker_firepower={} defender_firepower={}",
            hp[0], hp[1], fire[0], fire[1]
        );
        Duel { p: f64::from(a) / f64::from(a + d), hp, firepower: fire, ..Duel::default() }.assert_is(&ask("duel", &inputs));
    }

    #[test]
    fn a_retreat_agrees_with_playing_every_round(a in 0..9u8, d in 1..9u8, hp in [1..7i64, 1..7], fast in 0..4usize, bonus in [0..140u8, 0..140]) {
        let answer = ask("retreat", &format!(
            "attack={a} defense={d} attacker_hp={} defender_hp={} fast={} attacker_retreat_bonus={} defender_retreat_bonus={}",
            hp[0], hp[1], ["attacker", "defender", "both", "neither"][fast], bonus[0], bonus[1]
        ));
        let fast = (fast < 2).then(|| (fast, (f64::from(bonus[fast]) / (50.0 + f64::from(bonus[1 - fast]))).min(1.0)));
        let duel = Duel { p: f64::from(a) / f64::from(a + d), hp, firepower: [1, 1], fast, ..Duel::default() };
        assert_result(&answer, "retreat", duel.assert_is(&answer));
    }

    #[test]
    fn a_volley_agrees_with_firing_every_shot(b in 0..9u8, d in 1..9u8, rof in 0..4u32, guns in 1..4u32, hp in 1..6i64, lethal: bool) {
        let answer = ask("bombard", &format!("bombard={b} defense={d} rof={rof} guns={guns} target_hp={hp} lethal={lethal}"));
        let (p, shots) = (f64::from(b) / f64::from(b + d), rof * guns);
        let (mut hits, mut lost) = (Tally::default(), Tally::default());
        for count in (0..1u32 << shots).map(u32::count_ones) {
            let chance = p.powi(count as i32) * (1.0 - p).powi((shots - count) as i32);
            hits.add(count.into(), chance);
            lost.add(i64::from(count).min(if lethal { hp } else { hp - 1 }), chance);
        }
        hits.assert_is(&answer, "hits");
        lost.assert_is(&answer, "hp_lost");
        assert_result(&answer, "kill", lost.0.get(&hp).copied().unwrap_or(0.0));
    }
}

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
    assert_result(
        &ask("duel", "attack=1 defense=45 defense_bonus=40% die=civ3"),
        "round_chance",
        16.0 / 1024.0,
    );
    assert_result(
        &ask("duel", "attack=1 defense=0 die=civ3"),
        "round_chance",
        1023.0 / 1024.0,
    );
}

#[test]
fn a_million_hp_a_side_stays_exact() {
    assert_result(
        &ask(
            "duel",
            "attack=1 defense=1 attacker_hp=1000000 defender_hp=1000000",
        ),
        "win",
        0.5,
    );
    assert_result(
        &ask("duel", "attack=1 defense=1 attacker_hp=1 defender_hp=900"),
        "win",
        0.5f64.powi(900),
    );
    let hopeless = ask(
        "duel",
        "attack=1 defense=2 attacker_hp=1000000 defender_hp=1000000",
    );
    assert_eq!(
        hopeless
            .datum("win")
            .unwrap()
            .short(crate::text::number::Unit::Percent)
            .to_string(),
        "<0.01%"
    );
}
