//! The list beside an input from which named amounts are picked.

use egui::{Checkbox, Popup, PopupCloseBehavior, Ui};

use super::input_row::InputRow;
use crate::model::{Input, Pick, Picker};
use crate::session::Setting;
use crate::text::{Message, msg};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

pub(super) fn button(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, picker: &Picker) {
    let name = cx.say(&msg!("labelled", label = &row.title, text = picker.title()));
    let button = widgets::drop_button(ui, cx.palette, name);
    let closes = if takes_one_pick(picker) {
        PopupCloseBehavior::CloseOnClick
    } else {
        PopupCloseBehavior::CloseOnClickOutside
    };
    Popup::menu(&button).close_behavior(closes).show(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        widgets::tall_list(ui).show(ui, |ui| list(ui, cx, row, picker));
    });
}

fn takes_one_pick(picker: &Picker) -> bool {
    picker.groups.len() == 1
}

fn list(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, picker: &Picker) {
    for (index, group) in picker.groups.iter().enumerate() {
        // A line sets off each group of rivals. Lone picks stand together.
        if index > 0 && (group.len() > 1 || picker.groups[index - 1].len() > 1) {
            ui.separator();
        }
        for pick in *group {
            item(ui, cx, row, picker, pick);
        }
    }
}

fn item(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, picker: &Picker, pick: &Pick) {
    let picked = match row.setting() {
        Setting::Picked(picked) => picked.as_slice(),
        _ => &[],
    };
    let mut is_picked = is_among(pick, picked);
    let checkbox = Checkbox::new(&mut is_picked, cx.say(&with_amount(row.input, pick)));
    if ui
        .add_enabled(pick.is_allowed_beside(picked), checkbox)
        .clicked()
    {
        if row.computed_by.is_some() {
            return cx.complain(msg!("variable-is-computed", name = &row.title));
        }
        let picked = picker.toggled(picked, pick);
        row.touch(cx);
        cx.edit(|session| {
            session.edit_panel(row.panel.id, |panel| panel.pick(row.index, &picked));
        });
    }
}

/// Such as "Hills 50% + Fortified 25%".
pub(super) fn breakdown(input: &Input, picker: &Picker, picked: &[String]) -> Message {
    // The amount of a lone pick is the input's value, which is in view already.
    let worded = |pick: &Pick| {
        if takes_one_pick(picker) {
            pick.title()
        } else {
            with_amount(input, pick)
        }
    };
    picker
        .picks()
        .filter(|pick| is_among(pick, picked))
        .map(worded)
        .reduce(|first, second| msg!("pick-plus", first = first, second = second))
        .unwrap_or_default()
}

fn is_among(pick: &Pick, picked: &[String]) -> bool {
    picked.iter().any(|name| name == pick.name)
}

fn with_amount(input: &Input, pick: &Pick) -> Message {
    let amount = match input.as_number() {
        Some(number) => number.unit.typed(pick.amount),
        None => String::new(),
    };
    msg!("pick-amount", name = pick.title(), amount = amount)
}
