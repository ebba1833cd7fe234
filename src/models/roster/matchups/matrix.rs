//! The headline of every fight in a roster.

use std::collections::HashMap;

use rayon::prelude::*;

use super::roster::Roster;
use super::unit::Unit;
use crate::chart::Datum;
use crate::model::{ComputeError, Inputs, Sides, WhichSide};
use crate::models::civ3::duel::Duel;
use crate::odds::Chance;
use crate::progress::{Cancelled, Progress};

/// Units that fight alike on a side form one group there, and each pair of groups fights once.
pub(super) struct Matrix {
    /// By the group of the first side, and then by that of the second.
    headlines: Vec<Vec<Headline>>,
    /// The group of each unit on each side.
    groups: Sides<Vec<usize>>,
}

/// A [`Datum`] in half the room, since there may be millions.
enum Headline {
    Chance(Chance),
    Number(f64),
    Other(Box<Datum>),
}

impl From<Datum> for Headline {
    fn from(datum: Datum) -> Self {
        match datum {
            Datum::Chance(chance) => Self::Chance(chance),
            Datum::Number(number) => Self::Number(number),
            other => Self::Other(other.into()),
        }
    }
}

/// A headline without any margin.
enum Plain {
    Chance(Chance),
    Number(f64),
    Missing,
}

impl Headline {
    #[inline]
    fn plain(&self) -> Plain {
        match self {
            Self::Chance(chance) => Plain::Chance(*chance),
            Self::Number(number) => Plain::Number(*number),
            Self::Other(datum) => match **datum {
                Datum::Estimate(estimate) if estimate.is_chance => {
                    Plain::Chance(Chance::uncertain(estimate.value))
                }
                Datum::Estimate(estimate) => Plain::Number(estimate.value),
                _ => Plain::Missing,
            },
        }
    }
}

impl Matrix {
    /// Works out every fight, on all cores.
    pub(super) fn new(roster: &Roster, progress: &Progress) -> Result<Self, Cancelled> {
        let (firsts, seconds) = rayon::join(
            || Grouping::new(roster, WhichSide::First),
            || Grouping::new(roster, WhichSide::Second),
        );
        let row = |(done, first): (usize, &Entrant<'_>)| {
            progress.report(done, firsts.entrants.len())?;
            let mut inputs = roster.base.clone();
            let mut row = Vec::with_capacity(seconds.entrants.len());
            for second in &seconds.entrants {
                match quick_duel(roster, first, second) {
                    Some(win) => row.push(Headline::Chance(win)),
                    None => row.push(full_fight(roster, first, second, &mut inputs, progress)?),
                }
            }
            Ok(row)
        };
        let headlines = firsts
            .entrants
            .par_iter()
            .enumerate()
            .map(row)
            .collect::<Result<_, Cancelled>>()?;
        let groups = Sides {
            first: firsts.group_of_unit,
            second: seconds.group_of_unit,
        };
        Ok(Self { headlines, groups })
    }

    /// The headline for the unit `first` against the unit `second`.
    pub(super) fn get(&self, first: usize, second: usize) -> Datum {
        match self.headline(first, second) {
            Headline::Chance(chance) => Datum::Chance(*chance),
            Headline::Number(number) => Datum::Number(*number),
            Headline::Other(datum) => Datum::clone(datum),
        }
    }

    /// What choosing the unit `own` gains against `other`, each being the first side half the time.
    /// It is minus what `other` gains against `own`. With `costs`, a win gains the loser's cost.
    pub(super) fn payoff(&self, own: usize, other: usize, costs: Option<Sides<f64>>) -> f64 {
        match (
            self.headline(own, other).plain(),
            self.headline(other, own).plain(),
        ) {
            (Plain::Chance(ours), Plain::Chance(theirs)) => match costs {
                Some(costs) => {
                    let win = f64::midpoint(ours.yes(), theirs.no());
                    let gain = win * costs.second - (1.0 - win) * costs.first;
                    gain / f64::midpoint(costs.first, costs.second)
                }
                None => ours.yes() - theirs.yes(),
            },
            (Plain::Number(ours), Plain::Number(theirs)) => (ours - theirs) / 2.0,
            _ => 0.0,
        }
    }

    /// The pairs of units whose headline is an estimate or has no number, each with that headline.
    pub(super) fn inexact(&self) -> Vec<(Sides<usize>, &Datum)> {
        let mut inexact = Vec::new();
        let is_other = |headline: &Headline| matches!(headline, Headline::Other(_));
        if !self.headlines.iter().flatten().any(is_other) {
            return inexact;
        }
        for first in 0..self.groups.first.len() {
            for second in 0..self.groups.second.len() {
                if let Headline::Other(datum) = self.headline(first, second) {
                    inexact.push((Sides { first, second }, datum.as_ref()));
                }
            }
        }
        inexact
    }

    fn headline(&self, first: usize, second: usize) -> &Headline {
        let row = self.groups.first[first];
        let column = self.groups.second[second];
        &self.headlines[row][column]
    }
}

/// The units of a roster, grouped by how they fight on one side.
struct Grouping<'a> {
    /// One for each group.
    entrants: Vec<Entrant<'a>>,
    group_of_unit: Vec<usize>,
}

/// The unit that fights for its whole group.
struct Entrant<'a> {
    unit: &'a Unit,
    /// Where the fight is a duel, the unit's duel against itself. Any pair's duel is then put
    /// together from two of these, with no inputs to read again.
    duel: Option<Duel>,
}

impl<'a> Grouping<'a> {
    fn new(roster: &'a Roster, side: WhichSide) -> Self {
        let mut entrants = Vec::new();
        let mut group_of_unit = Vec::new();
        let mut group_of_profile = HashMap::new();
        let mut inputs = roster.base.clone();
        for unit in &roster.units {
            let group = group_of_profile
                .entry(roster.profile(unit, side))
                .or_insert_with(|| {
                    roster.fill_unmodified(&mut inputs, Sides::both(unit));
                    let duel = Duel::of(&inputs);
                    entrants.push(Entrant { unit, duel });
                    entrants.len() - 1
                });
            group_of_unit.push(*group);
        }
        Self {
            entrants,
            group_of_unit,
        }
    }
}

/// The chance to win, where the fight is a short duel that no modifier touches.
#[inline]
fn quick_duel(roster: &Roster, first: &Entrant<'_>, second: &Entrant<'_>) -> Option<Chance> {
    let duel = first.duel.as_ref()?.against(second.duel.as_ref()?)?;
    let pair = Sides {
        first: first.unit,
        second: second.unit,
    };
    if roster.is_modified(pair) {
        None
    } else {
        duel.quick_win()
    }
}

/// A pair whose inputs are refused spoils only its own square.
fn full_fight(
    roster: &Roster,
    first: &Entrant<'_>,
    second: &Entrant<'_>,
    inputs: &mut Inputs,
    progress: &Progress,
) -> Result<Headline, Cancelled> {
    let pair = Sides {
        first: first.unit,
        second: second.unit,
    };
    let outcome = ComputeError::unless_cancelled(roster.headline_of(pair, inputs, progress))?;
    Ok(outcome
        .unwrap_or_else(|error| Datum::Undefined(error.message))
        .into())
}
