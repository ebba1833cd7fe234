//! The series that some cells begin, as Excel's fill handle continues them.

use crate::grid::{Cell, Scalar};
use crate::text::number::round_to_digits;

/// Words that follow each other round and round.
const CYCLES: [&str; 10] = [
    "Mon Tue Wed Thu Fri Sat Sun",
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "January February March April May June July August September October November December",
    "周一 周二 周三 周四 周五 周六 周日",
    "星期一 星期二 星期三 星期四 星期五 星期六 星期日",
    "一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月",
    "甲 乙 丙 丁 戊 己 庚 辛 壬 癸",
    "子 丑 寅 卯 辰 巳 午 未 申 酉 戌 亥",
    "Q1 Q2 Q3 Q4",
];

/// Values that go up or down in even steps.
pub(super) struct Series<'a> {
    kind: Kind<'a>,
    /// Where its line stands at the first cell.
    start: f64,
    step: f64,
}

/// What neighbouring cells must share, to be of one series.
#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Number,
    /// A text with a number in it, as "Level 07" or "第3关". The last number is the one that counts.
    Numbered {
        before: &'a str,
        after: &'a str,
    },
    Cycle(&'static str),
}

/// A cell as a member of a series.
struct Term<'a> {
    kind: Kind<'a>,
    number: f64,
}

impl<'a> Series<'a> {
    /// Whether two neighbours are of one series.
    pub(super) fn joins(one: &Cell, next: &Cell) -> bool {
        matches!((term(one), term(next)), (Some(one), Some(next)) if one.kind == next.kind)
    }

    /// That of cells which all join. A single one goes on by `lone_step`.
    pub(super) fn of(cells: &'a [Cell], lone_step: f64) -> Option<Self> {
        let kind = term(cells.first()?)?.kind;
        let terms = cells.iter().filter_map(term);
        let numbers: Vec<f64> = terms.map(|term| term.number).collect();
        let (start, step) = match (kind, &numbers[..]) {
            (_, &[only]) => (only, lone_step),
            (Kind::Number, _) => line_through(&numbers),
            // Texts in uneven steps are only repeated.
            (_, &[first, second, ..]) if is_even(&numbers, kind) => (first, second - first),
            _ => return None,
        };
        Some(Self { kind, start, step })
    }

    /// The value so many places past the `first` cell, unless it is too large for a cell.
    pub(super) fn value(&self, first: &Cell, places: usize) -> Option<Scalar> {
        let number = round_to_digits(self.start + self.step * places as f64, 14);
        let text = match self.kind {
            Kind::Number => return number.is_finite().then_some(Scalar::Number(number)),
            Kind::Numbered { before, after } => {
                // The first text says how far the numbers are padded with zeros.
                let text = first.words()?;
                let digits = &text[before.len()..text.len() - after.len()];
                let width = if digits.starts_with('0') {
                    digits.len()
                } else {
                    0
                };
                format!("{before}{:0width$}{after}", number.abs())
            }
            Kind::Cycle(words) => {
                let place = number.rem_euclid(words.split(' ').count() as f64);
                words.split(' ').nth(place as usize)?.to_owned()
            }
        };
        Some(Scalar::Text(text.into()))
    }
}

/// `None` if the cell could be of no series.
fn term(cell: &Cell) -> Option<Term<'_>> {
    if let Some(number) = cell.number() {
        return Some(Term {
            kind: Kind::Number,
            number,
        });
    }
    let text = cell.words()?;
    for cycle in CYCLES {
        if let Some(place) = cycle.split(' ').position(|word| word == text) {
            return Some(Term {
                kind: Kind::Cycle(cycle),
                number: place as f64,
            });
        }
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let up_to_number = text.trim_end_matches(|character| !is_digit(character));
    let before = up_to_number.trim_end_matches(is_digit);
    let number: u32 = up_to_number[before.len()..].parse().ok()?;
    let after = &text[up_to_number.len()..];
    Some(Term {
        kind: Kind::Numbered { before, after },
        number: number.into(),
    })
}

fn is_even(numbers: &[f64], kind: Kind<'_>) -> bool {
    let step = |[one, next]: &[f64; 2]| match kind {
        Kind::Cycle(words) => (next - one).rem_euclid(words.split(' ').count() as f64),
        Kind::Number | Kind::Numbered { .. } => next - one,
    };
    let mut steps = numbers.array_windows().map(step);
    let first = steps.next();
    steps.all(|step| Some(step) == first)
}

/// The start and the step of the straight line that fits the numbers best, by least squares.
fn line_through(numbers: &[f64]) -> (f64, f64) {
    let count = numbers.len() as f64;
    let middle = (count - 1.0) / 2.0;
    let offsets = (0..numbers.len()).map(|place| place as f64 - middle);
    let spread: f64 = offsets.clone().map(|offset| offset * offset).sum();
    let rise: f64 = offsets
        .zip(numbers)
        .map(|(offset, number)| offset * (number - numbers[0]))
        .sum();
    // Rounding keeps 0.1, 0.2 from going on with 0.30000000000000004.
    let step = round_to_digits(rise / spread, 13);
    let mean = numbers.iter().sum::<f64>() / count;
    (round_to_digits(mean - step * middle, 14), step)
}
