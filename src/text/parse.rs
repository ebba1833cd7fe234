//! How typed numbers and switches are read.

/// The text with the full-width forms of a Chinese input method turned into ASCII.
pub(crate) fn narrow(text: &str) -> String {
    text.chars().map(narrow_char).collect()
}

pub(crate) fn narrow_char(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '。' => '.',
        '−' => '-',
        _ => c,
    }
}

/// The character between the whole part and the decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum DecimalMark {
    #[default]
    Point,
    Comma,
}

/// A number, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Written {
    pub value: f64,
    pub percent: bool,
    pub grouped: bool,
    pub decimals: usize,
}

/// Reads `3`, `-0.5`, `1e6`, `1,064`, `35%` and their full-width forms. Never NaN or infinite.
pub(crate) fn number(text: &str) -> Option<f64> {
    written(text, DecimalMark::Point).map(|number| number.value)
}

pub(crate) fn written(text: &str, mark: DecimalMark) -> Option<Written> {
    let first = narrow_char(text.trim_start().chars().next()?);
    if !first.is_ascii_digit() && !"+-.,".contains(first) {
        return None;
    }
    let text = narrow(text);
    let (text, percent) = text
        .trim()
        .strip_suffix('%')
        .map_or((text.trim(), false), |rest| (rest.trim_end(), true));
    let (sign, text) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (point, separators) = match mark {
        DecimalMark::Point => ('.', [',', ' ', '\'']),
        DecimalMark::Comma => (',', ['.', ' ', '\'']),
    };
    let (whole, decimals) = digits.split_once(point).unwrap_or((digits, ""));
    let grouped = whole.contains(separators);
    if grouped {
        let mut groups = whole.split(separators);
        let leads = groups
            .next()
            .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
        if !leads || groups.any(|group| group.len() != 3) {
            return None;
        }
    }
    let whole = whole.replace(separators, "");
    if whole.is_empty() && decimals.is_empty()
        || !whole
            .bytes()
            .chain(decimals.bytes())
            .all(|b| b.is_ascii_digit())
    {
        return None;
    }
    // Moving the exponent keeps 7% exactly 0.07, where dividing by 100 would not.
    let exponent = exponent
        .parse::<i32>()
        .ok()?
        .checked_sub(if percent { 2 } else { 0 })?;
    let value: f64 = format!("{sign}0{whole}.{decimals}e{exponent}")
        .parse()
        .ok()?;
    value.is_finite().then_some(Written {
        value: value + 0.0,
        percent,
        grouped,
        decimals: decimals.len(),
    })
}

pub(crate) fn switch(text: &str) -> Option<bool> {
    match narrow(text).trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "是" => Some(true),
        "false" | "no" | "off" | "0" | "否" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        for (text, value) in [
            ("1,064", 1064.0),
            (" 7% ", 0.07),
            ("３５％", 0.35),
            ("-.5", -0.5),
            ("1e3", 1e3),
            ("２。５", 2.5),
        ] {
            assert_eq!(number(text), Some(value), "{text}");
        }
        assert_eq!(
            written("1.234,5", DecimalMark::Comma).unwrap().value,
            1234.5
        );
    }

    #[test]
    fn refuses_what_only_looks_like_a_number() {
        for text in [
            "", ".", "NaN", "inf", "1e999", "1,5", "0,250", "30-350", "2/2", "1e", "--1", "1.2.3",
            "1 2",
        ] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
