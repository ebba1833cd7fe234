//! Lays a number out over the digits of a format, such as `#,##0.0,"K"` or `0.00E+00`.
//!
//! It works on the 15 decimal digits that Excel keeps. So 1.005 rounds up, and a number of any size
//! ends in zeros.

use ssfmt::ast::FormatPart;

const DIGITS_KEPT: usize = 15;

/// How many characters the General format may take.
const GENERAL_WIDTH: i32 = 11;

/// `0.d₁d₂d₃… × 10^point`. Zero has no digits.
#[derive(Clone)]
struct Decimal {
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    fn of(size: f64) -> Self {
        let text = format!("{size:.*e}", DIGITS_KEPT - 1);
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        let digits = digits.replace('.', "");
        Self {
            digits: digits
                .trim_end_matches('0')
                .bytes()
                .map(|digit| digit - b'0')
                .collect(),
            point: exponent.parse().unwrap_or(0) + 1,
        }
    }

    fn shifted(mut self, places: i32) -> Self {
        self.point += places;
        self
    }

    /// With halves going up.
    fn rounded(mut self, decimals: i32) -> Self {
        let Ok(kept) = usize::try_from(self.point + decimals) else {
            self.digits.clear();
            return self;
        };
        let goes_up = self.digits.get(kept).is_some_and(|digit| *digit >= 5);
        self.digits.truncate(kept);
        if !goes_up {
            while self.digits.pop_if(|last| *last == 0).is_some() {}
            return self;
        }

        // Nines at the end carry into the digit before them.
        while self.digits.pop_if(|last| *last == 9).is_some() {}
        match self.digits.last_mut() {
            Some(last) => *last += 1,
            None => {
                self.digits.push(1);
                self.point += 1;
            }
        }
        self
    }

    /// Counting from the first that is not 0.
    fn digit(&self, index: i32) -> char {
        let digit = usize::try_from(index)
            .ok()
            .and_then(|index| self.digits.get(index));
        char::from(b'0' + digit.unwrap_or(&0))
    }

    /// Empty under 1.
    fn whole_part(&self) -> String {
        let length = if self.digits.is_empty() {
            0
        } else {
            self.point
        };
        (0..length).map(|index| self.digit(index)).collect()
    }

    /// Up to the last that is not 0.
    fn decimals(&self) -> String {
        let end = if self.digits.is_empty() {
            self.point
        } else {
            self.digits.len() as i32
        };
        (self.point..end).map(|index| self.digit(index)).collect()
    }

    fn plain(&self) -> String {
        let text = format!("{:0>1}.{}", self.whole_part(), self.decimals());
        text.trim_end_matches('.').to_owned()
    }

    /// Rounded as the number before an exponent, which is a multiple of `step`; and that exponent.
    fn scientific(&self, step: i32, decimals: i32) -> (Self, i32) {
        if self.digits.is_empty() {
            return (self.clone(), 0);
        }
        let exponent_of = |number: &Self| (number.point - 1).div_euclid(step) * step;
        let rounded = self.clone().rounded(decimals - exponent_of(self));
        let exponent = exponent_of(&rounded);
        (rounded.shifted(-exponent), exponent)
    }
}

/// What the General format gives in a formula, where no column's width limits it.
fn general(number: &Decimal) -> String {
    let rounded = number
        .clone()
        .rounded((GENERAL_WIDTH - 1 - number.point.max(1)).max(0));
    let is_too_small = number.point < -3 && rounded.digits != number.digits;
    if rounded.point <= GENERAL_WIDTH && !is_too_small {
        return rounded.plain();
    }
    let (digits, exponent) = number.scientific(1, 5);
    format!("{}E{exponent:+03}", digits.plain())
}

fn is_digit(part: &FormatPart) -> bool {
    matches!(part, FormatPart::Digit(_))
}

fn split_at_first(
    parts: &[FormatPart],
    is_start: fn(&FormatPart) -> bool,
) -> (&[FormatPart], &[FormatPart]) {
    parts.split_at(parts.iter().position(is_start).unwrap_or(parts.len()))
}

/// `size` is not negative, and the parts are those of neither a date nor a fraction.
pub(super) fn lay_out(parts: &[FormatPart], size: f64) -> String {
    let number = Decimal::of(size).shifted(power_of_ten(parts));
    let only_names_locale = parts
        .iter()
        .all(|part| matches!(part, FormatPart::Locale(_)));
    if only_names_locale || parts.contains(&FormatPart::GeneralNumber) {
        let is_general = |part: &FormatPart| *part == FormatPart::GeneralNumber;
        let (before, after) = split_at_first(parts, is_general);
        return [words(before), general(&number), words(after)].concat();
    }

    let (digits, exponent) =
        split_at_first(parts, |part| matches!(part, FormatPart::Scientific { .. }));
    let (whole, decimals) = split_at_first(digits, |part| *part == FormatPart::DecimalPoint);
    let count = |parts: &[FormatPart]| parts.iter().filter(|part| is_digit(part)).count() as i32;
    let (number, suffix) = match exponent {
        [FormatPart::Scientific { upper, show_plus }, places @ ..] => {
            let (number, power) = number.scientific(count(whole).max(1), count(decimals));
            let letter = if *upper { "E" } else { "e" };
            let plus = if *show_plus { "+" } else { "" };
            let sign = if power < 0 { "-" } else { plus };
            (
                number,
                [letter, sign, &fill_whole(places, &power.abs().to_string())].concat(),
            )
        }
        _ => (number.rounded(count(decimals)), String::new()),
    };
    if count(digits) == 0 {
        return words(parts);
    }
    [
        fill_whole(whole, &number.whole_part()),
        fill_decimals(decimals, &number.decimals()),
        suffix,
    ]
    .concat()
}

/// Each percent sign multiplies by 100, and each comma that ends some digits divides by 1,000.
fn power_of_ten(parts: &[FormatPart]) -> i32 {
    let is_comma = |part: &FormatPart| *part == FormatPart::ThousandsSeparator;
    let mut power = 0;
    for (index, part) in parts.iter().enumerate() {
        let is_between_digits = parts[index..]
            .iter()
            .find(|part| !is_comma(part))
            .is_some_and(is_digit);
        if *part == FormatPart::Percent {
            power += 2;
        } else if is_comma(part) && !is_between_digits && parts[..index].iter().any(is_digit) {
            power -= 3;
        }
    }
    power
}

/// From the right. The first place takes all the digits that are left.
fn fill_whole(parts: &[FormatPart], digits: &str) -> String {
    let is_grouped = parts.array_windows().any(|[before, middle, after]| {
        is_digit(before) && *middle == FormatPart::ThousandsSeparator && is_digit(after)
    });
    let first_place = parts.iter().position(is_digit);
    let mut left = digits.chars().rev();
    let mut placed = 0;
    let mut place = |digit: char| {
        let has_comma = is_grouped && digit != ' ' && placed > 0 && placed % 3 == 0;
        placed += 1;
        if has_comma {
            format!("{digit},")
        } else {
            digit.to_string()
        }
    };

    let mut from_right = Vec::new();
    if first_place.is_none() {
        from_right.extend(left.by_ref().map(&mut place));
    }
    for (index, part) in parts.iter().enumerate().rev() {
        match part {
            FormatPart::Digit(kind) => {
                from_right.extend(left.next().or(kind.empty_char()).map(&mut place))
            }
            other => from_right.push(word(other).to_owned()),
        }
        if Some(index) == first_place {
            from_right.extend(left.by_ref().map(&mut place));
        }
    }
    from_right.into_iter().rev().collect()
}

fn fill_decimals(parts: &[FormatPart], digits: &str) -> String {
    let mut left = digits.chars();
    let mut text = String::new();
    for part in parts {
        match part {
            FormatPart::Digit(kind) => text.extend(left.next().or(kind.empty_char())),
            other => text += word(other),
        }
    }
    text
}

fn words(parts: &[FormatPart]) -> String {
    parts.iter().map(word).collect()
}

/// What a part shows, whatever the number.
pub(super) fn word(part: &FormatPart) -> &str {
    match part {
        FormatPart::Literal(text) | FormatPart::EscapedLiteral(text) => text,
        FormatPart::Locale(locale) => locale.currency.as_deref().unwrap_or_default(),
        FormatPart::DecimalPoint => ".",
        FormatPart::Percent => "%",
        FormatPart::Skip(_) => " ",
        _ => "",
    }
}
