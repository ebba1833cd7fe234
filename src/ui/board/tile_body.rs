//! What a tile shows under its title.

use egui::{Align, Color32, Id, Label, Layout, RichText, ScrollArea, Ui};

use crate::analysis::board::{Headline, Picture, TargetLine};
use crate::ui::balance::verdict_badge;
use crate::ui::charts;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, picture: &Picture, chart_id: Id) {
    match picture {
        Picture::Chart(chart) => {
            charts::body(ui, cx, chart, chart_id);
        }
        Picture::Table(table) => charts::table_body(ui, cx, table, chart_id),
        Picture::Headline(headline) => show_headline(ui, cx, headline),
        Picture::Targets(lines) => {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 6.0);
                ui.spacing_mut().interact_size.y = 0.0;
                for line in lines {
                    show_target(ui, cx, line);
                }
            });
        }
        Picture::Refusal(why) => {
            ScrollArea::vertical().show(ui, |ui| {
                widgets::quoting_callout(ui, &cx.say(why), cx.palette.error);
            });
        }
    }
}

fn show_headline(ui: &mut Ui, cx: &Cx<'_>, headline: &Headline) {
    const SIZE: f32 = 28.0;

    let short = cx.say(&headline.value.short(headline.unit));
    let width = widgets::text_width(ui, &short, theme::bold(SIZE));
    let size = (SIZE * ui.available_width() / width.max(1.0)).floor();
    let figure = RichText::new(short).font(theme::bold(size.clamp(theme::SMALL_SIZE, SIZE)));
    ui.horizontal_wrapped(|ui| {
        ui.label(figure)
            .on_hover_text(cx.say(&headline.value.precise(headline.unit)));
        let (verdict, colour) = match headline.is_on_target {
            Some(true) => ("tile-on-target", cx.palette.target),
            Some(false) => ("tile-off-target", cx.palette.error),
            None => return,
        };
        // Where it does not fit beside the figure, it goes to the next line whole.
        ui.add(Label::new(RichText::new(cx.text(verdict)).small().color(colour)).extend());
    });
    if let Some(change) = &headline.change {
        small(ui, cx.say(change), cx.palette.weak_text);
    }
}

fn show_target(ui: &mut Ui, cx: &Cx<'_>, line: &TargetLine) {
    const MOST_LINES: usize = 2;

    let badge = verdict_badge(cx, &line.verdict);
    ui.horizontal_top(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.colored_label(badge.colour, badge.text);
            ui.vertical(|ui| ui.add(Label::new(&line.target.name).wrap()));
        });
    });
    let weak = cx.palette.weak_text;
    widgets::small_print(ui, cx.say(&line.verdict.detail), weak, MOST_LINES);
    if let Some(change) = &line.change {
        small(ui, cx.say(change), weak);
    }
    ui.add_space(5.0);
}

fn small(ui: &mut Ui, text: String, colour: Color32) {
    ui.add(Label::new(RichText::new(text).small().color(colour)).wrap());
}
