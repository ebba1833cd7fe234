//! The cards that give an answer's main results, each with a title, a figure and a caption.

use egui::{Align, FontId, Frame, Label, Layout, Margin, RichText, Stroke, Ui};

use crate::analysis::change_between;
use crate::chart::Datum;
use crate::model::{Answer, DeclaredResult, Role};
use crate::text::{Message, msg};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

const LEAST_FIGURE_SIZE: f32 = 12.0;
const LEAST_TITLE_SIZE: f32 = 10.5;
/// A narrow card's margins and outline.
const NARROW_EDGES: f32 = 14.0;
/// From this width on a card has wider margins.
const WIDE_CARD: f32 = 150.0;
const WIDE_EDGES: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, answer: &Answer) {
    let cards: Vec<_> = answer
        .declared_results()
        .filter(|(result, _)| result.role == Role::Card)
        .collect();
    let per_row = cards_per_row(ui, cx, answer, &cards);
    for row in cards.chunks(per_row) {
        ui.columns(per_row, |columns| {
            for (ui, (result, figure)) in columns.iter_mut().zip(row) {
                outline(ui, cx).show(ui, |ui| contents(ui, cx, answer, result, figure));
            }
        });
    }
}

/// All of them, unless that would cut a title or a figure short.
fn cards_per_row(
    ui: &Ui,
    cx: &Cx<'_>,
    answer: &Answer,
    cards: &[(&DeclaredResult, &Datum)],
) -> usize {
    let mut widest: f32 = 0.0;
    for (result, figure) in cards {
        let title = cx.say(&answer.title(&result.name));
        let short = cx.say(&figure.short(result.unit));
        let title_width = widgets::text_width(ui, &title, FontId::proportional(LEAST_TITLE_SIZE));
        let figure_width = widgets::text_width(ui, &short, theme::bold(LEAST_FIGURE_SIZE));
        widest = widest.max(title_width).max(figure_width);
    }
    let is_narrow = widest + WIDE_EDGES < WIDE_CARD;
    let card_width = widest + if is_narrow { NARROW_EDGES } else { WIDE_EDGES } + 1.0;
    let gap = ui.spacing().item_spacing.x;
    let most_in_a_row = ((ui.available_width() + gap) / (card_width + gap)) as usize;

    let count = cards.len().max(1);
    let rows = count.div_ceil(most_in_a_row.max(1));
    count.div_ceil(rows)
}

fn outline(ui: &Ui, cx: &Cx<'_>) -> Frame {
    let is_narrow = ui.available_width() < WIDE_CARD;
    let side_margin = if is_narrow { 6 } else { 11 };
    Frame::new()
        .stroke(Stroke::new(1.0, cx.palette.faint_line))
        .corner_radius(7)
        .inner_margin(Margin::symmetric(side_margin, 6))
}

fn contents(ui: &mut Ui, cx: &Cx<'_>, answer: &Answer, result: &DeclaredResult, figure: &Datum) {
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 1.0;

    let title = cx.say(&answer.title(&result.name));
    let title_size = size_that_fits(ui, &title, theme::body_font()).max(LEAST_TITLE_SIZE);
    let title = RichText::new(title)
        .size(title_size)
        .line_height(Some(16.0))
        .weak();

    let short = cx.say(&figure.short(result.unit));
    let short_size = size_that_fits(ui, &short, theme::bold(22.0)).max(LEAST_FIGURE_SIZE);
    let short = RichText::new(short)
        .font(theme::bold(short_size))
        .line_height(Some(27.0));
    let precise = cx.say(&figure.precise(result.unit));

    let caption = RichText::new(caption(cx, answer, result, figure))
        .small()
        .weak();
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.add(Label::new(title).truncate());
        ui.add(Label::new(short).truncate()).on_hover_text(precise);
        ui.add(Label::new(caption).wrap());
    });
}

/// The size of the font, or a smaller one at which the text fits the card. Sizes go in half points,
/// since each new one adds its letters to the fonts' texture.
fn size_that_fits(ui: &Ui, text: &str, font: FontId) -> f32 {
    let largest = font.size;
    let share = (ui.available_width() - 2.0) / widgets::text_width(ui, text, font).max(1.0);
    ((largest * share * 2.0).floor() / 2.0).min(largest)
}

fn caption(cx: &Cx<'_>, answer: &Answer, result: &DeclaredResult, figure: &Datum) -> String {
    if let Some(difference) = difference(cx, result, figure) {
        cx.say(&difference)
    } else if let Datum::Undefined(why) = figure {
        cx.say(why)
    } else if let Some(caption) = answer.caption(&result.name) {
        cx.say(caption)
    } else {
        // A blank line keeps this card as tall as its neighbours.
        " ".to_owned()
    }
}

/// How far the figure lies from the baseline's, or from that of the panel drawn over this one.
fn difference(cx: &Cx<'_>, result: &DeclaredResult, figure: &Datum) -> Option<Message> {
    let other = cx.outcomes.detail.as_ref()?.overlaid.as_ref()?;
    let old = other.answer.result(&result.name)?;
    let change = change_between(old, figure.number()?, result.unit)?;
    Some(msg!(
        "card-change",
        change = change,
        name = other.name.clone()
    ))
}
