use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Axis, Body, Chart, Column, Datum, Table, Tone};
use crate::odds::{Chance, Distribution, Summary, sum};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A distribution as bars, framed on where its mass is and thinned to what a screen can show.
#[derive(Clone, Debug)]
pub(crate) struct Bars {
    distribution: Arc<Distribution>,
    pub tone: Tone,
    /// Stretches of the axis that have a meaning and a scale of their own. Most charts have none.
    pub sections: Vec<Section>,
    pub summary: Option<Summary>,
    /// The frame's outcomes, in at most [`Self::MOST_BINS`] groups.
    bins: Arc<[Bin]>,
    spacing: f64,
    /// For each of `bins`, the same outcomes in another version of the distribution.
    overlaid: Option<Arc<[Bin]>>,
    /// The mass before and after each block of outcomes, summed when a table first needs it.
    block_sums: Arc<OnceLock<[Vec<f64>; 2]>>,
}

/// A stretch of bars, such as "the attacker wins, with this many HP left".
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub title: Message,
    pub tone: Tone,
    /// Its bars, by index.
    pub bars: Range<usize>,
    /// What its first bar stands for, and the change from one bar to the next.
    pub first: f64,
    pub step: f64,
}

/// Neighbouring outcomes drawn as one bar.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bin {
    pub outcomes: Range<usize>,
    below: f64,
    within: f64,
    above: f64,
}

/// Which chance a bar's height shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reading {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Reading {
    pub(crate) const ALL: [Self; 3] = [Self::Exactly, Self::AtLeast, Self::AtMost];

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Exactly => msg!("reading-exactly"),
            Self::AtLeast => msg!("reading-at-least"),
            Self::AtMost => msg!("reading-at-most"),
        }
    }
}

impl Bin {
    pub(crate) fn chance(&self, reading: Reading) -> Chance {
        match reading {
            Reading::Exactly => Chance::from_weights(self.within, self.below + self.above),
            Reading::AtLeast => Chance::from_weights(self.within + self.above, self.below),
            Reading::AtMost => Chance::from_weights(self.below + self.within, self.above),
        }
    }
}

impl Chart {
    /// A distribution of the quantity that `x` names.
    pub(crate) fn of_distribution(
        title: Message,
        x: Axis,
        tone: Tone,
        distribution: Arc<Distribution>,
    ) -> Self {
        let bars = Bars {
            summary: Some(distribution.summary()),
            ..Bars::new(distribution, tone, Vec::new())
        };
        Self {
            title,
            x,
            y: Axis::new(msg!("axis-chance"), Unit::Percent),
            body: Body::Bars(bars),
        }
    }

    /// Several kinds of ending side by side. The sections cover `chances` in order.
    pub(crate) fn of_sections(
        title: Message,
        x: Axis,
        sections: Vec<Section>,
        chances: Vec<f64>,
    ) -> Self {
        let places = Arc::new(Distribution::counting_from(0, chances));
        // The endings have an order, and so percentiles, but no common scale on which to take a mean.
        let bars = Bars {
            summary: Some(Summary {
                mean: None,
                ..places.summary()
            }),
            ..Bars::new(places, Tone::First, sections)
        };
        Self {
            title,
            x,
            y: Axis::new(msg!("axis-chance"), Unit::Percent),
            body: Body::Bars(bars),
        }
    }
}

impl Bars {
    const MOST_BINS: usize = 2048;
    /// Up to this many outcomes are all shown, however unlikely.
    const ALWAYS_SHOWN: usize = 32;
    /// The mass that the frame may leave out on each side.
    const TAIL: f64 = 2e-5;

    fn new(distribution: Arc<Distribution>, tone: Tone, sections: Vec<Section>) -> Self {
        let chances = distribution.chances();
        let mut frame = 0..chances.len();
        if frame.len() > Self::ALWAYS_SHOWN {
            frame.start = distribution.percentile_index(Self::TAIL).unwrap_or(0);
            frame.end = distribution
                .percentile_index(1.0 - Self::TAIL)
                .map_or(frame.end, |index| index + 1);
            let margin = Self::ALWAYS_SHOWN.saturating_sub(frame.len()) / 8;
            frame = frame.start.saturating_sub(margin)..(frame.end + margin).min(chances.len());
        }
        let mut bars = Self {
            distribution: distribution.clone(),
            tone,
            sections,
            summary: None,
            bins: Arc::default(),
            spacing: distribution.spacing(),
            overlaid: None,
            block_sums: Arc::default(),
        };
        let mut bins = Vec::new();
        let width = frame.len().div_ceil(Self::MOST_BINS).max(1);
        let mut below = sum(&chances[..frame.start]);
        for stretch in bars.stretches() {
            let end = stretch.end.min(frame.end);
            for start in (stretch.start.max(frame.start)..end).step_by(width) {
                let outcomes = start..(start + width).min(end);
                let within = sum(&chances[outcomes.clone()]);
                bins.push(Bin {
                    outcomes,
                    below,
                    within,
                    above: 0.0,
                });
                below += within;
            }
        }
        let mut above = sum(&chances[frame.end..]) + distribution.beyond();
        for bin in bins.iter_mut().rev() {
            bin.above = above;
            above += bin.within;
        }
        bars.bins = bins.into();
        bars
    }

    /// The ranges of outcomes that no bar may straddle.
    fn stretches(&self) -> Vec<Range<usize>> {
        let whole = self
            .sections
            .is_empty()
            .then_some(0..self.distribution.len());
        self.sections
            .iter()
            .map(|section| section.bars.clone())
            .chain(whole)
            .collect()
    }

    pub(super) fn overlay(&mut self, other: &Self) {
        // The first of the other's outcomes that lies at or past a place just beside one of ours.
        let edge = |outcome: usize, side: f64| match self.section(outcome).and_then(|ours| {
            Some((
                ours,
                other
                    .sections
                    .iter()
                    .find(|theirs| theirs.title == ours.title)?,
            ))
        }) {
            Some((ours, theirs)) => {
                let steps = ((self.value(outcome) + side * ours.step / 2.0 - theirs.first)
                    / theirs.step)
                    .ceil()
                    .max(0.0);
                (theirs.bars.start + steps as usize).min(theirs.bars.end)
            }
            None if self.sections.is_empty() => {
                other.outcome_at(self.position(outcome) + side * self.spacing / 2.0)
            }
            None => 0,
        };
        let before = |outcome: usize| {
            if outcome < other.distribution.len() {
                other.single(outcome).below
            } else {
                1.0
            }
        };
        let matching = |bin: &Bin| {
            let (below, through) = (
                before(edge(bin.outcomes.start, -1.0)),
                before(edge(bin.outcomes.end - 1, 1.0)),
            );
            Bin {
                outcomes: bin.outcomes.clone(),
                below,
                within: (through - below).max(0.0),
                above: (1.0 - through).max(0.0),
            }
        };
        self.overlaid = Some(self.bins.iter().map(matching).collect());
    }

    /// The overlaid version's bars, to match [`Self::thinned`].
    pub(crate) fn thinned_overlay(&self, most: usize) -> Vec<Bin> {
        self.overlaid
            .clone()
            .map(|bins| {
                Self {
                    bins,
                    ..self.clone()
                }
                .thinned(most)
            })
            .unwrap_or_default()
    }

    /// Where a bin begins and ends along the axis.
    pub(crate) fn edges(&self, bin: &Bin) -> (f64, f64) {
        (
            self.position(bin.outcomes.start) - self.spacing / 2.0,
            self.position(bin.outcomes.end - 1) + self.spacing / 2.0,
        )
    }

    /// The frame's outcomes in about `most` bars, each holding the whole mass of its outcomes.
    pub(crate) fn thinned(&self, most: usize) -> Vec<Bin> {
        let width = self.bins.len().div_ceil(most.max(1)).max(1);
        let same_section = |a: &Bin, b: &Bin| {
            self.sections
                .iter()
                .all(|s| s.bars.start != b.outcomes.start || a == b)
        };
        let merge = |group: &[Bin]| {
            let (first, last) = (group.first()?, group.last()?);
            let within = group.iter().map(|bin| bin.within).sum();
            Some(Bin {
                outcomes: first.outcomes.start..last.outcomes.end,
                below: first.below,
                within,
                above: last.above,
            })
        };
        self.bins
            .chunk_by(same_section)
            .flat_map(|section| section.chunks(width))
            .filter_map(merge)
            .collect()
    }

    /// The chance of an outcome outside the frame.
    pub(crate) fn outside(&self) -> Chance {
        let (Some(first), Some(last)) = (self.bins.first(), self.bins.last()) else {
            return Chance::CERTAIN;
        };
        Chance::from_weights(
            first.below + last.above,
            self.bins.iter().map(|bin| bin.within).sum(),
        )
    }

    /// Across sections the axis runs from the worst ending to the best, and "at least" means at least as good.
    pub(crate) fn reading_title(&self, reading: Reading) -> Message {
        match reading {
            Reading::AtLeast if !self.sections.is_empty() => msg!("reading-or-better"),
            Reading::AtMost if !self.sections.is_empty() => msg!("reading-or-worse"),
            _ => reading.title(),
        }
    }

    pub(crate) fn section(&self, outcome: usize) -> Option<&Section> {
        self.sections
            .iter()
            .find(|section| section.bars.contains(&outcome))
    }

    /// Where an outcome lies along the axis.
    pub(crate) fn position(&self, outcome: usize) -> f64 {
        self.distribution.value(outcome)
    }

    /// The outcome at or just after a position.
    pub(crate) fn outcome_at(&self, position: f64) -> usize {
        self.distribution.count_below(position)
    }

    /// The distance between neighbouring outcomes.
    pub(crate) fn spacing(&self) -> f64 {
        self.spacing
    }

    /// What an outcome stands for.
    pub(crate) fn value(&self, outcome: usize) -> f64 {
        let in_section = |section: &Section| {
            section.first + section.step * (outcome - section.bars.start) as f64
        };
        self.section(outcome)
            .map_or(self.position(outcome), in_section)
    }

    pub(super) fn table(&self, x: &Axis) -> Table {
        let named = !self.sections.is_empty();
        let mut columns: Vec<_> = named
            .then(|| Column::new(msg!("column-ending"), Unit::Plain))
            .into_iter()
            .collect();
        columns.push(Column::new(x.title.clone(), x.unit));
        columns.extend(
            Reading::ALL.map(|reading| Column::new(self.reading_title(reading), Unit::Percent)),
        );
        let bars = self.clone();
        Table::new(
            columns,
            self.distribution.len(),
            move |row, column| match column + usize::from(!named) {
                0 => bars
                    .section(row)
                    .map_or(Datum::Blank, |section| section.title.clone().into()),
                1 => bars.value(row).into(),
                column => bars.single(row).chance(Reading::ALL[column - 2]).into(),
            },
        )
    }

    /// One outcome as a bin, by way of the running sums of blocks, from each end.
    fn single(&self, outcome: usize) -> Bin {
        const BLOCK: usize = 32;
        let chances = self.distribution.chances();
        let [before, after] = self.block_sums.get_or_init(|| {
            let running =
                |total: &mut f64, block| Some(std::mem::replace(total, *total + sum(block)));
            let mut after: Vec<f64> = chances
                .chunks(BLOCK)
                .rev()
                .scan(self.distribution.beyond(), running)
                .collect();
            after.reverse();
            [chances.chunks(BLOCK).scan(0.0, running).collect(), after]
        });
        let (block, start) = (outcome / BLOCK, outcome / BLOCK * BLOCK);
        Bin {
            outcomes: outcome..outcome + 1,
            below: before[block] + sum(&chances[start..outcome]),
            within: chances[outcome],
            above: after[block] + sum(&chances[outcome + 1..(start + BLOCK).min(chances.len())]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::uniform_sum;
    use crate::progress::Progress;

    #[test]
    fn thinning_a_million_outcomes_loses_no_mass() {
        let totals =
            Distribution::counting_from(0, uniform_sum(100_000, 10, &Progress::default()).unwrap());
        let bars = Bars::new(totals.into(), Tone::First, Vec::new());
        let thinned = bars.thinned(300);
        assert!((200..=300).contains(&thinned.len()));
        assert!(
            thinned
                .windows(2)
                .all(|pair| pair[0].outcomes.end == pair[1].outcomes.start)
        );
        let shown: f64 = thinned
            .iter()
            .map(|bin| bin.chance(Reading::Exactly).yes())
            .sum();
        assert!((shown + bars.outside().yes() - 1.0).abs() < 1e-12);
        assert!(bars.outside().yes() < 1e-4);
    }

    #[test]
    fn the_table_sums_each_tail_from_its_own_end() {
        let tosses = crate::odds::binomial(100, Chance::from_weights(1.0, 1.0));
        let table = Bars::new(tosses.into(), Tone::First, Vec::new())
            .table(&Axis::whole(Message::default()));
        let number = |row, column| table.cell(row, column).number().unwrap();
        assert!((number(99, 2) / (101.0 * 0.5f64.powi(100)) - 1.0).abs() < 1e-12);
        assert!((number(1, 3) / number(99, 2) - 1.0).abs() < 1e-12);
        assert_eq!(table.cell(0, 2), Chance::CERTAIN.into());
    }
}
