//! A session as one page that needs no other file.

use super::svg::{escaped, svg};
use crate::analysis::targets;
use crate::chart::Table;
use crate::evaluate::Evaluator;
use crate::formula::Address;
use crate::model::{Role, ViewPart, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session};
use crate::text::{Language, Message, msg};

const MOST_ROWS: usize = 500;
const MOST_COLUMNS: usize = 60;

struct Page {
    markup: String,
    language: Language,
}

impl Page {
    /// `tag` may carry attributes. Whatever the user wrote goes through here, and so stays text.
    fn element(&self, tag: &str, text: &Message) -> String {
        format!(
            "<{tag}>{}</{}>",
            escaped(&self.language.say(text)),
            tag.split(' ').next().unwrap_or(tag)
        )
    }

    fn add(&mut self, tag: &str, text: &Message) {
        self.markup += &(self.element(tag, text) + "\n");
    }

    /// The first row is the header.
    fn grid(&mut self, rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Message) {
        let row = |row| {
            (0..columns.min(MOST_COLUMNS))
                .map(|column| self.element(if row == 0 { "th" } else { "td" }, &cell(row, column)))
                .collect::<String>()
        };
        self.markup += &format!(
            "<div class=\"grid\"><table>{}</table></div>\n",
            (0..rows.min(MOST_ROWS))
                .map(|index| format!("<tr>{}</tr>\n", row(index)))
                .collect::<String>()
        );
        if rows > MOST_ROWS || columns > MOST_COLUMNS {
            self.add(
                "p class=\"weak\"",
                &msg!("report-cut", rows = MOST_ROWS, columns = MOST_COLUMNS),
            );
        }
    }

    fn table(&mut self, table: &Table) {
        let cell = |row: usize, column: usize| {
            row.checked_sub(1)
                .map_or(table.columns[column].title.clone(), |row| {
                    table.cell(row, column).precise(table.columns[column].unit)
                })
        };
        self.grid(table.rows + 1, table.columns.len(), cell);
    }

    fn panel(
        &mut self,
        panel: &Panel,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        self.add("h2", &panel.name.as_str().into());
        self.add("p class=\"weak\"", &panel.note.as_str().into());
        for (index, view) in panel
            .model
            .views()
            .iter()
            .filter(|view| view.name != "how")
            .enumerate()
        {
            let answer = match evaluator.answer(panel, &Wanted::view(&view.name), progress)? {
                Ok(answer) => answer,
                Err(refusal) => {
                    self.add("p class=\"missed\"", &refusal.message);
                    break;
                }
            };
            if index == 0 {
                self.add("p class=\"sentence\"", &answer.sentence);
                let inputs = panel
                    .model
                    .inputs()
                    .iter()
                    .zip(answer.inputs.values())
                    .filter(|(input, value)| {
                        panel.uses(input)
                            && !value.typed().is_empty()
                            && (!input.is_rare || **value != input.default())
                    });
                for (input, value) in inputs {
                    let value = value
                        .number()
                        .zip(input.as_number())
                        .map_or(value.typed(), |(value, number)| number.unit.typed(value));
                    self.add(
                        "span class=\"input\"",
                        &msg!(
                            "labelled",
                            label = panel.model.input_title(input),
                            text = value
                        ),
                    );
                }
                let cards = answer
                    .declared_results()
                    .filter(|(output, _)| output.role == Role::Card);
                let cards: String = cards
                    .map(|(output, figure)| {
                        format!(
                            "<div>{}{}</div>",
                            self.element("span", &answer.title(&output.name)),
                            self.element("b", &figure.short(output.unit))
                        )
                    })
                    .collect();
                self.markup += &format!("<div class=\"cards\">{cards}</div>\n");
                let bound = (answer.error_bound > 0.0)
                    .then(|| msg!("status-bound", points = answer.error_bound * 100.0));
                answer
                    .warnings
                    .iter()
                    .chain(&bound)
                    .for_each(|warning| self.add("p class=\"warning\"", warning));
            }
            for block in &answer.view {
                match block {
                    ViewPart::Chart(chart) => self.markup += &svg(chart, self.language),
                    ViewPart::Table { title, table } if table.rows > 0 => {
                        self.add("h3", title);
                        self.table(table);
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn html(
    session: &Session,
    title: &Message,
    language: Language,
    progress: &Progress,
) -> Result<String, Cancelled> {
    let (mut page, mut evaluator) = (
        Page {
            markup: String::new(),
            language,
        },
        Evaluator::default(),
    );
    evaluator.follow(session, progress)?;
    page.add("h1", title);
    for (target, verdict) in
        session
            .targets
            .iter()
            .zip(targets::check(session, &mut evaluator, progress)?)
    {
        page.add(
            if verdict.is_met() {
                "p class=\"met\""
            } else {
                "p class=\"missed\""
            },
            &verdict.line(target),
        );
    }
    session
        .panels
        .iter()
        .try_for_each(|panel| page.panel(panel, &mut evaluator, progress))?;
    for sheet in &session.sheets {
        let values = evaluator.values().of(sheet);
        page.add("h2", &sheet.name.as_str().into());
        sheet
            .charts
            .iter()
            .for_each(|chart| page.markup += &svg(&values.chart(chart), language));
        let shown = |at: Address| sheet.cells.get(at).format.show(values.get(at)).into();
        page.grid(
            values.height() as usize,
            values.width() as usize,
            |row, column| shown(Address::new(row as u32, column as u32)),
        );
    }
    let head = format!(
        "<meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">{}",
        page.element("title", title)
    );
    Ok(format!(
        "<!doctype html>\n<html lang=\"{}\">{head}\n<style>\n{}</style>\n{}</html>\n",
        language.tag(),
        include_str!("../../assets/report.css"),
        page.markup
    ))
}

/// Refuses the name of a session or a table, which a slip would otherwise overwrite.
pub(crate) fn check_path(path: &std::path::Path) -> Result<(), Message> {
    let is_data =
        crate::files::is_table_file(path) || path.extension().is_some_and(|kind| kind == "ron");
    if is_data {
        Err(msg!("report-not-html", path = path))
    } else {
        Ok(())
    }
}
