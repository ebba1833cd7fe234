//! A distribution as a bar chart. An outcome is known by its index in the distribution.

use std::ops::Range;
use std::sync::Arc;

use super::bins::{Bin, Masses};
use super::spread::Spread;
use super::{Axis, Body, Chart, Column, Datum, Reading, Table, Tone};
use crate::odds::{Chance, Distribution, Summary};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A distribution as bars. The layout groups its outcomes into as many as there is room for.
#[derive(Clone, Debug)]
pub(crate) struct Bars {
    masses: Arc<Masses>,
    pub(super) spread: Spread,
    pub(super) tone: Tone,
    /// Stretches of the axis that have a meaning and a scale of their own. Most charts have none.
    pub(super) sections: Vec<Section>,
    pub(super) threshold: Option<Threshold>,
    pub(super) summary: Summary,
    pub(super) overlaid: Option<Arc<Overlaid>>,
    /// Which chance its picture shows. The window has a switch for that.
    pub pictured_reading: Reading,
}

/// Another version of a distribution, which is drawn over it.
#[derive(Debug)]
pub(super) struct Overlaid {
    pub name: Message,
    pub bars: Bars,
}

/// A value that parts the outcomes into two fates, as the HP parts surviving from dying.
#[derive(Clone, Debug)]
pub(crate) struct Threshold {
    pub(super) value: f64,
    /// The value in words, such as "800 HP".
    pub(super) label: Message,
    /// The fate of the outcomes below the value.
    pub(super) short: Message,
    /// The fate of the others.
    pub(super) reached: Message,
}

impl Threshold {
    pub(super) const SHORT_TONE: Tone = Tone::Second;
    pub(super) const REACHED_TONE: Tone = Tone::First;

    /// The kill line of a distribution of damage.
    pub(crate) fn kill(hp: u64) -> Self {
        Self {
            value: hp as f64,
            label: Unit::Hp.word(hp as f64),
            short: msg!("chart-survives"),
            reached: msg!("chart-dies"),
        }
    }
}

/// A stretch of bars, such as "the attacker wins, with this many HP left".
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub title: Message,
    pub tone: Tone,
    /// Its bars, by index.
    pub bars: Range<usize>,
    /// What its first bar stands for.
    pub first: f64,
    /// The change in value from one bar to the next.
    pub step: f64,
}

/// What a column of the chart's table holds.
#[derive(Clone, Copy)]
enum TableColumn {
    Ending,
    Value,
    Chance(Reading),
}

impl Chart {
    /// A distribution of the quantity that `x` names.
    pub(crate) fn of_distribution(
        title: Message,
        x: Axis,
        tone: Tone,
        distribution: Arc<Distribution>,
        threshold: Option<Threshold>,
    ) -> Self {
        let goal = threshold.as_ref().map(|threshold| threshold.value);
        let spread = Spread::with_spikes(&distribution, goal);
        let bars = Bars {
            tone,
            threshold,
            ..Bars::new(distribution, spread)
        };
        Self::of_bars(title, x, bars)
    }

    /// Several kinds of ending side by side. The sections cover `chances` in order.
    pub(crate) fn of_sections(
        title: Message,
        x: Axis,
        sections: Vec<Section>,
        chances: Vec<f64>,
    ) -> Self {
        let endings = Arc::new(Distribution::counting_from(0, chances));
        let spread = Spread::plain(&endings);
        let mut bars = Bars::new(endings, spread);
        bars.sections = sections;
        // The endings have an order, and so percentiles, but no common scale for a mean.
        bars.summary.mean = None;
        Self::of_bars(title, x, bars)
    }

    fn of_bars(title: Message, x: Axis, bars: Bars) -> Self {
        Self {
            title,
            x,
            y: Axis::new(msg!("axis-chance"), Unit::Percent),
            body: Body::Bars(bars),
        }
    }
}

impl Bars {
    fn new(distribution: Arc<Distribution>, spread: Spread) -> Self {
        Self {
            summary: distribution.summary(),
            masses: Masses::new(distribution).into(),
            spread,
            tone: Tone::First,
            sections: Vec::new(),
            threshold: None,
            overlaid: None,
            pictured_reading: Reading::Exactly,
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        let overlaid = |bars: &Self| bars.overlaid.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.masses, &other.masses) && overlaid(self) == overlaid(other)
    }

    /// How many outcomes there are.
    pub(super) fn len(&self) -> usize {
        self.masses.distribution.len()
    }

    pub(super) fn section(&self, outcome: usize) -> Option<&Section> {
        self.sections
            .iter()
            .find(|section| section.bars.contains(&outcome))
    }

    /// What an outcome stands for. In a section that is not the same as its position.
    pub(super) fn value(&self, outcome: usize) -> f64 {
        match self.section(outcome) {
            Some(section) => section.first + section.step * (outcome - section.bars.start) as f64,
            None => self.position(outcome),
        }
    }

    /// Where an outcome lies along the axis.
    pub(super) fn position(&self, outcome: usize) -> f64 {
        self.masses.distribution.value(outcome)
    }

    /// The outcome at or just after a position.
    pub(super) fn outcome_at(&self, position: f64) -> usize {
        self.masses.distribution.count_below(position)
    }

    pub(super) fn bin(&self, outcomes: Range<usize>) -> Bin {
        self.masses.bin(outcomes)
    }

    /// The chance of its threshold or more, if it has one.
    pub(super) fn chance_to_reach(&self) -> Option<Chance> {
        let first = self.outcome_at(self.threshold.as_ref()?.value);
        Some(self.bin(first..first).chance(Reading::AtLeast))
    }

    /// Sections run from the worst ending to the best, so there "at least" reads "or better".
    pub(super) fn reading_title(&self, reading: Reading) -> Message {
        match reading {
            Reading::AtLeast if !self.sections.is_empty() => msg!("reading-or-better"),
            Reading::AtMost if !self.sections.is_empty() => msg!("reading-or-worse"),
            _ => reading.title(),
        }
    }

    pub(super) fn overlay(&mut self, other: &Self, name: &Message) {
        self.overlaid = Some(Arc::new(Overlaid {
            name: name.clone(),
            bars: other.clone(),
        }));
    }

    /// A row for every outcome, in the frame or not.
    pub(super) fn table(&self, x: &Axis) -> Table {
        let mut contents = Vec::new();
        if !self.sections.is_empty() {
            contents.push(TableColumn::Ending);
        }
        contents.push(TableColumn::Value);
        contents.extend(Reading::ALL.map(TableColumn::Chance));

        let columns = contents
            .iter()
            .map(|column| self.table_heading(*column, x))
            .collect();
        let bars = self.clone();
        Table::new(columns, self.len(), move |outcome, column| {
            bars.table_cell(outcome, contents[column])
        })
    }

    fn table_heading(&self, column: TableColumn, x: &Axis) -> Column {
        match column {
            TableColumn::Ending => Column::new(msg!("column-ending"), Unit::Plain),
            TableColumn::Value => Column::new(x.title.clone(), x.unit),
            TableColumn::Chance(reading) => Column::new(self.reading_title(reading), Unit::Percent),
        }
    }

    fn table_cell(&self, outcome: usize, column: TableColumn) -> Datum {
        match column {
            TableColumn::Ending => match self.section(outcome) {
                Some(section) => section.title.clone().into(),
                None => Datum::Blank,
            },
            TableColumn::Value => self.value(outcome).into(),
            TableColumn::Chance(reading) => self.bin(outcome..outcome + 1).chance(reading).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::{binomial, uniform_sum};
    use crate::progress::Progress;

    fn bars_of(distribution: Distribution) -> Bars {
        let spread = Spread::plain(&distribution);
        Bars::new(distribution.into(), spread)
    }

    #[test]
    fn a_bin_of_a_million_outcomes_weighs_what_they_do() {
        let chances = uniform_sum(100_000, 10, &Progress::default()).unwrap();
        let bars = bars_of(Distribution::counting_from(0, chances.clone()));

        for outcomes in [0..70, 3..5, 64..128, 400_001..512_345, 990_000..bars.len()] {
            let expected: f64 = chances[outcomes.clone()].iter().sum();
            let weighed = bars.bin(outcomes).chance(Reading::Exactly).yes();
            assert!((weighed - expected).abs() <= 1e-9 * expected);
        }
    }

    #[test]
    fn the_table_sums_each_tail_from_its_own_end() {
        const AT_LEAST: usize = 2;
        const AT_MOST: usize = 3;
        let heads = binomial(100, Chance::from_weights(1.0, 1.0));
        let table = bars_of(heads).table(&Axis::whole(Message::default()));

        let at_least_99 = table.cell(99, AT_LEAST).number().unwrap();
        let at_most_1 = table.cell(1, AT_MOST).number().unwrap();
        assert!((at_least_99 / (101.0 * 0.5f64.powi(100)) - 1.0).abs() < 1e-12);
        assert!((at_most_1 / at_least_99 - 1.0).abs() < 1e-12);
        assert_eq!(table.cell(0, AT_LEAST), Chance::CERTAIN.into());
    }
}
