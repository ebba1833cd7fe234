//! The machine's quick way through the plainest instructions: copies, jumps, and arithmetic whose
//! result is whole. They are most of what rules do, and they cannot fail.

use std::hint::cold_path;

use super::{Builtin, Store, Value, decimal};
use crate::rules::program::{Address, Instruction, Slot};
use crate::rules::syntax::tree::Operator;

/// Follows instructions up to the first that needs more care, and gives its address.
///
/// A loop is left to the caller too, once `steps` has come to `steps_to_stop`.
#[inline(always)]
pub(super) fn run(
    code: &[Instruction],
    slots: &mut [Value],
    store: &Store,
    start: Address,
    steps: &mut u64,
    steps_to_stop: u64,
) -> Address {
    let mut address = start;
    let mut steps_now = *steps;
    loop {
        steps_now += 1;
        let number = |slot: Slot| slots[slot.index()].or_nan();
        let jump = match code[address] {
            Instruction::Copy { to, from } => {
                slots[to.index()] = slots[from.index()];
                None
            }
            Instruction::Arithmetic {
                to,
                operator,
                left,
                right,
            } => {
                let result = match operator {
                    Operator::Add => number(left) + number(right),
                    Operator::Subtract => number(left) - number(right),
                    Operator::Multiply => number(left) * number(right),
                    Operator::Divide | Operator::Power => break,
                };
                if !decimal::is_plainly_whole(result) {
                    break;
                }
                slots[to.index()] = Value::number(result);
                None
            }
            Instruction::Apply {
                to,
                builtin,
                ref arguments,
            } => {
                let Some(value) = apply(builtin, arguments, slots, store) else {
                    break;
                };
                slots[to.index()] = value;
                None
            }
            Instruction::JumpIfCompared {
                target,
                orders,
                left,
                right,
            } => {
                let gap = number(left) - number(right);
                if !decimal::is_plain_gap(gap) {
                    break;
                }
                orders.has_sign_of(gap).then_some(target)
            }
            Instruction::JumpIf {
                target,
                value,
                when,
            } if !number(value).is_nan() => {
                ((slots[value.index()] != Value::ZERO) == when).then_some(target)
            }
            Instruction::Jump(target) => Some(target),
            Instruction::Repeat(target) if steps_now < steps_to_stop => Some(target),
            _ => break,
        };
        address += 1;
        if let Some(target) = jump {
            // This keeps it a branch, which the processor can guess and run ahead of.
            cold_path();
            address = target;
        }
    }
    *steps = steps_now;
    address
}

#[inline(always)]
fn apply(builtin: Builtin, arguments: &[Slot], slots: &[Value], store: &Store) -> Option<Value> {
    let number = |slot: &Slot| Some(slots[slot.index()].or_nan()).filter(|number| !number.is_nan());
    let result = match (builtin, arguments) {
        (Builtin::Entry, [list, index]) => {
            return store.entry(slots[list.index()], slots[index.index()]);
        }
        (Builtin::Min | Builtin::Max, [first, others @ ..]) => {
            let mut chosen = number(first)?;
            for other in others {
                let other = number(other)?;
                chosen = if builtin == Builtin::Min {
                    chosen.min(other)
                } else {
                    chosen.max(other)
                };
            }
            chosen
        }
        (Builtin::Turns, [first, last, step]) if number(step)? == 1.0 => {
            Some(number(last)? - number(first)? + 1.0)
                .filter(|turns| decimal::is_plainly_whole(*turns))?
        }
        _ => return None,
    };
    Some(Value::number(result))
}
