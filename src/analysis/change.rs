//! How far a number has moved, in words.

use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};

/// Such as "+2.5", or "−3 points" for a chance. `None` if only rounding sets them apart.
pub(crate) fn change_between(old: f64, new: f64, unit: Unit) -> Option<Message> {
    const ROUNDING: f64 = 1e-12;

    let change = new - old;
    if change.is_nan() || change.abs() <= ROUNDING * old.abs().max(1.0) {
        return None;
    }
    let sign = if change > 0.0 { "+" } else { "−" };
    // A whole part that ended in zeros would look exact.
    let rounded = |size: f64| {
        if size < 1000.0 {
            round_to_digits(size, 3)
        } else {
            size.round()
        }
    };
    let signed = |size: f64| format!("{sign}{}", Unit::Plain.bare(rounded(size)));
    Some(if unit == Unit::Percent {
        msg!("change-in-points", change = signed(change.abs() * 100.0))
    } else {
        signed(change.abs()).into()
    })
}
