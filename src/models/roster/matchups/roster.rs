//! The units that can fight, and the inputs of the fight between any two.

use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;

use super::modifiers::{self, Modifier};
use super::unit::{Unit, UnitReader, name_of};
use crate::chart::Datum;
use crate::model::{ComputeError, InputError, Inputs, Model, Row, Sides, Value, WhichSide};
use crate::models::roster::skipped::SkippedRow;
use crate::progress::Progress;
use crate::text::{self, Message, msg};

pub(super) struct Roster {
    /// The fight's inputs before any unit is put in.
    pub base: Inputs,
    /// There is at least one.
    pub units: Vec<Unit>,
    pub skipped: Vec<SkippedRow>,
    /// What looks like a slip in the tables.
    pub warnings: Vec<Message>,
    modifiers: Vec<Modifier>,
}

/// What decides how a unit fights on one side. Units with equal profiles fight alike there.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Profile {
    stats: Vec<(usize, HashableValue)>,
    /// Whether each modifier fits it.
    modifiers: Vec<bool>,
}

#[derive(PartialEq, Eq, Hash)]
enum HashableValue {
    NumberBits(u64),
    Text(String),
}

impl From<&Value> for HashableValue {
    fn from(value: &Value) -> Self {
        match value {
            Value::Number(number) => Self::NumberBits(number.to_bits()),
            other => Self::Text(other.typed()),
        }
    }
}

/// Reading it.
impl Roster {
    /// Reads the tables of a `matchups` panel, for the fight whose inputs are `base`.
    pub(super) fn read(
        inputs: &Inputs,
        base: Inputs,
        progress: &Progress,
    ) -> Result<Self, ComputeError> {
        let needs_costs = inputs.switch("use_costs")?;
        let rows = inputs.rows("units")?;
        let reader = UnitReader::new(&rows, &base);
        let mut roster = Self {
            base: base.clone(),
            units: Vec::new(),
            skipped: Vec::new(),
            warnings: reader.warnings(),
            modifiers: modifiers::read(inputs, &base.model)?,
        };

        let rows: Vec<Row<'_>> = rows.iter().collect();
        let fights = rows.len().pow(2);
        let of_fights = progress.for_part();
        let fitted = rows.par_iter().map(|row| {
            let unit = roster.fit_unit(&reader, row, needs_costs, fights, &of_fights);
            ComputeError::unless_cancelled(unit)
        });
        let fitted: Vec<_> = fitted.collect::<Result<_, _>>()?;

        // Each unit heads a column of the matrix, whose first column is `name`.
        let mut taken_names = HashSet::from(["name".to_owned()]);
        let mut stalled = Vec::new();
        for (row, unit) in rows.iter().zip(fitted) {
            match unit {
                Ok((unit, mirror)) => {
                    if mirror.number() == Some(0.0) {
                        stalled.push(roster.units.len());
                    }
                    let name = text::unused_name(&unit.name, |name| {
                        taken_names.contains(&name.to_lowercase())
                    });
                    taken_names.insert(name.to_lowercase());
                    roster.units.push(Unit { name, ..unit });
                }
                Err(error) => roster.skipped.push(SkippedRow {
                    name: name_of(row),
                    error,
                }),
            }
        }
        if roster.units.is_empty() {
            // A table has at least one row, so one was skipped, and its error says why.
            return Err(roster.skipped.swap_remove(0).error.into());
        }
        roster.warn_of_unknown_tags();
        roster.warn_of_timeouts(&stalled, progress)?;
        Ok(roster)
    }

    /// The row's unit, if it is fit to fight, and the headline of its fight against itself.
    fn fit_unit(
        &self,
        reader: &UnitReader<'_>,
        row: &Row<'_>,
        needs_costs: bool,
        fights: usize,
        progress: &Progress,
    ) -> Result<(Unit, Datum), ComputeError> {
        let unit = reader.read(row)?;
        // A unit that cannot fight itself, such as a worker with no attack or defense, is left out.
        let inputs = self.inputs(Sides::both(&unit))?;
        let mirror = inputs.one_of_many(&self.fight().headline().name, fights, progress)?;
        if needs_costs {
            row.number("cost")?;
        }
        Ok((unit, mirror))
    }

    /// Of the units that never beat themselves, names those whose fight does not end. A matrix of
    /// zeros would not say that its intervals are in milliseconds.
    fn warn_of_timeouts(
        &mut self,
        stalled: &[usize],
        progress: &Progress,
    ) -> Result<(), ComputeError> {
        let (stalling, warning) = if self.fight().is_built_in() {
            ("timeout", "matchups-timeouts")
        } else {
            ("never", "matchups-stalemates")
        };
        if self.fight().result_named(stalling).is_err() {
            return Ok(());
        }
        let mut names = Vec::new();
        for unit in stalled.iter().map(|index| &self.units[*index]) {
            let timeout = self.inputs(Sides::both(unit))?.result(stalling, progress)?;
            if timeout.number() == Some(1.0) {
                names.push(Message::from(&unit.name));
            }
        }
        if !names.is_empty() {
            self.warnings
                .push(msg!(warning, list = Message::list(names)));
        }
        Ok(())
    }

    fn warn_of_unknown_tags(&mut self) {
        let named = self
            .modifiers
            .iter()
            .flat_map(|modifier| [&modifier.tags.first, &modifier.tags.second]);
        for tag in named.collect::<BTreeSet<_>>() {
            if !tag.is_empty() && !self.units.iter().any(|unit| unit.tags.contains(tag)) {
                self.warnings.push(msg!("matchups-unknown-tag", tag = tag));
            }
        }
    }
}

/// Its fights.
impl Roster {
    pub(super) fn fight(&self) -> &Model {
        &self.base.model
    }

    pub(super) fn profile(&self, unit: &Unit, side: WhichSide) -> Profile {
        let stats = unit.stats[side]
            .iter()
            .map(|stat| (stat.input, (&stat.value).into()));
        let modifiers = self
            .modifiers
            .iter()
            .map(|modifier| modifier.fits(unit, side));
        Profile {
            stats: stats.collect(),
            modifiers: modifiers.collect(),
        }
    }

    fn modifiers_of<'a>(&'a self, pair: Sides<&'a Unit>) -> impl Iterator<Item = &'a Modifier> {
        self.modifiers.iter().filter(move |modifier| {
            modifier.fits(pair.first, WhichSide::First)
                && modifier.fits(pair.second, WhichSide::Second)
        })
    }

    #[inline]
    pub(super) fn is_modified(&self, pair: Sides<&Unit>) -> bool {
        self.modifiers_of(pair).next().is_some()
    }

    /// Sets the inputs to the pair's own stats, with no modifier applied.
    pub(super) fn fill_unmodified(&self, inputs: &mut Inputs, pair: Sides<&Unit>) {
        inputs.copy_values_from(&self.base);
        let stats = pair
            .first
            .stats
            .first
            .iter()
            .chain(&pair.second.stats.second);
        for stat in stats {
            inputs.set_accepted(stat.input, &stat.value);
        }
    }

    /// The inputs with which a pair fights.
    pub(super) fn inputs(&self, pair: Sides<&Unit>) -> Result<Inputs, InputError> {
        let mut inputs = self.base.clone();
        self.fill(&mut inputs, pair)?;
        Ok(inputs)
    }

    fn fill(&self, inputs: &mut Inputs, pair: Sides<&Unit>) -> Result<(), InputError> {
        self.fill_unmodified(inputs, pair);
        for modifier in self.modifiers_of(pair) {
            modifier.apply(inputs)?;
        }
        Ok(())
    }

    /// The headline of the fight between a pair, which is told from the first one's point of view.
    ///
    /// `inputs` is overwritten. One serves for many fights, since making it anew would slow them.
    pub(super) fn headline_of(
        &self,
        pair: Sides<&Unit>,
        inputs: &mut Inputs,
        progress: &Progress,
    ) -> Result<Datum, ComputeError> {
        self.fill(inputs, pair)?;
        let fights = self.units.len().pow(2);
        inputs.one_of_many(&self.fight().headline().name, fights, progress)
    }
}
