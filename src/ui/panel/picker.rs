//! The list beside an input from which named amounts are picked.

use egui::{Popup, PopupCloseBehavior, Ui};

use super::input_row::InputRow;
use crate::model::{Input, Pick, Picker};
use crate::session::Setting;
use crate::text::{Message, msg};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

fn with_amount(input: &Input, pick: &Pick) -> Message {
    let amount = input
        .as_number()
        .map(|number| number.unit.typed(pick.amount))
        .unwrap_or_default();
    msg!("pick-amount", name = pick.title(), amount = amount)
}

/// "Hills 50% + Fortified 25%".
pub(super) fn breakdown(input: &Input, picker: &Picker, picked: &[String]) -> Message {
    let parts = picker
        .picks()
        .filter(|pick| picked.iter().any(|name| name == pick.name));
    let worded = |pick: &Pick| {
        if picker.groups.len() == 1 {
            pick.title()
        } else {
            with_amount(input, pick)
        }
    };
    parts
        .map(worded)
        .reduce(|first, second| msg!("pick-plus", first = first, second = second))
        .unwrap_or_default()
}

pub(super) fn button(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, picker: &Picker) {
    let name = cx.say(&msg!("labelled", label = &row.title, text = picker.title()));
    let button = widgets::drop_button(ui, cx.palette, name);
    let picked = if let Setting::Picked(picked) = row.setting() {
        picked.as_slice()
    } else {
        &[]
    };
    let closes = if picker.groups.len() == 1 {
        PopupCloseBehavior::CloseOnClick
    } else {
        PopupCloseBehavior::CloseOnClickOutside
    };
    Popup::menu(&button).close_behavior(closes).show(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        widgets::tall_list(ui).show(ui, |ui| {
            for (index, group) in picker.groups.iter().enumerate() {
                if index > 0 && group.len().max(picker.groups[index - 1].len()) > 1 {
                    ui.separator();
                }
                for pick in *group {
                    let mut is_picked = picked.iter().any(|name| name == pick.name);
                    let check =
                        egui::Checkbox::new(&mut is_picked, cx.say(&with_amount(row.input, pick)));
                    if ui
                        .add_enabled(pick.is_allowed_beside(picked), check)
                        .clicked()
                    {
                        let picked = picker.toggled(picked, pick);
                        cx.view.of(row.panel).varied = Some(row.index);
                        cx.edit(|session| {
                            session.edit_panel(row.panel.id, |panel| panel.pick(row.index, &picked))
                        });
                    }
                }
            }
        });
    });
}
