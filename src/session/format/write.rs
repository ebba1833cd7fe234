//! Writes a session as the text of its file.

use std::sync::Arc;

use super::VERSION;
use super::board::write_board;
use super::workbook::write_workbook;
use super::write_sheet::{content_text, write_names, write_sheet};
use super::writer::{Writer, inline_list, quoted};
use crate::grid::Content;
use crate::rules::Rules;
use crate::session::{Adjustable, Panel, Session, Setting, Target};
use crate::text::number;

impl Session {
    /// The text of its file. The same session always gives the same text.
    pub fn to_ron(&self) -> String {
        let mut writer = Writer::default();
        writer.block("Oddsmith(", ")", |writer| write_session(writer, self));
        writer.into_text()
    }
}

fn write_session(writer: &mut Writer, session: &Session) {
    writer.field("version", &VERSION.to_string());
    writer.list("rules", &session.rules, write_rules);
    writer.list("panels", &session.panels, |writer, panel| {
        write_panel(writer, panel, session)
    });
    writer.list("boards", &session.boards, |writer, board| {
        write_board(writer, board, session)
    });
    writer.list("targets", &session.targets, write_target);
    writer.list("adjustable", &session.adjustables, write_adjustable);
    writer.list("sliders", &session.sliders, |writer, cell| {
        writer.line(&format!("{},", quoted(cell)));
    });
    write_names(writer, &session.names);
    writer.list(
        "sheets",
        session.sheets.iter().map(Arc::as_ref),
        write_sheet,
    );
    writer.list("workbooks", &session.workbooks, |writer, workbook| {
        write_workbook(writer, workbook, session);
    });
    if let Some(baseline) = &session.baseline {
        writer.block("baseline: (", "),", |writer| {
            writer.text_field("name", &baseline.name);
            writer.block("session: (", "),", |writer| {
                write_session(writer, &baseline.session)
            });
        });
    }
}

fn write_rules(writer: &mut Writer, rules: &Rules) {
    writer.block("(", "),", |writer| {
        writer.field("name", &quoted(rules.name()));
        writer.list("lines", rules.text().split('\n'), |writer, line| {
            writer.line(&format!("{},", quoted(line)));
        });
        if rules.mistake().is_some() && !rules.parameters().is_empty() {
            let names = rules.parameters().iter().map(|name| quoted(name));
            writer.field("last_inputs", &inline_list(names));
        }
    });
}

fn write_panel(writer: &mut Writer, panel: &Panel, session: &Session) {
    let settings = saved_settings(panel, session).into_iter();
    let inputs = settings.map(|(name, setting)| (name.clone(), setting_text(setting)));

    writer.block("(", "),", |writer| {
        writer.field("name", &quoted(&panel.name));
        writer.field("model", &quoted(panel.model.name()));
        writer.text_field("note", &panel.note);
        writer.map("inputs", inputs);
        writer.maps("columns", &panel.columns);
    });
}

/// Defaults are written too, so that editing an input changes just one line of a diff.
fn saved_settings<'a>(panel: &'a Panel, session: &Session) -> Vec<(&'a String, &'a Setting)> {
    let is_waiting = |name: &str| session.awaits_mended_rules(&panel.model, name);
    let mut saved = Vec::new();
    for (input, setting) in panel.model.inputs().iter().zip(&panel.settings) {
        if !input.is_saved_only_if_set || *setting != Setting::Value(input.default()) {
            saved.push((&input.name, setting));
        }
    }
    saved.extend(
        panel
            .orphaned_settings
            .iter()
            .filter(|(name, _)| is_waiting(name)),
    );

    // Rules that are opened with a mistake declare no inputs, so these go in an order that needs
    // none.
    let own_rules = session.rules_named(panel.model.name());
    let parameters = own_rules.map_or(&[][..], Rules::parameters);
    saved.sort_by_key(|(name, _)| {
        let position = parameters.iter().position(|parameter| parameter == *name);
        is_waiting(name).then_some((position.unwrap_or(usize::MAX), *name))
    });
    saved
}

fn setting_text(setting: &Setting) -> String {
    match setting {
        Setting::Value(value) => content_text(&Content::Constant(value.into())),
        Setting::Picked(names) => inline_list(names.iter().map(|name| quoted(name))),
        Setting::Formula(text) => quoted(text),
        Setting::Roster(pick) => {
            let sheet = quoted(&pick.sheet);
            let row = quoted(&pick.row);
            let column = quoted(&pick.column);
            format!("(sheet: {sheet}, row: {row}, column: {column})")
        }
    }
}

fn write_target(writer: &mut Writer, target: &Target) {
    let mut fields = format!("name: {}, of: {}", quoted(&target.name), quoted(&target.of));
    if let Some(least) = target.least {
        fields += &format!(", least: {}", number::shortest(least));
    }
    if let Some(most) = target.most {
        fields += &format!(", most: {}", number::shortest(most));
    }
    writer.line(&format!("({fields}),"));
}

fn write_adjustable(writer: &mut Writer, adjustable: &Adjustable) {
    let of = quoted(&adjustable.of);
    let least = number::shortest(adjustable.least);
    let most = number::shortest(adjustable.most);
    let step = number::shortest(adjustable.step);
    writer.line(&format!(
        "(of: {of}, least: {least}, most: {most}, step: {step}),"
    ));
}
