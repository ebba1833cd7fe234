//! Completion and argument hints for the formula being typed.

use egui::text::LayoutJob;
use egui::{Align2, Area, FontId, Frame, Key, LayerId, Order, RichText, Sense, TextFormat, Ui};

use crate::evaluate::{function_names, model_function};
use crate::formula::{self, Call, TokenKind};
use crate::models::ModelFunction;
use crate::session::Session;
use crate::text::{Message, msg};
use crate::ui::kit::theme;
use crate::ui::state::{Cx, Editing};

const MOST_OFFERED: usize = 10;

pub(super) fn layer() -> LayerId {
    LayerId::new(Order::Foreground, egui::Id::unique("formula hints"))
}

/// The names that a quoted argument of this call can take.
fn quoted_names(session: &Session, before: &str, call: Call<'_>) -> Vec<String> {
    if let Some(ModelFunction { model, .. }) = model_function(&session.catalog, call.function) {
        return model
            .more_inputs()
            .iter()
            .map(|input| input.name.to_owned())
            .collect();
    }
    let texts: Vec<String> = formula::tokens(before)
        .filter_map(|token| {
            if let TokenKind::Text(text) = token.kind {
                Some(text)
            } else {
                None
            }
        })
        .collect();
    let panel = texts
        .iter()
        .nth_back(1)
        .and_then(|name| session.panel_named(name));
    match (
        call.function.eq_ignore_ascii_case("PANEL"),
        call.argument,
        panel,
    ) {
        (true, 0, _) => session
            .panels
            .iter()
            .map(|panel| panel.name.clone())
            .collect(),
        (true, 1, Some(panel)) => panel
            .model
            .results()
            .iter()
            .map(|output| output.name.to_owned())
            .collect(),
        _ => Vec::new(),
    }
}

/// Where the word at the caret starts, and what it could become.
fn completions(session: &Session, editing: &Editing) -> Option<(usize, Vec<String>)> {
    let before = Some(editing.before_caret()).filter(|_| editing.is_formula())?;
    let token = formula::tokens(before).last()?;
    let offers: Vec<String> = match token.kind {
        TokenKind::Name => {
            let names = session.names.iter().map(|(name, _)| name.clone());
            names
                .chain(
                    function_names(&session.catalog)
                        .iter()
                        .map(|name| format!("{name}(")),
                )
                .collect()
        }
        TokenKind::Text(_) if token.text.matches('"').count() == 1 => {
            quoted_names(session, before, formula::call_at(before)?)
                .iter()
                .map(|name| formula::quoted(name))
                .collect()
        }
        _ => return None,
    };
    let typed = token.text.to_lowercase();
    let mut offers: Vec<_> = offers
        .into_iter()
        .filter(|offer| offer.to_lowercase().starts_with(&typed) && offer.len() > typed.len())
        .collect();
    offers.sort_by_key(String::len);
    offers.truncate(MOST_OFFERED);
    (!offers.is_empty()).then_some((token.start, offers))
}

/// Up and Down go through the completions and Tab takes one, while there are any.
pub(super) fn takes_key(cx: &mut Cx<'_>, key: Key) -> bool {
    let Some(editing) = &mut cx.view.sheet.editing else {
        return false;
    };
    let Some((start, offers)) = completions(cx.session, editing) else {
        return false;
    };
    match key {
        Key::ArrowDown => editing.choice = (editing.choice + 1) % offers.len(),
        Key::ArrowUp => editing.choice = (editing.choice + offers.len() - 1) % offers.len(),
        Key::Tab => editing.replace(
            start..editing.before_caret().len(),
            &offers[editing.choice % offers.len()],
        ),
        _ => return false,
    }
    true
}

fn about(session: &Session, function: &str) -> Option<Message> {
    let ModelFunction { model, result } = model_function(&session.catalog, function)?;
    Some(msg!(
        "labelled",
        label = model.title(),
        text = result.title.clone()
    ))
}

/// The function's arguments, with the one at the caret in bold, and a line more for a model.
fn hint(cx: &Cx<'_>, call: Call<'_>) -> Option<(LayoutJob, Option<Message>)> {
    let name = call.function.to_uppercase();
    let (arguments, more): (Vec<String>, _) = match model_function(&cx.session.catalog, &name) {
        Some(ModelFunction { model, .. }) => {
            let main = model.main_inputs();
            let named = model.more_inputs();
            let more = msg!(
                "arguments-named",
                names = named
                    .iter()
                    .map(|input| input.name.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            );
            (
                main.iter()
                    .map(|input| input.name.to_owned())
                    .chain([cx.text("arguments-more")])
                    .collect(),
                Some(more),
            )
        }
        None => (
            cx.say(&Message::if_known(format!("arguments-{name}"))?)
                .split(", ")
                .map(str::to_owned)
                .collect(),
            None,
        ),
    };
    let mut job = LayoutJob::default();
    let mut add = |text: &str, is_bold: bool| {
        let font = if is_bold {
            theme::bold(12.0)
        } else {
            FontId::proportional(12.0)
        };
        job.append(
            text,
            0.0,
            TextFormat::simple(
                font,
                if is_bold {
                    cx.palette.accent
                } else {
                    cx.palette.text
                },
            ),
        );
    };
    add(&format!("{name}("), false);
    for (index, argument) in arguments.iter().enumerate() {
        add(argument, index == call.argument.min(arguments.len() - 1));
        add(
            if index + 1 < arguments.len() {
                ", "
            } else {
                ")"
            },
            false,
        );
    }
    Some((job, more))
}

pub(super) fn show(ui: &Ui, cx: &mut Cx<'_>) {
    let Some(editing) = cx
        .view
        .sheet
        .editing
        .as_ref()
        .filter(|editing| editing.is_formula() && editing.rect.is_positive())
    else {
        return;
    };
    let (offers, choice) = (completions(cx.session, editing), editing.choice);
    let hint = formula::call_at(editing.before_caret()).and_then(|call| hint(cx, call));
    if offers.is_none() && hint.is_none() {
        return;
    }
    // A hint goes over the formula bar and lets clicks through, since the cells near the caret are those to point at.
    let bar = cx
        .view
        .sheet
        .rect
        .filter(|rect| offers.is_none() && rect.top() > 90.0);
    let (pivot, corner) = match bar {
        Some(sheets) => (
            Align2::LEFT_BOTTOM,
            sheets.left_top() + egui::vec2(110.0, -2.0),
        ),
        None if editing.rect.bottom() + 260.0 > ui.ctx().content_rect().bottom() => {
            (Align2::LEFT_BOTTOM, editing.rect.left_top())
        }
        None => (Align2::LEFT_TOP, editing.rect.left_bottom()),
    };
    let mut taken = None;
    Area::new(layer().id)
        .order(layer().order)
        .pivot(pivot)
        .fixed_pos(corner)
        .interactable(offers.is_some())
        .show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_max_width(560.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, offer) in offers.iter().flat_map(|(_, offers)| offers).enumerate() {
                    let about = about(cx.session, offer.trim_end_matches('('))
                        .map(|about| cx.say(&about))
                        .unwrap_or_default();
                    let button = egui::Button::selectable(
                        index == choice,
                        (offer.as_str(), RichText::new(about).small().weak()),
                    );
                    if ui.add(button.sense(Sense::CLICK)).clicked() {
                        taken = Some(offer.clone());
                    }
                }
                if let Some((signature, more)) = hint.filter(|_| offers.is_none()) {
                    ui.label(signature);
                    more.map(|more| ui.label(RichText::new(cx.say(&more)).small().weak()));
                }
            });
        });
    if let (Some(editing), Some((start, _)), Some(offer)) =
        (&mut cx.view.sheet.editing, offers, taken)
    {
        editing.replace(start..editing.before_caret().len(), &offer);
    }
}
