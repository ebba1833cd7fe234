//! Answers as text for a terminal.

use unicode_width::UnicodeWidthStr;

use super::terminal;
use crate::chart::{Datum, Table};
use crate::model::Answer;
use crate::odds::{Chance, Distribution, Summary};
use crate::text::number::Unit;
use crate::text::{Language, Message, msg};

/// The answer in words, then its warnings, results, distributions and tables.
pub(crate) fn answer(answer: &Answer, language: Language) -> String {
    let line = |message: &Message| language.say(message) + "\n";

    let mut text = line(&answer.sentence);
    for warning in &answer.warnings {
        text += &line(warning);
    }
    if let Some(bound) = answer.stated_bound() {
        text += &line(&bound);
    }

    text += "\n";
    text += &aligned(&result_rows(answer, language));
    for (name, distribution) in &answer.distributions {
        let title = if answer.approximate_outputs().contains(&name) {
            msg!("approximate", text = name)
        } else {
            name.into()
        };
        text += &format!("\n{}: ", language.say(&title));
        text += &line(&summary(distribution.summary()));
        text += &aligned(&bar_rows(distribution));
    }
    for (name, table) in &answer.tables {
        text += &format!("\n{name}:\n");
        text += &aligned(&table_rows(table, language));
    }
    text
}

/// The name, value and title of each result.
fn result_rows(answer: &Answer, language: Language) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for (result, value) in answer.declared_results() {
        let title = match value {
            // The designer asked for every result of their own, so none goes missing in silence.
            Datum::Undefined(why) if !answer.inputs.model.is_built_in() => language.say(why),
            Datum::Undefined(_) => continue,
            _ => language.say(&answer.title(&result.name)),
        };
        let title = if title == result.name {
            String::new()
        } else {
            title
        };
        rows.push(vec![
            result.name.clone(),
            language.say(&value.precise(result.unit)),
            title,
        ]);
    }
    rows
}

/// The value, chance and bar of each outcome. A long distribution is left to its summary.
fn bar_rows(distribution: &Distribution) -> Vec<Vec<String>> {
    const MOST_BARS: usize = 24;
    const LONGEST_BAR: f64 = 30.0;

    if distribution.len() > MOST_BARS {
        return Vec::new();
    }
    let chances = distribution.outcomes().map(|(_, chance)| chance);
    let peak = chances.fold(0.0, f64::max);
    let is_certain = distribution.outcomes().count() == 1 && distribution.beyond() == 0.0;

    let mut rows = Vec::new();
    for (value, chance) in distribution.outcomes() {
        let shown = if is_certain {
            Chance::CERTAIN
        } else {
            Chance::uncertain(chance)
        };
        let bar_len = (chance / peak * LONGEST_BAR).round() as usize;
        rows.push(vec![
            Message::from(value).to_string(),
            format!("{:>7}", shown.short()),
            "#".repeat(bar_len),
        ]);
    }
    rows
}

/// The names of the table's columns, and then its rows.
fn table_rows(table: &Table, language: Language) -> Vec<Vec<String>> {
    let names = table.columns.iter().map(|column| column.name.to_string());
    let mut rows = vec![names.collect()];
    for row in 0..table.rows {
        let mut cells = Vec::with_capacity(table.columns.len());
        for (index, column) in table.columns.iter().enumerate() {
            cells.push(language.say(&table.cell(row, index).precise(column.unit)));
        }
        rows.push(cells);
    }
    rows
}

/// The mean, spread and percentiles in one line.
pub(crate) fn summary(summary: Summary) -> Message {
    if summary.mean.is_none() {
        return msg!("never");
    }
    let short = |figure| Datum::or_never(figure).short(Unit::Plain);
    msg!(
        "summary",
        mean = short(summary.mean),
        sd = short(summary.sd),
        median = short(summary.median),
        low = short(summary.p5),
        high = short(summary.p95)
    )
}

/// Rows as indented lines, their columns lined up.
pub(crate) fn aligned(rows: &[Vec<String>]) -> String {
    let widths = column_widths(rows);
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            let cell = terminal::cell(cell);
            // `format!` pads by characters, but a Chinese character is two columns wide.
            let padding = " ".repeat(width - cell.width());
            line += &format!("  {cell}{padding}");
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}

fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = terminal::cell(cell).width().max(*width);
        }
    }
    widths
}
