//! A battle played shot by shot and round by round from its rules, with none of the model's code.

use std::collections::BTreeMap;
use std::fmt::Write;

use proptest::prelude::*;

/// The chance to retreat, with both bonuses at their default of 50.
const ESCAPE: f64 = 0.5;

/// A row of the attackers' table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Squad {
    pub count: usize,
    pub attacker: Attacker,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Attacker {
    Gun(Gun),
    Soldier(Soldier),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gun {
    bombard: u8,
    rof: u8,
    is_lethal: bool,
}

/// A unit that fights duels, on either side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Soldier {
    strength: u8,
    hp: u8,
    is_fast: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    defender_hps: Vec<u8>,
    pub attackers_lost: i64,
}

/// Every state in which the battle can end, with its chance. No states are merged.
pub(super) fn play(squads: &[Squad], defenders: &[Soldier]) -> BTreeMap<State, f64> {
    let start = State {
        defender_hps: defenders.iter().map(|defender| defender.hp).collect(),
        attackers_lost: 0,
    };
    let mut states = BTreeMap::from([(start, 1.0)]);

    let guns = squads.iter().filter(|squad| squad.is_artillery());
    let soldiers = squads.iter().filter(|squad| !squad.is_artillery());
    for squad in guns.chain(soldiers) {
        for _ in 0..squad.count {
            let mut turn = Turn {
                defenders,
                after: BTreeMap::new(),
            };
            for (state, chance) in states {
                turn.play(squad.attacker, state, chance);
            }
            states = turn.after;
        }
    }
    states
}

/// The chance that no defender is left.
pub(super) fn played_win(squads: &[Squad], defenders: &[Soldier]) -> f64 {
    play(squads, defenders)
        .iter()
        .filter(|(state, _)| state.defenders_lost() == defenders.len())
        .map(|(_, chance)| chance)
        .sum()
}

struct Turn<'a> {
    defenders: &'a [Soldier],
    after: BTreeMap<State, f64>,
}

impl Turn<'_> {
    fn play(&mut self, attacker: Attacker, state: State, chance: f64) {
        let Some(target) = self.target(&state, attacker.spares() + 1) else {
            return self.end(state, chance);
        };
        match attacker {
            Attacker::Gun(gun) => self.fire(gun, target, state, chance),
            Attacker::Soldier(soldier) => self.fight(soldier, target, state, chance),
        }
    }

    /// The first defender of the highest defense × HP, among those with at least `least_hp`.
    fn target(&self, state: &State, least_hp: u8) -> Option<usize> {
        let rank = |place: usize| self.defenders[place].strength * state.defender_hps[place];
        (0..self.defenders.len())
            .filter(|place| state.defender_hps[*place] >= least_hp)
            .min_by_key(|place| std::cmp::Reverse(rank(*place)))
    }

    /// `gun.rof` counts the shots that are left.
    fn fire(&mut self, gun: Gun, target: usize, state: State, chance: f64) {
        if gun.rof == 0 || state.defender_hps[target] == Attacker::Gun(gun).spares() {
            return self.end(state, chance);
        }
        let hit = self.chance_against(gun.bombard, target);
        let gun = Gun {
            rof: gun.rof - 1,
            ..gun
        };
        self.fire(gun, target, state.wounded(target), chance * hit);
        self.fire(gun, target, state, chance * (1.0 - hit));
    }

    /// `soldier.hp` is the HP that is left.
    fn fight(&mut self, soldier: Soldier, target: usize, mut state: State, chance: f64) {
        if soldier.hp == 0 {
            state.attackers_lost += 1;
            return self.end(state, chance);
        }
        if state.defender_hps[target] == 0 {
            return self.end(state, chance);
        }

        let wins_round = self.chance_against(soldier.strength, target);
        self.fight(soldier, target, state.wounded(target), chance * wins_round);

        let wounded = Soldier {
            hp: soldier.hp - 1,
            ..soldier
        };
        let mut fights_on = chance * (1.0 - wins_round);
        let is_faster = soldier.is_fast && !self.defenders[target].is_fast;
        if is_faster && wounded.hp == 1 && state.defender_hps[target] > 1 {
            self.end(state.clone(), fights_on * ESCAPE);
            fights_on *= 1.0 - ESCAPE;
        }
        self.fight(wounded, target, state, fights_on);
    }

    fn chance_against(&self, strength: u8, target: usize) -> f64 {
        f64::from(strength) / f64::from(strength + self.defenders[target].strength)
    }

    fn end(&mut self, state: State, chance: f64) {
        *self.after.entry(state).or_default() += chance;
    }
}

impl State {
    pub(super) fn defenders_lost(&self) -> usize {
        self.defender_hps.iter().filter(|hp| **hp == 0).count()
    }

    fn wounded(&self, defender: usize) -> Self {
        let mut state = self.clone();
        state.defender_hps[defender] -= 1;
        state
    }
}

impl Squad {
    fn is_artillery(self) -> bool {
        matches!(self.attacker, Attacker::Gun(_))
    }
}

impl Attacker {
    /// The HP that it cannot take from a defender.
    fn spares(self) -> u8 {
        match self {
            Self::Gun(gun) if !gun.is_lethal => 1,
            _ => 0,
        }
    }
}

impl Soldier {
    fn moves(self) -> u8 {
        if self.is_fast { 2 } else { 1 }
    }
}

pub(super) fn any_gun() -> impl Strategy<Value = Attacker> {
    (1..4u8, 1..4u8, any::<bool>()).prop_map(|(bombard, rof, is_lethal)| {
        Attacker::Gun(Gun {
            bombard,
            rof,
            is_lethal,
        })
    })
}

pub(super) fn any_soldier(most_strength: u8) -> impl Strategy<Value = Soldier> {
    (1..=most_strength, 1..4u8, any::<bool>()).prop_map(|(strength, hp, is_fast)| Soldier {
        strength,
        hp,
        is_fast,
    })
}

/// The model's input for these attackers, as CSV.
pub(super) fn attackers_table(squads: &[Squad]) -> String {
    let mut table = String::from("name,count,attack,hp,moves,bombard,rate_of_fire,lethal\n");
    for Squad { count, attacker } in squads {
        let row = match attacker {
            Attacker::Gun(gun) => format!(
                "Gun,{count},0,1,1,{},{},{}",
                gun.bombard, gun.rof, gun.is_lethal
            ),
            Attacker::Soldier(unit) => format!(
                "Soldier,{count},{},{},{},,,",
                unit.strength,
                unit.hp,
                unit.moves()
            ),
        };
        writeln!(table, "{row}").unwrap();
    }
    table
}

/// The model's input for these defenders, as CSV.
pub(super) fn defenders_table(defenders: &[Soldier]) -> String {
    let mut table = String::from("name,defense,hp,moves\n");
    for unit in defenders {
        writeln!(
            table,
            "Guard,{},{},{}",
            unit.strength,
            unit.hp,
            unit.moves()
        )
        .unwrap();
    }
    table
}
