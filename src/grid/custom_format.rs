//! Excel's number formats beyond the plain ones, such as `0\.0,"万"` or `yyyy-mm-dd`.
//!
//! `ssfmt` reads a code, and lays out dates and fractions. Choosing the section, the sign and plain
//! digits are done here, since it gets those wrong.

use std::hash::{Hash, Hasher};
use std::mem;

use ssfmt::ast::{Color, Condition, FormatPart, NamedColor};
use ssfmt::{FormatOptions, NumberFormat, Section};

use super::{Format, Rgb, Scalar, digits};

/// Excel's limit.
const LONGEST_CODE: usize = 255;

/// The serial number of the end of the year 9999.
const END_OF_DATES: f64 = 2_958_466.0;

/// A code has up to so many sections for numbers. One after them is for text.
const NUMBER_SECTIONS: usize = 3;

#[derive(Debug)]
pub(crate) struct CustomFormat {
    code: String,
    parsed: NumberFormat,
    /// For each section, whether it is empty, and so hides its numbers.
    are_empty: Vec<bool>,
    /// The plain format that differs from this one only by padding, as `0.00` does from `0.00_ `.
    plain_twin: Option<Format>,
}

/// The section of a code that shows a number.
struct Chosen<'a> {
    section: &'a Section,
    is_empty: bool,
    /// A section that is only for negative numbers writes its own sign, or brackets.
    needs_minus: bool,
}

impl CustomFormat {
    pub(super) fn parse(code: &str) -> Option<Self> {
        let mut format = Self::for_text(code)?;
        format.plain_twin = Format::plain_from_code(format.code.trim_end_matches([' ', '_', ')']));
        Some(format)
    }

    /// For `TEXT`, which reads a code at each call and has no use for a plain twin.
    pub(crate) fn for_text(code: &str) -> Option<Self> {
        if code.is_empty() || code.chars().count() > LONGEST_CODE {
            return None;
        }
        let sections = stored_sections(code);
        let code = sections.join(";");
        // The parser cannot tell an empty section from a General one, and drops those at the end.
        let filled = sections
            .iter()
            .map(|section| if section.is_empty() { "0" } else { section });
        Some(Self {
            parsed: NumberFormat::parse(&filled.collect::<Vec<_>>().join(";")).ok()?,
            are_empty: sections.iter().map(String::is_empty).collect(),
            plain_twin: None,
            code,
        })
    }

    pub(super) fn code(&self) -> &str {
        &self.code
    }

    pub(super) fn plain_twin(&self) -> Option<&Format> {
        self.plain_twin.as_ref()
    }

    pub(super) fn is_percent(&self) -> bool {
        self.parsed.is_percentage()
    }

    pub(super) fn is_date(&self) -> bool {
        self.parsed.is_date_format()
    }

    pub(super) fn colour(&self, value: f64) -> Option<Rgb> {
        let Color::Named(name) = self.choose(value)?.section.color? else {
            return None;
        };
        Some(Rgb(match name {
            NamedColor::Black => return None,
            NamedColor::Blue => 0x0000FF,
            NamedColor::Cyan => 0x00FFFF,
            NamedColor::Green => 0x00B050,
            NamedColor::Magenta => 0xFF00FF,
            NamedColor::Red => 0xFF0000,
            NamedColor::White => 0xFFFFFF,
            NamedColor::Yellow => 0xFFFF00,
        }))
    }

    /// `None` where the code cannot show this number, as a date cannot show -1.
    pub(super) fn show(&self, value: f64) -> Option<String> {
        if let Some(plain) = &self.plain_twin {
            return Some(plain.show(&Scalar::Number(value)));
        }
        let chosen = self.choose(value)?;
        if chosen.is_empty {
            return Some(String::new());
        }
        let is_date = chosen.section.has_date_parts();
        if chosen.section.has_text_placeholder() || (is_date && value < 0.0) {
            return None;
        }

        let trimmed = |size: f64| lay_out(chosen.section, size).trim().to_owned();
        let shown = trimmed(value.abs());
        // Only `#` shows nothing, and only of a zero.
        if shown.is_empty() && !(self.code.contains('#') && value.abs() < 1.0) {
            return None;
        }

        let reads_as = |other: f64| shown == trimmed(other);
        let is_near_an_end = self.is_percent() && value > 0.0 && value < 1.0;
        let sign = if is_near_an_end && reads_as(1.0) {
            "<"
        } else if is_near_an_end && reads_as(0.0) {
            ">"
        } else if chosen.needs_minus && !reads_as(0.0) {
            "-"
        } else {
            ""
        };
        Some(format!("{sign}{shown}"))
    }

    /// What `TEXT` gives: with its padding, and with nothing said of a percentage near an end.
    pub(crate) fn text_of_number(&self, value: f64) -> Option<String> {
        // A cell may show plain digits in place of Chinese numerals, but a formula must not.
        if self.code.to_lowercase().contains("[dbnum") {
            return None;
        }
        let chosen = self.choose(value)?;
        if chosen.is_empty {
            return Some(String::new());
        }
        if chosen.section.has_text_placeholder() {
            return Some(self.text_of_words(&Self::for_text("General")?.text_of_number(value)?));
        }
        let has_digits = chosen
            .section
            .parts
            .iter()
            .any(|part| matches!(part, FormatPart::Digit(_)));
        if chosen.section.has_date_parts() && (has_digits || !(0.0..END_OF_DATES).contains(&value))
        {
            return None;
        }
        let shown = lay_out(chosen.section, value.abs());
        let has_minus =
            chosen.needs_minus && (!has_digits || shown != lay_out(chosen.section, 0.0));
        Some(if has_minus {
            format!("-{shown}")
        } else {
            shown
        })
    }

    pub(crate) fn text_of_words(&self, words: &str) -> String {
        let mut sections = self.parsed.sections().iter().enumerate();
        let Some((_, section)) = sections
            .find(|(index, section)| *index == NUMBER_SECTIONS || section.has_text_placeholder())
        else {
            return words.to_owned();
        };
        let parts = section.parts.iter().map(|part| match part {
            FormatPart::TextPlaceholder => words,
            other => digits::word(other),
        });
        parts.collect()
    }

    /// Without conditions of their own, the sections are for positive, negative and other numbers.
    fn choose(&self, value: f64) -> Option<Chosen<'_>> {
        let sections = self.parsed.sections();
        let for_numbers = match sections {
            [others @ .., last] if !others.is_empty() && last.has_text_placeholder() => others,
            _ => &sections[..sections.len().min(NUMBER_SECTIONS)],
        };
        let has_conditions = self.parsed.has_condition();
        let implied = |index: usize| match (index, for_numbers.len()) {
            (0, 2) => Some(Condition::GreaterOrEqual(0.0)),
            (0, 3) => Some(Condition::GreaterThan(0.0)),
            (1, 2) if has_conditions => None,
            (1, _) => Some(Condition::LessThan(0.0)),
            _ => None,
        };

        for (index, section) in for_numbers.iter().enumerate() {
            let condition = section.condition.or(implied(index));
            if condition.is_none_or(|condition| condition.evaluate(value)) {
                let needs_minus = value < 0.0 && !condition.is_some_and(is_only_for_negatives);
                return Some(Chosen {
                    section,
                    is_empty: self.are_empty.get(index) == Some(&true),
                    needs_minus,
                });
            }
        }
        None
    }
}

fn is_only_for_negatives(condition: Condition) -> bool {
    match condition {
        Condition::LessThan(bound) => bound <= 0.0,
        Condition::LessOrEqual(bound) | Condition::Equal(bound) => bound < 0.0,
        _ => false,
    }
}

/// A number that is not negative, in the digits and words of one section.
fn lay_out(section: &Section, size: f64) -> String {
    let is_fraction = |part: &FormatPart| matches!(part, FormatPart::Fraction { .. });
    if !section.has_date_parts() && !section.parts.iter().any(is_fraction) {
        return digits::lay_out(&section.parts, size);
    }
    let mut section = section.clone();
    section.condition = None;
    NumberFormat::from_sections(vec![section]).format(size, &FormatOptions::default())
}

/// The parts between the semicolons, as a file spells them. A Chinese Excel shows `!` where its
/// files have `\`, and has its own word for General.
fn stored_sections(code: &str) -> Vec<String> {
    let mut sections = Vec::new();
    let mut section = String::new();
    let mut is_quoted = false;
    let mut is_escaped = false;
    for character in code.replace("G/通用格式", "General").chars() {
        let is_plain = is_quoted || is_escaped;
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = !is_plain && matches!(character, '!' | '\\');
        match character {
            ';' if !is_plain => sections.push(mem::take(&mut section)),
            _ if is_escaped => section.push('\\'),
            _ => section.push(character),
        }
    }
    // At the very end there is nothing to escape.
    if is_escaped && code.ends_with('!') {
        section.push('!');
    }
    sections.push(section);
    sections
}

impl PartialEq for CustomFormat {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for CustomFormat {}

impl Hash for CustomFormat {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.code.hash(hasher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BY_SIZE: &str = r#"[>=100000000]0\.00,,"亿";[>=10000]0\.0,"万";0"#;

    #[test]
    fn shows_what_excel_does() {
        for (code, value, shown) in [
            (r#"0\.0,"万""#, 123_456.0, "12.3万"),
            (r#"0!.0,"万""#, 123_456.0, "12.3万"),
            (r#"0"."0,"万""#, -15_500.0, "-1.6万"),
            (r#"0\.0,"万""#, 500.0, "0.1万"),
            (r#"0\.0000"万""#, 123_456.0, "12.3456万"),
            (r#"0!.00,,"亿""#, 1_234_567_890.0, "12.35亿"),
            (BY_SIZE, 250_000_000.0, "2.50亿"),
            (BY_SIZE, 15_000.0, "1.5万"),
            (BY_SIZE, 150.0, "150"),
            (BY_SIZE, -15_000.0, "-15000"),
            ("0.00_ ", 1.005, "1.01"),
            ("0.00\"s\"", 1.005, "1.01s"),
            ("0.00\"s\"", -0.001, "0.00s"),
            ("#,##0.0,\"K\"", 1_234_550.0, "1,234.6K"),
            (r"0.00_);[Red]\(0.00\)", -2.5, "(2.50)"),
            ("+0%;-0%", 0.25, "+25%"),
            ("+0%;-0%", -0.25, "-25%"),
            ("0.0%;[Red]-0.0%", 0.99999, "<100.0%"),
            ("0.0%_ ", 0.99999, ">99.9%"),
            ("0;-0;\"none\"", 0.0, "none"),
            ("0;-0;;@", 0.0, ""),
            (";;;", 4.0, ""),
            (r#"[>=10000]0\.0,"万";General"#, -12.5, "-12.5"),
            ("0;@", -3.0, "-3"),
            ("000", 7.0, "007"),
            ("\"Lv.\"0", 7.0, "Lv.7"),
            ("G/通用格式\"秒\"", 1.25, "1.25秒"),
            ("0.00E+00", 12_345.0, "1.23E+04"),
            ("yyyy\"年\"m\"月\"d\"日\"", 45_000.0, "2023年3月15日"),
            ("h:mm", 0.75, "18:00"),
            ("yyyy-mm-dd", -5.0, "-5"),
            ("[DBNum1][$-804]General", 12.0, "12"),
            ("@", 1.5, "1.5"),
        ] {
            let format = Format::from_code(code).unwrap();
            assert_eq!(format.show(&Scalar::Number(value)), shown, "{code}");
        }
    }

    #[test]
    fn a_section_colours_its_own_numbers() {
        let format = Format::from_code("0;[Red]-0").unwrap();
        assert_eq!(format.colour(&Scalar::Number(-1.0)), Some(Rgb(0xFF0000)));
        assert_eq!(format.colour(&Scalar::Number(1.0)), None);
    }
}
