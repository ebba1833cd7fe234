//! The state of a defending stack, as attackers come at it one by one.

use std::collections::HashMap;

use crate::model::ComputeError;
use crate::models::civ3::duel::Endings;
use crate::models::civ3::retreat;
use crate::odds::{Chance, TRACE, binomial, sum};
use crate::progress::Progress;
use crate::text::msg;
use crate::text::number::round_to_digits;

/// Limits on memory: HP values kept in states, and chances kept for them.
const MOST_STATE_ENTRIES: usize = 20_000_000;
const MOST_STATES: usize = 500_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fighter {
    pub attack: f64,
    pub defense: f64,
    pub hp: u16,
    pub is_fast: bool,
    pub bombard: f64,
    pub rof: u64,
    pub is_lethal: bool,
    pub retreat_bonus: f64,
    pub cost: f64,
}

impl Fighter {
    pub(super) fn can_attack(&self) -> bool {
        self.attack + self.bombard > 0.0
    }

    pub(super) fn is_artillery(&self) -> bool {
        self.bombard > 0.0 && self.attack == 0.0
    }
}

struct State {
    hps: Box<[u16]>,
    /// Who meets an attack, and who meets fire that cannot kill.
    targets: [Option<usize>; 2],
    /// For each target, the state for each HP that it may be left with; filled when first needed.
    next: [Vec<u32>; 2],
}

/// Every state met so far, and the ways between them.
pub(super) struct Field<'a> {
    defenders: &'a [Fighter],
    defense_bonus: f64,
    /// For each defender, the run of equal ones that it stands in.
    runs: Vec<std::ops::Range<usize>>,
    /// Defense × HP for each defender and HP, by the decimals as typed so that ties are ties.
    ranks: Vec<Vec<f64>>,
    states: Vec<State>,
    ids: HashMap<Box<[u16]>, u32>,
}

/// For each state, its chance with each number of attackers lost.
#[derive(Clone)]
pub(super) struct Odds {
    by_state: Vec<Vec<f64>>,
    /// Without it, all losses count as 0, which is quicker.
    counts_losses: bool,
    pub cost_lost: f64,
}

/// The target's HP afterwards, whether the attacker died, and the chance.
type Results = Vec<(u16, bool, f64)>;

impl<'a> Field<'a> {
    pub(super) fn new(defenders: &'a [Fighter], defense_bonus: f64) -> Self {
        let mut runs = Vec::new();
        for run in defenders.chunk_by(|a, b| a == b) {
            runs.extend(std::iter::repeat_n(
                runs.len()..runs.len() + run.len(),
                run.len(),
            ));
        }
        let ranks = defenders
            .iter()
            .map(|unit| {
                (0..=unit.hp)
                    .map(|hp| round_to_digits(unit.defense * f64::from(hp), 14))
                    .collect()
            })
            .collect();
        let mut field = Self {
            defenders,
            defense_bonus,
            runs,
            ranks,
            states: Vec::new(),
            ids: HashMap::new(),
        };
        field.id(&defenders.iter().map(|unit| unit.hp).collect::<Vec<_>>());
        field
    }

    pub(super) fn start(counts_losses: bool) -> Odds {
        Odds {
            by_state: vec![vec![1.0]],
            counts_losses,
            cost_lost: 0.0,
        }
    }

    fn id(&mut self, hps: &[u16]) -> u32 {
        if let Some(id) = self.ids.get(hps) {
            return *id;
        }
        // In reverse, so that the earlier row wins a tie.
        let best = |least: u16| {
            (0..hps.len())
                .rev()
                .filter(|unit| hps[*unit] >= least)
                .max_by(|a, b| {
                    self.ranks[*a][hps[*a] as usize].total_cmp(&self.ranks[*b][hps[*b] as usize])
                })
        };
        self.states.push(State {
            hps: hps.into(),
            targets: [best(1), best(2)],
            next: Default::default(),
        });
        *self
            .ids
            .entry(hps.into())
            .or_insert(self.states.len() as u32 - 1)
    }

    fn link(&mut self, state: usize, kind: usize, target: usize) {
        if self.states[state].next[kind].is_empty() {
            let before = self.states[state].hps.clone();
            let after = |left: u16| {
                let mut hps = before.clone();
                hps[target] = left;
                // Which of several equal neighbours is wounded makes no difference.
                hps[self.runs[target].clone()].sort_unstable();
                self.id(&hps)
            };
            self.states[state].next[kind] = (0..=before[target]).map(after).collect();
        }
    }

    fn results(&self, attacker: &Fighter, defender: &Fighter, hp: u16) -> Results {
        let defense = defender.defense * (1.0 + self.defense_bonus);
        if attacker.is_artillery() {
            let lost = binomial(
                attacker.rof,
                Chance::from_weights(attacker.bombard, defense),
            )
            .capped((hp - u16::from(!attacker.is_lethal)).into());
            return lost
                .chances()
                .iter()
                .enumerate()
                .map(|(index, chance)| (hp - lost.value(index) as u16, false, *chance))
                .collect();
        }
        let escape = if attacker.is_fast && !defender.is_fast {
            retreat::escape_chance(attacker.retreat_bonus, defender.retreat_bonus)
        } else {
            Chance::IMPOSSIBLE
        };
        let (Endings { wins, losses }, retreats) = retreat::endings(
            attacker.hp.into(),
            hp.into(),
            Chance::from_weights(attacker.attack, defense),
            escape,
        );
        let wounded = |chances: Vec<f64>, dies: bool| {
            (0..)
                .zip(chances)
                .map(move |(lost, chance)| (hp - lost, dies, chance))
        };
        [(0, false, sum(&wins))]
            .into_iter()
            .chain(wounded(losses, true))
            .chain(wounded(retreats, false))
            .filter(|result| result.2 > 0.0)
            .collect()
    }

    /// The odds after one more attacker has had its turn.
    pub(super) fn attack(
        &mut self,
        before: &Odds,
        attacker: &Fighter,
        progress: &Progress,
    ) -> Result<Odds, ComputeError> {
        let kind = usize::from(attacker.is_artillery() && !attacker.is_lethal);
        let mut after = Odds {
            by_state: Vec::new(),
            ..*before
        };
        let (mut known, mut entries) = (HashMap::<(usize, u16), Results>::new(), 0);
        for (state, chances) in before
            .by_state
            .iter()
            .enumerate()
            .filter(|(_, chances)| !chances.is_empty())
        {
            let Some(target) = self.states[state].targets[kind] else {
                after.add(state, chances, 0, 1.0);
                continue;
            };
            self.link(state, kind, target);
            entries += chances.len() + self.states[state].next[kind].len();
            if self.states.len() > MOST_STATES
                || entries.max(self.states.len() * self.defenders.len()) > MOST_STATE_ENTRIES
            {
                return Err(msg!("battle-too-many-states", most = MOST_STATES).into());
            }
            progress.check()?;
            let hp = self.states[state].hps[target];
            for &(left, dies, chance) in known
                .entry((self.runs[target].start, hp))
                .or_insert_with(|| self.results(attacker, &self.defenders[target], hp))
                .iter()
            {
                after.add(
                    self.states[state].next[kind][left as usize] as usize,
                    chances,
                    usize::from(dies && before.counts_losses),
                    chance,
                );
                after.cost_lost += if dies {
                    attacker.cost * chance * sum(chances)
                } else {
                    0.0
                };
            }
        }
        Ok(after)
    }

    /// Each state that may be, as its dead defenders, with its chance.
    pub(super) fn outcomes<'b>(
        &'b self,
        odds: &'b Odds,
    ) -> impl Iterator<Item = (impl Iterator<Item = &'b Fighter> + Clone, f64)> {
        let dead = |state: &'b State| {
            state
                .hps
                .iter()
                .zip(self.defenders)
                .filter(|(hp, _)| **hp == 0)
                .map(|(_, unit)| unit)
        };
        odds.by_state
            .iter()
            .zip(&self.states)
            .filter(|(chances, _)| !chances.is_empty())
            .map(move |(chances, state)| (dead(state), sum(chances)))
    }

    pub(super) fn win(&self, odds: &Odds) -> Chance {
        let weight = |is_won: bool| {
            odds.by_state
                .iter()
                .zip(&self.states)
                .filter(|(_, state)| state.targets[0].is_none() == is_won)
                .map(|(chances, _)| sum(chances))
                .sum()
        };
        Chance::from_weights(weight(true), weight(false))
    }
}

impl Odds {
    fn add(&mut self, state: usize, chances: &[f64], more_lost: usize, factor: f64) {
        if self.by_state.len() <= state {
            self.by_state.resize(state + 1, Vec::new());
        }
        let sums = &mut self.by_state[state];
        sums.resize(sums.len().max(chances.len() + more_lost), 0.0);
        let least = TRACE / factor;
        sums[more_lost..]
            .iter_mut()
            .zip(chances)
            .for_each(|(sum, chance)| {
                *sum += if *chance > 0.0 {
                    chance.max(least) * factor
                } else {
                    0.0
                }
            });
    }

    pub(super) fn attackers_lost(&self) -> Vec<f64> {
        let mut total = Self {
            by_state: Vec::new(),
            ..*self
        };
        self.by_state
            .iter()
            .for_each(|chances| total.add(0, chances, 0, 1.0));
        total.by_state.swap_remove(0)
    }
}
