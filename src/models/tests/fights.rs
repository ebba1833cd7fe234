use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::model::{Inputs, Value};
use crate::models::damage::bracket;
use crate::models::damage::strike::Strike;
use crate::odds::{Chance, Roll, Totals};
use crate::progress::Progress;

/// A seeded source of numbers in 0..1, for simulations written from the rules alone.
struct Luck(u64);

impl Luck {
    fn next(&mut self) -> f64 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Asserts that the chance is within five standard errors of how often `happens`.
    #[track_caller]
    fn assert_near(mut happens: impl FnMut(&mut Self) -> bool, chance: f64) {
        const TRIALS: u32 = 20_000;
        let mut luck = Self(1);
        let share = (0..TRIALS).filter(|_| happens(&mut luck)).count() as f64 / f64::from(TRIALS);
        assert!(
            (share - chance).abs() <= 5.0 * (chance * (1.0 - chance) / f64::from(TRIALS)).sqrt(),
            "{share} {chance}"
        );
    }

    /// A d12 + 3 that hits three times in four, is doubled once in five, and meets armor 5.
    fn blow(&mut self) -> i64 {
        let roll = 4 + (self.next() * 12.0) as i64;
        if self.next() < 0.75 {
            (roll * if self.next() < 0.2 { 2 } else { 1 } - 5).max(0)
        } else {
            0
        }
    }
}

/// A blow of `least..=most`, with chances in tenths and a multiplier of 1.5.
#[derive(Clone, Copy, Debug)]
struct Blow {
    least: i64,
    most: i64,
    hit: u8,
    crit: u8,
    armor: i64,
}

impl Blow {
    fn any() -> impl Strategy<Value = Self> {
        (0..5i64, 0..5i64, 0..=10u8, 0..=10u8, 0..3i64).prop_map(
            |(least, span, hit, crit, armor)| Self {
                least,
                most: least + span,
                hit,
                crit,
                armor,
            },
        )
    }

    fn tally(self) -> Tally {
        let (mut tally, [hit, crit]) = (
            Tally::default(),
            [self.hit, self.crit].map(|tenths| f64::from(tenths) / 10.0),
        );
        tally.add(0, 1.0 - hit);
        for roll in self.least..=self.most {
            let each = hit / (self.most - self.least + 1) as f64;
            tally.add((roll - self.armor).max(0), each * (1.0 - crit));
            tally.add((roll * 3 / 2 - self.armor).max(0), each * crit);
        }
        tally
    }

    fn inputs(self, own: &str, target: &str) -> String {
        let Self {
            least,
            most,
            hit,
            crit,
            armor,
        } = self;
        format!(
            "{own}damage={least}..{most} {own}hit_chance={hit}0% {own}crit_chance={crit}0% {own}crit_multiplier=1.5 {target}armor={armor}"
        )
    }
}

/// Attack or bombard strength, defense, HP, and whether it is fast or its fire lethal.
type Unit = (u8, u8, i64, bool);

/// Plays every shot and round, with no merging of states. The key ends in the number of attackers lost.
fn brute_battle(guns: &[Unit], attackers: &[Unit], defenders: &[Unit]) -> HashMap<Vec<i64>, f64> {
    let target = |hps: &[i64], least: i64| {
        (0..defenders.len())
            .filter(|i| hps[*i] >= least)
            .min_by_key(|i| -hps[*i] * i64::from(defenders[*i].1))
    };
    let mut states = HashMap::from([(
        defenders
            .iter()
            .map(|unit| unit.2)
            .chain([0])
            .collect::<Vec<_>>(),
        1.0,
    )]);
    for (is_gun, &(strength, _, hp, is_special)) in guns
        .iter()
        .map(|gun| (true, gun))
        .chain(attackers.iter().map(|unit| (false, unit)))
    {
        let floor = i64::from(is_gun && !is_special);
        // Each open fight: the state, its target, the attacker's HP or shots left, and its chance.
        let mut open: Vec<_> = states
            .drain()
            .map(|(state, chance)| (target(&state, floor + 1), state, hp, chance))
            .collect();
        while let Some((target, mut state, left, chance)) = open.pop() {
            let Some(foe) = target.filter(|foe| left > 0 && state[*foe] > floor) else {
                state[defenders.len()] += i64::from(left == 0 && !is_gun);
                *states.entry(state).or_default() += chance;
                continue;
            };
            let p = f64::from(strength) / f64::from(strength + defenders[foe].1);
            let escapes =
                if !is_gun && is_special && !defenders[foe].3 && left == 2 && state[foe] > 1 {
                    0.5
                } else {
                    0.0
                };
            open.push((None, state.clone(), 1, chance * (1.0 - p) * escapes));
            open.push((
                target,
                state.clone(),
                left - 1,
                chance * (1.0 - p) * (1.0 - escapes),
            ));
            state[foe] -= 1;
            open.push((target, state, left - i64::from(is_gun), chance * p));
        }
    }
    states
}

fn strike(least: u64, most: u64, hit: f64, crit: f64) -> Strike {
    Strike {
        roll: Roll::uniform(least, most),
        hit: Chance::typed(hit),
        crit: Chance::typed(crit),
        multiplier: 1.7,
        armor: 3,
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_kill_agrees_with_adding_every_blow(blow in Blow::any(), hp in 1..30i64, hits in 0..7u8) {
        let (answer, mut totals) = (ask("kill", &format!("hp={hp} hits={hits} {}", blow.inputs("", ""))), Tally([(0, 1.0)].into()));
        for _ in 0..hits {
            for (total, chance) in std::mem::take(&mut totals).0 {
                blow.tally().0.iter().for_each(|(damage, share)| totals.add(total + damage, chance * share));
            }
        }
        totals.assert_is(&answer, "total_damage");
        blow.tally().assert_is(&answer, "one_hit");
        assert_result(&answer, "chance", totals.0.range(hp..).map(|(_, chance)| chance).sum());
    }

    #[test]
    fn an_exchange_agrees_with_following_both_hps(blows in [Blow::any(), Blow::any()], hp in [1..14i64, 1..14], pace in [1..4i64, 1..4], delay in 0..3i64) {
        let times = format!("a_hp={} b_hp={} a_interval={} b_interval={} b_delay={delay} duration=9", hp[0], hp[1], pace[0], pace[1]);
        let answer = ask("exchange", &format!("{times} {} {}", blows[0].inputs("a_", "b_"), blows[1].inputs("b_", "a_")));
        let (mut fighting, mut ends, mut seconds, mut lost) = (HashMap::from([(hp, 1.0)]), [0.0; 4], Tally::default(), Tally::default());
        for now in 0..=9 {
            let is_due = [now % pace[0] == 0, now >= delay && (now - delay) % pace[1] == 0];
            let [a, b] = [0, 1].map(|side| if is_due[side] { blows[side].tally() } else { Tally([(0, 1.0)].into()) });
            for (left, chance) in std::mem::take(&mut fighting) {
                for ((to_b, p), (to_a, q)) in a.0.iter().flat_map(|a| b.0.iter().map(move |b| (a, b))) {
                    let (left, chance) = ([left[0] - to_a, left[1] - to_b], chance * p * q);
                    let end = [[2, 1], [0, 3]][usize::from(left[0] > 0)][usize::from(left[1] > 0)];
                    if end == 3 && now < 9 {
                        *fighting.entry(left).or_default() += chance;
                    } else {
                        ends[end] += chance;
                        seconds.add(now, chance);
                        lost.add(hp[0] - left[0].max(0), chance);
                    }
                }
            }
        }
        ["win", "loss", "draw", "timeout"].into_iter().zip(ends).for_each(|(name, chance)| assert_result(&answer, name, chance));
        seconds.assert_is(&answer, "seconds");
        lost.assert_is(&answer, "a_hp_lost");
    }

    #[test]
    fn a_battle_agrees_with_playing_every_round(stacks in [0..3usize, 1..4, 1..4].map(|size| prop::collection::vec((1..4u8, 1..3u8, 1..4i64, any::<bool>()), size))) {
        let [guns, attackers, defenders] = &stacks;
        let rows = |units: &[Unit], row: &dyn Fn(&Unit) -> String| units.iter().map(row).collect::<String>();
        let ours = rows(attackers, &|(attack, _, hp, fast)| format!("A,{attack},{hp},{},,,\n", 1 + u8::from(*fast))) + &rows(guns, &|(bombard, _, rof, lethal)| format!("G,0,1,1,{bombard},{rof},{lethal}\n"));
        let theirs = rows(defenders, &|(_, defense, hp, fast)| format!("D,{defense},{hp},{}\n", 1 + u8::from(*fast)));
        let tables = [format!("name,attack,hp,moves,bombard,rate_of_fire,lethal\n{ours}"), format!("name,defense,hp,moves\n{theirs}")];
        let answer = ask_with("battle", "", &[("attackers", &tables[0]), ("defenders", &tables[1])]).unwrap();
        let (mut attackers_lost, mut defenders_lost) = (Tally::default(), Tally::default());
        for (state, chance) in brute_battle(guns, attackers, defenders) {
            attackers_lost.add(state[defenders.len()], chance);
            defenders_lost.add(state[..defenders.len()].iter().filter(|hp| **hp == 0).count() as i64, chance);
        }
        attackers_lost.assert_is(&answer, "attackers_lost");
        defenders_lost.assert_is(&answer, "defenders_lost");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_bracket_holds_the_exact_chance(least in 0..900u64, span in 1..600u64, hits in 1..40u64, kind in 0..3usize, share in 0.8..1.2f64) {
        let strike = strike(least, least + span, [1.0, 0.8, 0.9][kind], [0.0, 0.0, 0.25][kind]);
        let (goal, progress) = ((strike.mean() * hits as f64 * share) as u64 + 1, Progress::default());
        let exact = Totals::new(&strike.exact().unwrap(), hits).reach(goal, &progress).unwrap();
        let bracket = bracket::reach_on_grid(&strike, hits, goal, 60 * hits, &progress).unwrap();
        assert!((bracket.chance.yes() - exact.yes()).abs() <= bracket.error_bound, "{:?} {exact:?}", bracket.chance);
    }
}

#[test]
fn huge_numbers_are_bounded_to_a_tenth_of_a_point() {
    for inputs in [
        "hp=5e10 max_hit=1e9 hits=100",
        "hp=75000003750 min_hit=1e9 max_hit=1000000100 hits=100 hit_chance=75%",
        "hp=2e10 max_hit=1e9 hits=30 crit_chance=20%",
    ] {
        let answer = ask("kill", inputs);
        assert!(
            answer.error_bound() > 0.0 && answer.error_bound() <= 0.001,
            "{inputs}: {}",
            answer.error_bound()
        );
    }
    let even = ask(
        "exchange",
        "a_hp=1e11 b_hp=1e11 a_damage=1..1000000000 b_damage=1..1000000000 a_interval=1 b_interval=1 a_crit_chance=1% b_crit_chance=1%",
    );
    assert!(
        (even.result("win").unwrap() - even.result("loss").unwrap()).abs() < 1e-9
            && even.error_bound() < 0.01
    );
    let scaled = ask(
        "exchange",
        "a_hp=4e10 b_hp=4e10 a_damage=5000000000..5000000009 b_damage=9000000000 a_hit_chance=80%",
    );
    assert_result(
        &scaled,
        "win",
        ask("exchange", "a_damage=5 b_damage=9 a_hit_chance=80%")
            .result("win")
            .unwrap(),
    );
}

#[test]
fn the_transform_keeps_bars_gaps_and_far_tails() {
    let (roll, progress) = (
        Roll::from_values([(0, 0.25), (40, 0.3), (41, 0.3), (97, 0.15)]),
        Progress::default(),
    );
    let (totals, mut race) = (
        Totals::new(&roll, 300),
        crate::odds::RunningTotal::new(&roll, 30_000),
    );
    (0..300).for_each(|_| _ = race.step());
    let (fast, slow) = (
        totals.distribution(&progress).unwrap(),
        crate::odds::Distribution::counting_from(0, race.totals().1.to_vec()),
    );
    assert!(!totals.has_exact_tails());
    assert!(
        fast.chances()
            .iter()
            .zip(slow.chances())
            .all(|(a, b)| (a - b).abs() < 1e-14 && (*a == 0.0) == (*b == 0.0))
    );
    for goal in [2000, 8000, 11_700, 16_000, 27_000] {
        let (fast, slow) = (
            totals.reach(goal, &progress).unwrap(),
            slow.at_least(goal as f64),
        );
        assert!(
            (fast.yes() / slow.yes() - 1.0).abs() < 1e-10
                && (fast.no() / slow.no() - 1.0).abs() < 1e-10,
            "{goal}: {fast:?} {slow:?}"
        );
    }
    let dice = ask(
        "kill",
        "hp=9000 hits=3 damage=6d20 hit_chance=80% crit_chance=10%",
    );
    let mean = dice
        .distribution("hits_to_kill")
        .unwrap()
        .outcomes()
        .take_while(|(hits, _)| *hits <= 160.0)
        .map(|(_, chance)| chance)
        .sum();
    assert_result(
        &ask(
            "kill",
            "hp=9000 hits=160 damage=6d20 hit_chance=80% crit_chance=10%",
        ),
        "chance",
        mean,
    );
}

#[test]
fn each_model_agrees_with_a_simulation() {
    let blow = |own: &str, target: &str| {
        format!("{own}damage=1d12+3 {own}hit_chance=75% {own}crit_chance=20% {target}armor=5")
    };
    let chance = |model, inputs: &str, name| ask(model, inputs).result(name).unwrap();
    Luck::assert_near(
        |luck| (0..9).map(|_| luck.blow()).sum::<i64>() >= 45,
        chance("kill", &format!("hp=45 hits=9 {}", blow("", "")), "chance"),
    );
    let exchange = |luck: &mut Luck| {
        let mut hp = [40, 40];
        for tenth in (0..).take_while(|tenth| *tenth <= 6000) {
            hp = [
                hp[0] - if tenth % 20 == 0 { luck.blow() } else { 0 },
                hp[1] - if tenth % 12 == 0 { luck.blow() } else { 0 },
            ];
            if hp[0].min(hp[1]) <= 0 {
                break;
            }
        }
        hp[0] > 0 && hp[1] <= 0
    };
    Luck::assert_near(
        exchange,
        chance(
            "exchange",
            &format!("{} {}", blow("a_", "b_"), blow("b_", "a_")),
            "win",
        ),
    );
    Luck::assert_near(
        |luck| (0..4).any(|_| luck.next() < 3.0 / 23.0),
        chance("antiair", "strength=3 guns=9", "shot_down"),
    );
    let siege = |luck: &mut Luck| {
        let mut hps = [3, 3, 3];
        for (attack, mut hp, shots) in [
            (4.0, 0, 1),
            (4.0, 0, 1),
            (2.0, 3, 0),
            (3.0, 4, 0),
            (3.0, 4, 0),
            (3.0, 4, 0),
        ] {
            hps.sort_unstable();
            hps[2] -= i32::from(shots == 1 && hps[2] > 1 && luck.next() < attack / (attack + 2.0));
            while hp > 0 && hps[2] > 0 {
                let is_won = luck.next() < attack / (attack + 2.0);
                (hps[2], hp) = (hps[2] - i32::from(is_won), hp - i32::from(!is_won));
                hp *= i32::from(
                    !(attack == 2.0 && !is_won && hp == 1 && hps[2] > 1 && luck.next() < 0.5),
                );
            }
        }
        hps == [0; 3]
    };
    Luck::assert_near(siege, chance("battle", "", "win"));
}

#[test]
fn antiair_agrees_with_every_shot_at_every_aircraft() {
    let mut lost = Tally::default();
    for shots in 0..1u32 << 6 {
        let chance = (1.0f64 / 11.0).powi(shots.count_ones() as i32)
            * (10.0f64 / 11.0).powi(6 - shots.count_ones() as i32);
        lost.add(
            (0..3)
                .filter(|aircraft| shots >> (2 * aircraft) & 3 != 0)
                .count() as i64,
            chance,
        );
    }
    lost.assert_is(
        &ask("antiair", "strength=2 guns=2 aircraft=3"),
        "aircraft_lost",
    );
}

#[test]
fn the_searches_agree_with_trying_everything() {
    let force = |[guns, horses, swords]: [u32; 3]| {
        format!(
            "name,count,attack,hp,moves,bombard,rof,cost\nCatapult,{guns},0,3,1,4,1,20\nHorseman,{horses},2,3,2,0,0,30\nSwordsman,{swords},3,4,1,0,0,30"
        )
    };
    let wins = |counts| {
        ask_with("battle", "", &[("attackers", &force(counts))])
            .unwrap()
            .result("win")
            .unwrap()
            >= 0.95
    };
    let mut inputs = Inputs::defaults(Model::named("battle").unwrap());
    let mut propose = |action: usize, unit: &str| {
        inputs.set(4, Value::Text(unit.into())).unwrap();
        (inputs.model.actions()[action].run)(&inputs, &Progress::default())
            .unwrap()
            .text
            .to_string()
    };
    let horses = (0..20).find(|horses| wins([2, *horses, 3])).unwrap();
    assert!(propose(0, "Horseman").starts_with(&format!("{horses} × Horseman")));
    let mixes = (0..216)
        .map(|mix| [mix % 6, mix / 6 % 6, mix / 36])
        .filter(|counts| wins(*counts));
    let cheapest = mixes
        .map(|[guns, horses, swords]| 20 * guns + 30 * (horses + swords))
        .min()
        .unwrap();
    assert!(
        propose(1, "").contains(&format!("costs {cheapest} ")),
        "{}",
        propose(1, "")
    );
    assert!(propose(2, "").contains("2 × Catapult"));
}
