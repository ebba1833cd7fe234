//! The headline of every fight in a roster.

use std::collections::HashMap;

use rayon::prelude::*;

use super::roster::{Roster, Unit};
use crate::chart::Datum;
use crate::model::ComputeError;
use crate::models::civ3::duel::Duel;
use crate::odds::Chance;
use crate::progress::Progress;

/// A [`Datum`] in half the room, of which there may be millions.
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

/// Stands for all the units of its kind on one side.
struct Entrant<'a> {
    unit: &'a Unit,
    /// Where the fight is a duel, the unit's own against itself. Its sides need not be read again for each pair.
    duel: Option<Duel>,
}

/// One entrant for each kind of unit on a side, and the kind of each unit.
fn entrants(roster: &Roster, side: usize) -> (Vec<Entrant<'_>>, Vec<usize>) {
    let (mut entrants, mut kinds, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    for unit in &roster.units {
        kinds.push(*known.entry(roster.kind(unit, side)).or_insert_with(|| {
            entrants.push(Entrant {
                unit,
                duel: Duel::of(&roster.unmodified_inputs([unit; 2])),
            });
            entrants.len() - 1
        }));
    }
    (entrants, kinds)
}

#[inline]
fn quick_duel(roster: &Roster, first: &Entrant<'_>, second: &Entrant<'_>) -> Option<Chance> {
    let duel = first.duel.as_ref()?.against(second.duel.as_ref()?)?;
    if roster.is_modified([first.unit, second.unit]) {
        None
    } else {
        duel.quick_win()
    }
}

fn fight(roster: &Roster, pair: [&Unit; 2], progress: &Progress) -> Result<Headline, ComputeError> {
    Ok(ComputeError::split(roster.fight(pair, progress))?
        .unwrap_or_else(|refusal| Datum::Undefined(refusal.why))
        .into())
}

pub(super) struct Matrix {
    /// By the kind of the first side, and then of the second.
    headlines: Vec<Vec<Headline>>,
    kinds: [Vec<usize>; 2],
}

impl Matrix {
    /// Works out each pair of kinds once, on all cores.
    pub(super) fn new(roster: &Roster, progress: &Progress) -> Result<Self, ComputeError> {
        let ((firsts, first_kinds), (seconds, second_kinds)) =
            rayon::join(|| entrants(roster, 0), || entrants(roster, 1));
        let row = |(done, first): (usize, &Entrant<'_>)| {
            progress.report(done, firsts.len())?;
            let mut row = Vec::with_capacity(seconds.len());
            for second in &seconds {
                match quick_duel(roster, first, second) {
                    Some(win) => row.push(Headline::Chance(win)),
                    None => row.push(fight(roster, [first.unit, second.unit], progress)?),
                }
            }
            Ok(row)
        };
        let headlines = firsts
            .par_iter()
            .enumerate()
            .map(row)
            .collect::<Result<_, ComputeError>>()?;
        Ok(Self {
            headlines,
            kinds: [first_kinds, second_kinds],
        })
    }

    fn headline(&self, first: usize, second: usize) -> &Headline {
        &self.headlines[self.kinds[0][first]][self.kinds[1][second]]
    }

    pub(super) fn get(&self, first: usize, second: usize) -> Datum {
        match self.headline(first, second) {
            Headline::Chance(chance) => Datum::Chance(*chance),
            Headline::Number(number) => Datum::Number(*number),
            Headline::Other(datum) => Datum::clone(datum),
        }
    }

    /// What choosing `a` gains against `b`, each being the first side half the time: minus that of `b` against `a`.
    pub(super) fn payoff(&self, a: usize, b: usize, costs: Option<(f64, f64)>) -> f64 {
        match (self.headline(a, b), self.headline(b, a), costs) {
            (Headline::Chance(ab), Headline::Chance(ba), Some((own, other))) => {
                let a_wins = f64::midpoint(ab.yes(), ba.no());
                (a_wins * other - (1.0 - a_wins) * own) / f64::midpoint(own, other)
            }
            (Headline::Chance(ab), Headline::Chance(ba), None) => ab.yes() - ba.yes(),
            (Headline::Number(ab), Headline::Number(ba), _) => (ab - ba) / 2.0,
            _ => 0.0,
        }
    }
}
