//! Dice notation: `2d6+3`, `4d6kh3`, `10..20`, `{87,88,90}`.

use super::{Chance, Roll, Run, RunningTotal, binomial, uniform_sum};
use crate::progress::Progress;
use crate::text::parse::narrow_char;
use crate::text::{Message, msg};

/// The greatest number that may be written, and rolled.
pub(crate) const MOST_DAMAGE: u64 = 10_000_000_000_000;
/// The most values of a sum of several dice or terms.
const MOST_VALUES: u64 = 1_000_000;
const MOST_WORK: f64 = 3e8;

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Range(u64, u64),
    List(Vec<u64>),
    /// `keep` says how many count, and whether those are the highest.
    Dice {
        count: u64,
        faces: u64,
        keep: Option<(u64, bool)>,
    },
}

/// Terms, each with whether it is subtracted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice(Vec<(bool, Term)>);

struct Parser<'a> {
    text: &'a str,
    chars: Vec<char>,
    at: usize,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        self.at += self.chars[self.at..]
            .iter()
            .take_while(|c| c.is_whitespace())
            .count();
        self.chars.get(self.at).copied()
    }

    fn eat(&mut self, wanted: &str) -> bool {
        let is_there = self.peek().is_some_and(|c| wanted.contains(c));
        self.at += usize::from(is_there);
        is_there
    }

    /// Points at the character.
    fn fault(&self, wanted: Message) -> Message {
        let marked: String = self
            .text
            .chars()
            .take(self.at)
            .chain(['▸'])
            .chain(self.text.chars().skip(self.at))
            .skip(self.at.saturating_sub(30))
            .take(60)
            .collect();
        msg!(
            "dice-fault",
            marked = marked,
            position = self.at + 1,
            wanted = wanted
        )
    }

    fn number(&mut self, least: u64) -> Result<u64, Message> {
        self.peek();
        let digits: String = self.chars[self.at..]
            .iter()
            .take_while(|c| c.is_ascii_digit())
            .collect();
        let number = digits
            .parse()
            .ok()
            .filter(|number| (least..=MOST_DAMAGE).contains(number));
        let number = number.ok_or_else(|| {
            self.fault(msg!("dice-wants-number", least = least, most = MOST_DAMAGE))
        })?;
        self.at += digits.len();
        if self.chars.get(self.at) == Some(&'.') && self.chars.get(self.at + 1) != Some(&'.') {
            Err(self.fault(msg!("dice-wants-whole")))
        } else {
            Ok(number)
        }
    }

    fn term(&mut self) -> Result<Term, Message> {
        if self.eat("{") {
            let mut entries = vec![self.number(0)?];
            while self.eat(",;、") {
                entries.push(self.number(0)?);
            }
            return if self.eat("}") {
                Ok(Term::List(entries))
            } else {
                Err(self.fault(msg!("dice-wants-brace")))
            };
        }
        let first = if self.peek() == Some('d') {
            1
        } else {
            self.number(0)?
        };
        if self.eat("d") {
            let (faces, mut keep) = (self.number(1)?, None);
            if self.eat("k") {
                let is_highest = self.eat("h") || !self.eat("l");
                let (before, kept) = (self.at, self.number(1)?);
                if kept > first {
                    self.at = before;
                    return Err(self.fault(msg!("dice-wants-number", least = 1u64, most = first)));
                }
                keep = Some((kept, is_highest));
            }
            return Ok(Term::Dice {
                count: first,
                faces,
                keep,
            });
        }
        let is_range = self.eat(".") && self.eat(".");
        Ok(Term::Range(
            first,
            if is_range { self.number(first)? } else { first },
        ))
    }
}

/// The sum of the `kept` highest of `count` dice.
///
/// Face by face from the top: of the dice not yet placed, each shows this face with chance 1 / face.
fn highest(count: u64, faces: u64, kept: u64) -> Roll {
    let width = (kept * faces) as usize + 1;
    // By the number of dice placed, the chances of their sum; `kept` or more are one state.
    let mut sums = vec![vec![0.0; width]; kept as usize + 1];
    sums[0][0] = 1.0;
    for face in (1..=faces).rev() {
        for placed in (0..kept).rev() {
            let before = std::mem::replace(&mut sums[placed as usize], vec![0.0; width]);
            let showing = binomial(count - placed, Chance::from_weights(1.0, (face - 1) as f64))
                .capped((kept - placed) as f64);
            for (more, chance) in showing
                .outcomes()
                .map(|(more, chance)| (more as u64, chance))
            {
                let after = &mut sums[(placed + more) as usize][(more * face) as usize..];
                after
                    .iter_mut()
                    .zip(&before)
                    .for_each(|(after, before)| *after += before * chance);
            }
        }
    }
    Roll::from_values((0..).zip(sums.swap_remove(kept as usize)))
}

/// `pivot - roll`
fn mirrored(roll: &Roll, pivot: u64) -> Roll {
    Roll::from_runs(roll.runs().iter().map(|run| Run {
        first: pivot - run.last(),
        ..*run
    }))
}

impl Term {
    fn roll(&self) -> Option<Roll> {
        Some(match *self {
            Self::Range(least, most) => Roll::uniform(least, most),
            Self::List(ref entries) => Roll::from_values(
                entries
                    .iter()
                    .map(|entry| (*entry, 1.0 / entries.len() as f64)),
            ),
            Self::Dice {
                count: 1, faces, ..
            } => Roll::uniform(1, faces),
            Self::Dice { count, faces, .. }
                if count > 10_000 || count.checked_mul(faces)? > MOST_VALUES =>
            {
                return None;
            }
            Self::Dice {
                count,
                faces,
                keep: None,
            } => Roll::from_values(
                (count..).zip(uniform_sum(faces - 1, count, &Progress::default()).ok()?),
            ),
            Self::Dice {
                count,
                faces,
                keep: Some((kept, is_highest)),
            } => {
                let high = ((faces as f64).powi(2) * (kept as f64).powi(3)
                    + (faces * kept * count) as f64
                    <= MOST_WORK)
                    .then(|| highest(count, faces, kept))?;
                if is_highest {
                    high
                } else {
                    mirrored(&high, kept * (faces + 1))
                }
            }
        })
    }
}

fn add(a: &Roll, b: &Roll) -> Option<Roll> {
    let (few, many) = if a.count() <= b.count() {
        (a, b)
    } else {
        (b, a)
    };
    if few.count() == 1
        || few.count() * many.runs().len() as u64 <= 1000
            && many.count() == many.runs().len() as u64
    {
        return Some(Roll::from_runs(few.values().flat_map(|(value, chance)| {
            many.runs().iter().map(move |run| Run {
                first: run.first + value,
                each: run.each * chance,
                ..*run
            })
        })));
    }
    let (goal, width) = (
        a.most() + b.most() + 1,
        a.most() - a.least() + b.most() - b.least(),
    );
    let (first, second) = if a.runs().len() >= b.runs().len() {
        (a, b)
    } else {
        (b, a)
    };
    (width <= MOST_VALUES && width as f64 * second.runs().len() as f64 <= MOST_WORK).then(|| {
        let mut race = RunningTotal::new(first, goal);
        race.step();
        race.switch_to(second);
        race.step();
        Roll::from_values((race.least_short()..).zip(race.short_chances().iter().copied()))
    })
}

impl Dice {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        const MOST_TERMS: usize = 100;
        let mut parser = Parser {
            text,
            chars: text
                .chars()
                .map(|c| narrow_char(c).to_ascii_lowercase())
                .collect(),
            at: 0,
        };
        let mut terms = vec![(!parser.eat("+") && parser.eat("-"), parser.term()?)];
        while parser.peek().is_some() && terms.len() <= MOST_TERMS {
            let is_subtracted = parser.eat("-");
            if !is_subtracted && !parser.eat("+") {
                return Err(parser.fault(msg!("dice-wants-sign")));
            }
            terms.push((is_subtracted, parser.term()?));
        }
        if terms.len() > MOST_TERMS {
            Err(msg!("dice-too-large", most = MOST_VALUES))
        } else {
            Ok(Self(terms))
        }
    }

    /// What the dice come to, where anything below 0 is 0.
    pub(crate) fn roll(&self) -> Result<Roll, Message> {
        // Subtracting a term is adding its mirror image, and then taking off its highest value.
        let with_term = |(sum, debt): (Roll, u64), (is_subtracted, term): &(bool, Term)| {
            let roll = term.roll()?;
            Some(if *is_subtracted {
                (
                    add(&sum, &mirrored(&roll, roll.most()))?,
                    debt + roll.most(),
                )
            } else {
                (add(&sum, &roll)?, debt)
            })
        };
        let roll = self
            .0
            .iter()
            .try_fold((Roll::uniform(0, 0), 0), with_term)
            .map(|(sum, debt)| sum.shifted(-(debt as i64)));
        roll.filter(|roll| roll.most() <= MOST_DAMAGE)
            .ok_or_else(|| msg!("dice-too-large", most = MOST_VALUES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rolls dice of these sizes in every way, and compares what `total` makes of them.
    fn assert_rolls(text: &str, sizes: &[i64], total: impl Fn(&mut [i64]) -> i64) {
        let ways: i64 = sizes.iter().product();
        let outcome = |mut way: i64| {
            let mut dice: Vec<i64> = sizes
                .iter()
                .map(|size| (way % size + 1, way /= size).0)
                .collect();
            (total(&mut dice).max(0) as u64, 1.0 / ways as f64)
        };
        let (roll, expected) = (
            Dice::parse(text).unwrap().roll().unwrap(),
            Roll::from_values((0..ways).map(outcome)),
        );
        assert_eq!(roll.count(), expected.count(), "{text}");
        assert!(
            roll.values()
                .zip(expected.values())
                .all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < 1e-14),
            "{text}"
        );
    }

    #[test]
    fn agrees_with_rolling_every_way() {
        let sorted = |dice: &mut [i64], range: std::ops::Range<usize>| {
            dice.sort_unstable();
            dice[range].iter().sum::<i64>()
        };
        assert_rolls("4d6kh3 - 2", &[6; 4], |dice| sorted(dice, 1..4) - 2);
        assert_rolls("３Ｄ２０ｋｌ１", &[20; 3], |dice| sorted(dice, 0..1));
        assert_rolls("2d4 - d8 + 10..12", &[4, 4, 8, 3], |dice| {
            dice[0] + dice[1] - dice[2] + 9 + dice[3]
        });
        assert_rolls("{5, 90, 90} - 2d6", &[3, 6, 6], |dice| {
            [5, 90, 90][dice[0] as usize - 1] - dice[1] - dice[2]
        });
    }

    #[test]
    fn an_error_points_at_the_character() {
        for (text, marked) in [
            ("2d", "2d▸"),
            ("2d6 x", "2d6 ▸x"),
            ("4d6kh5", "4d6kh▸5"),
            ("9..3", "9..▸3"),
            ("1.5", "1▸.5"),
            ("{1,2", "{1,2▸"),
            ("d0", "d▸0"),
        ] {
            assert!(
                Dice::parse(text).unwrap_err().to_string().contains(marked),
                "{text}"
            );
        }
        assert!(Dice::parse("9999d9999").unwrap().roll().is_err());
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn any_text_is_rolled_or_refused(text in "([0-9]{1,2}|d|k|h|l|\\.\\.|[-+{},. ３]|9999999999999){0,9}") {
            if let Ok(roll) = Dice::parse(&text).and_then(|dice| dice.roll()) {
                assert!((roll.runs().iter().map(|run| run.mass()).sum::<f64>() - 1.0).abs() < 1e-9);
            }
        }
    }
}
