//! A session as one page that needs no other file.

mod board;

use std::path::Path;

use super::markup::escaped;
use super::svg::svg;
use crate::analysis::board::{Earlier, Version};
use crate::analysis::compare::{Comparison, NoteLine};
use crate::analysis::targets::{self, Verdict};
use crate::chart::{Chart, Table};
use crate::evaluate::{Evaluator, SheetValues};
use crate::files;
use crate::formula::Address;
use crate::model::{Answer, Input, InputKind, Role, Value, ViewPart, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session, Target};
use crate::text::{Language, Message, msg};

const STYLE: &str = include_str!("../../../assets/report.css");

/// A larger table is cut off, with a note that says so.
const MOST_ROWS: usize = 500;
const MOST_COLUMNS: usize = 60;

/// The page: the session's targets, and then its boards, panels and sheets.
pub(crate) fn html(
    session: &Session,
    title: &Message,
    language: Language,
    progress: &Progress,
) -> Result<String, Cancelled> {
    let mut evaluator = Evaluator::calculating(session, progress)?;

    let mut page = Page {
        body: String::new(),
        language,
    };
    page.add("h1", title);

    let verdicts = targets::check(session, &mut evaluator, progress)?;
    for (target, verdict) in session.targets.iter().zip(verdicts) {
        page.add_verdict(target, &verdict);
    }
    page.add_boards(session, &mut evaluator, progress)?;
    if let Some(baseline) = &session.baseline {
        page.add_patch_notes(&Comparison::new(&baseline.session, session, progress)?);
    }
    for panel in &session.panels {
        page.add_panel(panel, &mut evaluator, progress)?;
    }
    for sheet in &session.sheets {
        page.add_sheet(evaluator.values().of(sheet));
    }
    Ok(page.into_document(title))
}

/// Refuses the name of a session or a table, which a slip would otherwise overwrite.
pub(crate) fn check_path(path: &Path) -> Result<(), Message> {
    let is_session = path.extension().is_some_and(|extension| extension == "ron");
    if is_session || files::is_table_file(path) {
        return Err(msg!("report-not-html", path = path));
    }
    Ok(())
}

struct Page {
    body: String,
    language: Language,
}

/// The parts of a session.
impl Page {
    fn add_verdict(&mut self, target: &Target, verdict: &Verdict) {
        let class = if verdict.is_met() { "met" } else { "missed" };
        self.add_with_class("p", class, &verdict.line(target));
    }

    /// Each against the baseline, if there is one.
    fn add_boards(
        &mut self,
        session: &Session,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let mut baseline_evaluator = Evaluator::default();
        let mut earlier = None;
        if let Some(baseline) = &session.baseline
            && !session.boards.is_empty()
        {
            baseline_evaluator.follow(&baseline.session, progress)?;
            let version = Version {
                session: &baseline.session,
                evaluator: &mut baseline_evaluator,
            };
            earlier = Some(Earlier::new(msg!("board-baseline"), version));
        }
        let mut now = Version { session, evaluator };
        for board in &session.boards {
            self.add_board(board, &mut now, earlier.as_mut(), progress)?;
        }
        Ok(())
    }

    fn add_panel(
        &mut self,
        panel: &Panel,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        self.add("h2", &panel.name.as_str().into());
        self.add_with_class("p", "weak", &panel.note.as_str().into());

        let views = panel.model.views().iter().filter(|view| view.is_in_reports);
        for (index, view) in views.enumerate() {
            let answer = match evaluator.answer(panel, &Wanted::view(&view.name), progress)? {
                Ok(answer) => answer,
                Err(refusal) => {
                    self.add_with_class("p", "missed", &refusal.message);
                    break;
                }
            };
            // What does not depend on the view is told once.
            if index == 0 {
                self.add_with_class("p", "sentence", &answer.sentence);
                self.add_inputs(panel, &answer);
                self.add_cards(&answer);
                self.add_warnings(&answer);
            }
            self.add_view(&answer.view);
        }
        Ok(())
    }

    fn add_patch_notes(&mut self, comparison: &Comparison) {
        self.add("h2", &msg!("changes-title"));
        if comparison.lines.is_empty() {
            self.add("p", &msg!("changes-none"));
        }
        for line in &comparison.lines {
            match line {
                NoteLine::Section(title) => self.add_with_class("h3", "notes", title),
                NoteLine::Unit(title) => self.add_with_class("h4", "notes", title),
                NoteLine::Change(change) => self.add_with_class("p", "change", change),
            }
        }
    }

    fn add_inputs(&mut self, panel: &Panel, answer: &Answer) {
        for (input, value) in panel.model.inputs().iter().zip(answer.inputs.values()) {
            let is_unremarkable = input.is_rare && *value == input.default();
            if !panel.uses(input) || value.typed().is_empty() || is_unremarkable {
                continue;
            }
            let label = panel.model.input_title(input);
            let labelled = msg!("labelled", label = label, text = as_shown(input, value));
            self.add_with_class("span", "input", &labelled);
        }
    }

    fn add_cards(&mut self, answer: &Answer) {
        self.body += "<div class=\"cards\">";
        for (result, value) in answer.declared_results() {
            if result.role == Role::Card {
                let title = self.element("span", &answer.title(&result.name));
                let value = self.element("b", &value.short(result.unit));
                self.body += &format!("<div>{title}{value}</div>");
            }
        }
        self.body += "</div>\n";
    }

    fn add_warnings(&mut self, answer: &Answer) {
        for warning in &answer.warnings {
            self.add_with_class("p", "warning", warning);
        }
        if let Some(bound) = answer.stated_bound() {
            self.add_with_class("p", "warning", &bound);
        }
    }

    fn add_view(&mut self, view: &[ViewPart]) {
        for part in view {
            match part {
                ViewPart::Chart(chart) => self.add_chart(chart),
                ViewPart::Table { title, table } if table.rows > 0 => {
                    self.add("h3", title);
                    self.add_table(table);
                }
                ViewPart::Table { .. } | ViewPart::Step { .. } => {}
            }
        }
    }

    fn add_sheet(&mut self, values: SheetValues<'_>) {
        let sheet = values.sheet;
        self.add("h2", &sheet.name.as_str().into());
        for chart in &sheet.charts {
            self.add_chart(&values.chart(chart));
        }

        let rows = values.height() as usize;
        let columns = values.width() as usize;
        self.add_grid(rows, columns, |row, column| {
            values.shown(Address::new(row as u32, column as u32))
        });
    }

    fn add_table(&mut self, table: &Table) {
        self.add_grid(table.rows + 1, table.columns.len(), |row, index| {
            let column = &table.columns[index];
            match row {
                0 => column.title.clone(),
                _ => table.cell(row - 1, index).precise(column.unit),
            }
        });
    }
}

/// Markup.
impl Page {
    fn add_chart(&mut self, chart: &Chart) {
        self.body += &svg(chart, self.language);
    }

    /// With `cell(row, column)` in each cell. The first row is the header.
    fn add_grid(&mut self, rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Message) {
        self.body += "<div class=\"grid\"><table>";
        for row in 0..rows.min(MOST_ROWS) {
            let tag = if row == 0 { "th" } else { "td" };
            self.body += "<tr>";
            for column in 0..columns.min(MOST_COLUMNS) {
                self.body += &self.element(tag, &cell(row, column));
            }
            self.body += "</tr>\n";
        }
        self.body += "</table></div>\n";

        if rows > MOST_ROWS || columns > MOST_COLUMNS {
            let note = msg!("report-cut", rows = MOST_ROWS, columns = MOST_COLUMNS);
            self.add_with_class("p", "weak", &note);
        }
    }

    fn add(&mut self, tag: &str, text: &Message) {
        self.body += &self.element(tag, text);
        self.body += "\n";
    }

    fn add_with_class(&mut self, tag: &str, class: &str, text: &Message) {
        let text = self.text(text);
        self.body += &format!("<{tag} class=\"{class}\">{text}</{tag}>\n");
    }

    fn element(&self, tag: &str, text: &Message) -> String {
        format!("<{tag}>{}</{tag}>", self.text(text))
    }

    /// Whatever the user wrote goes through here, and so stays text.
    fn text(&self, message: &Message) -> String {
        escaped(&self.language.say(message))
    }

    fn into_document(self, title: &Message) -> String {
        let language = self.language.tag();
        let meta = r#"<meta charset="utf-8"><meta name="viewport" content="width=device-width">"#;
        let title = self.element("title", title);
        let body = self.body;
        format!(
            "<!doctype html>\n\
             <html lang=\"{language}\">{meta}{title}\n\
             <style>\n{STYLE}</style>\n\
             {body}</html>\n"
        )
    }
}

/// A value as the window shows it for this input, such as `35%`.
fn as_shown(input: &Input, value: &Value) -> Message {
    let typed = value.typed();
    match (&input.kind, value) {
        (InputKind::Number(declared), Value::Number(number)) => declared.unit.typed(*number).into(),
        (InputKind::Choice(choices), _) => {
            let chosen = choices.iter().find(|choice| choice.name == typed);
            chosen.map_or(typed.into(), |choice| choice.title.clone())
        }
        (_, Value::Switch(true)) => msg!("report-yes"),
        (_, Value::Switch(false)) => msg!("report-no"),
        _ => typed.into(),
    }
}
