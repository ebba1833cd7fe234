//! The operators and the functions that roll no dice. They have Excel's meanings.

use std::iter;

use super::value::Content;
use super::{Kinds, Store, Value, decimal};
use crate::rules::limits::MOST_LIST_ENTRIES;
use crate::rules::syntax::tree::Operator;
use crate::text::{Message, msg, number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    Abs,
    Int,
    Round,
    RoundUp,
    RoundDown,
    Mod,
    Min,
    Max,
    Sum,
    Count,
    Large,
    Small,
    Match,
    Sqrt,
    Exp,
    Ln,
    Log,
    /// `list(n, value)`.
    Repeated,
    /// `{a, b, c}`.
    ListOf,
    /// `list[index]`.
    Entry,
    /// The list that `list[index] = entry` makes, from those three.
    WithEntry,
    /// How often a `for` goes round, from its first value, its last and its step.
    Turns,
}

/// What the text can tell.
impl Builtin {
    pub(crate) fn kinds(self, arguments: &[Kinds]) -> Kinds {
        match self {
            Self::Repeated => arguments[1].listed(),
            Self::ListOf => {
                let entries = arguments.iter().fold(Kinds::NONE, |all, one| all | *one);
                entries.listed()
            }
            Self::Entry => arguments[0].entries(),
            Self::WithEntry => arguments[0] | arguments[2].listed(),
            _ => Kinds::NUMBER,
        }
    }

    /// Whether it has a value for any numbers at all.
    pub(crate) fn takes_any_numbers(self) -> bool {
        use Builtin::*;
        matches!(
            self,
            Abs | Int | Round | RoundUp | RoundDown | Min | Max | Sum | ListOf | Turns
        )
    }
}

/// Working it out.
impl Builtin {
    /// Its value. `steps` grows by the entries that it reads or copies.
    pub(super) fn apply(
        self,
        arguments: &[Value],
        store: &mut Store,
        steps: &mut u64,
    ) -> Result<Value, Message> {
        let number = match self {
            Self::Entry => {
                let entries = store.list(arguments[0])?;
                return Ok(entries[position(arguments[1], entries.len(), store)?]);
            }
            Self::Count => store.list(arguments[0])?.len() as f64,
            Self::Repeated | Self::ListOf | Self::WithEntry => {
                return self.new_list(arguments, store, steps);
            }
            Self::Min => fold(arguments, store, steps, f64::min)?,
            Self::Max => fold(arguments, store, steps, f64::max)?,
            Self::Sum => fold(arguments, store, steps, decimal::add)?,
            Self::Large | Self::Small => self.ranked(arguments[0], arguments[1], store, steps)?,
            Self::Match => find(arguments[0], arguments[1], store, steps)?,
            _ => self.of_numbers(arguments, store)?,
        };
        finite(number)
    }

    fn of_numbers(self, arguments: &[Value], store: &Store) -> Result<f64, Message> {
        let x = store.number(arguments[0])?;
        let second = |default: f64| arguments.get(1).map_or(Ok(default), |y| store.number(*y));
        Ok(match self {
            Self::Abs => x.abs(),
            Self::Int => decimal::floor(x),
            Self::Round => decimal::round_with(decimal::half_up, x, second(0.0)?),
            Self::RoundUp => decimal::round_with(decimal::ceiling, x, second(0.0)?),
            Self::RoundDown => decimal::round_with(decimal::floor, x, second(0.0)?),
            Self::Mod => decimal::remainder(x, divisor(x, second(0.0)?)?),
            Self::Sqrt if x < 0.0 => return Err(undefined("sqrt", &[x])),
            Self::Sqrt => decimal::tidy(x.sqrt()),
            Self::Exp => decimal::tidy(libm::exp(x)),
            Self::Ln if x <= 0.0 => return Err(undefined("ln", &[x])),
            Self::Ln => decimal::tidy(libm::log(x)),
            Self::Log => logarithm(x, second(10.0)?)?,
            Self::Turns => {
                let distance = decimal::add(second(0.0)?, -x);
                let step = store.number(arguments[2])?;
                decimal::floor(distance / step) + 1.0
            }
            _ => unreachable!("every other builtin takes or makes a list"),
        })
    }

    fn new_list(
        self,
        arguments: &[Value],
        store: &mut Store,
        steps: &mut u64,
    ) -> Result<Value, Message> {
        let list = match *arguments {
            [count, entry] if self == Self::Repeated => {
                let count = store.whole(count, "list", 0, MOST_LIST_ENTRIES as u64)? as usize;
                store.check_entry(entry)?;
                store.list_of(iter::repeat_n(entry, count))
            }
            [list, index, entry] if self == Self::WithEntry => {
                let list = store.place(list)?;
                store.check_entry(entry)?;
                store.with_entry(list, position(index, list.len, store)?, entry)
            }
            _ => {
                for entry in arguments {
                    store.check_entry(*entry)?;
                }
                store.list_of(arguments.iter().copied())
            }
        };
        // Only a new entry that is itself a list can hold more than the one that it replaces.
        let is_list = |entry: &Value| matches!(entry.content(), Content::List(_));
        let size = if self == Self::ListOf || arguments.last().is_some_and(is_list) {
            store.size(list)
        } else {
            store.list(list)?.len()
        };
        Store::check_size(size)?;
        *steps += size as u64;
        Ok(list)
    }

    /// `large(list, rank)` or `small(list, rank)`.
    fn ranked(
        self,
        list: Value,
        rank: Value,
        store: &Store,
        steps: &mut u64,
    ) -> Result<f64, Message> {
        let mut numbers = Vec::with_capacity(store.list(list)?.len());
        each_number(&[list], store, &mut |number| numbers.push(number))?;
        *steps += numbers.len() as u64;

        let count = numbers.len();
        let position = if self == Self::Small {
            store.whole(rank, "small", 1, count as u64)? as usize - 1
        } else {
            count - store.whole(rank, "large", 1, count as u64)? as usize
        };
        let (_, ranked, _) = numbers.select_nth_unstable_by(position, f64::total_cmp);
        Ok(*ranked)
    }
}

/// The value of an operator, for operands of any kind.
pub(super) fn operate(
    operator: Operator,
    left: Value,
    right: Value,
    store: &Store,
) -> Result<Value, Message> {
    let left = store.number(left)?;
    let right = store.number(right)?;
    finite(match operator {
        Operator::Add => decimal::add(left, right),
        Operator::Subtract => decimal::add(left, -right),
        Operator::Multiply => decimal::tidy(left * right),
        Operator::Divide => decimal::tidy(left / divisor(left, right)?),
        Operator::Power => decimal::tidy(power(left, right)?),
    })
}

fn finite(number: f64) -> Result<Value, Message> {
    if number.is_finite() {
        Ok(Value::number(number))
    } else {
        Err(msg!("rules-overflow"))
    }
}

fn divisor(dividend: f64, divisor: f64) -> Result<f64, Message> {
    if divisor == 0.0 {
        return Err(msg!(
            "rules-division-by-zero",
            value = number::exact(dividend)
        ));
    }
    Ok(divisor)
}

/// Powers and logarithms come from `libm`, which gives the same digits on every machine.
fn power(base: f64, exponent: f64) -> Result<f64, Message> {
    let power = if exponent == 2.0 {
        base * base
    } else {
        libm::pow(base, exponent)
    };
    if power.is_nan() || (base == 0.0 && exponent < 0.0) {
        let call = format!("({}) ^ {}", number::exact(base), number::exact(exponent));
        return Err(msg!("rules-undefined", call = call));
    }
    Ok(power)
}

fn logarithm(number: f64, base: f64) -> Result<f64, Message> {
    if number <= 0.0 || base <= 0.0 || base == 1.0 {
        return Err(undefined("log", &[number, base]));
    }
    Ok(decimal::tidy(libm::log10(number) / libm::log10(base)))
}

fn undefined(function: &str, arguments: &[f64]) -> Message {
    let arguments: Vec<String> = arguments.iter().copied().map(number::exact).collect();
    let call = format!("{function}({})", arguments.join(", "));
    msg!("rules-undefined", call = call)
}

/// The position, from 0, of the entry with this index.
#[inline]
fn position(index: Value, len: usize, store: &Store) -> Result<usize, Message> {
    match decimal::as_whole(store.number(index)?) {
        Some(whole) if (1.0..=len as f64).contains(&whole) => Ok(whole as usize - 1),
        _ => Err(msg!(
            "rules-no-such-entry",
            index = store.show(index),
            count = len
        )),
    }
}

/// Visits the numbers among the values, and within any lists among them.
fn each_number(
    values: &[Value],
    store: &Store,
    visit: &mut impl FnMut(f64),
) -> Result<(), Message> {
    for value in values {
        match value.content() {
            Content::List(list) => each_number(store.entries(list), store, visit)?,
            _ => visit(store.number(*value)?),
        }
    }
    Ok(())
}

/// All the numbers combined into one; 0 if there are none, as in Excel.
fn fold(
    values: &[Value],
    store: &Store,
    steps: &mut u64,
    combine: impl Fn(f64, f64) -> f64,
) -> Result<f64, Message> {
    let mut combined = None;
    each_number(values, store, &mut |number| {
        *steps += 1;
        combined = Some(combined.map_or(number, |so_far| combine(so_far, number)));
    })?;
    Ok(combined.unwrap_or(0.0))
}

/// `match(wanted, list)`.
fn find(wanted: Value, list: Value, store: &Store, steps: &mut u64) -> Result<f64, Message> {
    let entries = store.list(list)?;
    let is_wanted = |entry: &Value| store.are_equal(*entry, wanted);
    match entries.iter().position(is_wanted) {
        Some(position) => {
            *steps += (position * store.size(wanted)) as u64;
            Ok(position as f64 + 1.0)
        }
        None => Err(msg!(
            "rules-no-match",
            value = store.show(wanted),
            list = store.show(list)
        )),
    }
}
