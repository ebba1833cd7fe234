//! Answers as text for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::chart::Datum;
use crate::model::Answer;
use crate::odds::{Chance, Distribution, Summary};
use crate::text::number::Unit;
use crate::text::{Language, Message, msg};

/// Rows as indented lines, their columns lined up.
pub(crate) fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .map(width)
        .collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The mean, spread and percentiles in one line.
pub(crate) fn summary(summary: Summary) -> Message {
    let word = |figure| Datum::or_never(figure).short(Unit::Plain);
    let Summary {
        mean,
        sd,
        median,
        p5,
        p95,
        ..
    } = summary;
    match mean {
        Some(_) => {
            msg!(
                "summary",
                mean = word(mean),
                sd = word(sd),
                median = word(median),
                low = word(p5),
                high = word(p95)
            )
        }
        None => msg!("never"),
    }
}

/// A short distribution's bars. A long one is left to its summary.
fn bars(distribution: &Distribution) -> Vec<Vec<String>> {
    const MOST_BARS: usize = 24;
    const LONGEST_BAR: f64 = 30.0;
    if distribution.len() > MOST_BARS {
        return Vec::new();
    }
    let peak = distribution
        .outcomes()
        .map(|(_, chance)| chance)
        .fold(0.0, f64::max);
    let is_certain = distribution.outcomes().count() == 1 && distribution.beyond() == 0.0;
    let bar = |(value, chance): (f64, f64)| {
        let worded = if is_certain {
            Chance::CERTAIN
        } else {
            Chance::uncertain(chance)
        }
        .short();
        vec![
            Message::from(value).to_string(),
            format!("{worded:>7}"),
            "#".repeat((chance / peak * LONGEST_BAR).round() as usize),
        ]
    };
    distribution.outcomes().map(bar).collect()
}

pub(crate) fn answer(answer: &Answer, language: Language) -> String {
    let say = |message: &Message| language.say(message);
    let mut text = say(&answer.sentence) + "\n";
    let bound = (answer.error_bound > 0.0).then(|| {
        msg!(
            "status-bound",
            points = Unit::Plain.bare(answer.error_bound * 100.0)
        )
    });
    for warning in answer.warnings.iter().chain(&bound) {
        text += &format!("{}\n", say(warning));
    }
    let defined = answer
        .declared_results()
        .filter(|(_, figure)| !matches!(figure, Datum::Undefined(_)));
    let rows: Vec<_> = defined
        .map(|(output, figure)| {
            vec![
                output.name.clone(),
                say(&figure.precise(output.unit)),
                say(&answer.title(&output.name)),
            ]
        })
        .collect();
    text += &format!("\n{}", aligned(&rows));
    for (name, distribution) in &answer.distributions {
        text += &format!(
            "\n{name}: {}\n{}",
            say(&summary(distribution.summary())),
            aligned(&bars(distribution))
        );
    }
    for (name, table) in &answer.tables {
        let names = table
            .columns
            .iter()
            .map(|column| column.name.to_string())
            .collect();
        let row = |row| {
            table
                .columns
                .iter()
                .enumerate()
                .map(|(index, column)| say(&table.cell(row, index).precise(column.unit)))
                .collect()
        };
        text += &format!(
            "\n{name}:\n{}",
            aligned(
                &std::iter::once(names)
                    .chain((0..table.rows).map(row))
                    .collect::<Vec<_>>()
            )
        );
    }
    text
}
