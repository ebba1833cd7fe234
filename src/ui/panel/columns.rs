//! Which column of a table feeds each stat, with a list to choose another.

use egui::{ComboBox, Id, Label, RichText, Ui};

use super::input_row::{GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH};
use crate::formula::Address;
use crate::model::{ColumnMap, Fallback, Input, NAME, PlacedStat, Placement, StandIn, Stat};
use crate::session::{Panel, PlacedTable, Setting};
use crate::text::{Message, msg};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// The column map of each of a panel's inputs that has a table, as the worker last read it.
pub(super) struct ColumnMaps(Vec<Option<ColumnMap>>);

impl ColumnMaps {
    pub(super) fn of(cx: &Cx<'_>, panel: &Panel) -> Self {
        let reading = cx.outcomes.readings.get(&panel.id);
        let inputs = reading
            .map(|reading| &reading.accepted)
            .filter(|inputs| inputs.model == panel.model);
        Self(
            (0..panel.settings.len())
                .map(|index| inputs?.column_map(index))
                .collect(),
        )
    }

    pub(super) fn get(&self, index: usize) -> Option<&ColumnMap> {
        let Self(maps) = self;
        maps[index].as_ref()
    }

    pub(super) fn has_stat_for(&self, input: &Input) -> bool {
        let Self(maps) = self;
        maps.iter()
            .flatten()
            .any(|map| map.stat_for_input(&input.name).is_some())
    }

    pub(super) fn stand_in(&self, input: &Input) -> Option<StandIn> {
        let Self(maps) = self;
        StandIn::of(maps.iter().flatten(), input)
    }
}

/// Whether a table's list of stats is on show. It opens by itself where there may be something to
/// choose, until the designer says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Disclosure {
    id: Id,
    pub is_open: bool,
}

impl Disclosure {
    pub(super) fn of(ui: &Ui, cx: &Cx<'_>, table: &InputRow<'_>, map: &ColumnMap) -> Self {
        let is_in_doubt = |placed: &PlacedStat| match placed.placement {
            Placement::NotFound => {
                let is_needed = placed.stat.is_main || table.is_refused(cx);
                is_needed && !map.unused.is_empty()
            }
            Placement::Doubtful(_) | Placement::Gone(_) => true,
            Placement::Column(_) | Placement::Declined => false,
        };
        let id = table.id().with("columns");
        let chosen = ui.data(|data| data.get_temp(id));
        let is_open = chosen.unwrap_or_else(|| map.stats.iter().any(is_in_doubt));
        let disclosure = Self { id, is_open };
        // It must not close under the pointer when the last doubt is settled.
        if is_open {
            disclosure.set(ui, true);
        }
        disclosure
    }

    fn set(self, ui: &Ui, is_open: bool) {
        ui.data_mut(|data| data.insert_temp(self.id, is_open));
    }

    pub(super) fn button(self, ui: &mut Ui, cx: &Cx<'_>, table: &InputRow<'_>) {
        let text = if self.is_open {
            msg!("columns-hide")
        } else {
            msg!("columns-show")
        };
        let name = msg!("labelled", label = &table.title, text = text.clone());
        let button = widgets::quiet_button(RichText::new(cx.say(&text)).small(), cx.palette.accent);
        if ui.add(button).accessible_name(cx.say(&name)).clicked() {
            self.set(ui, !self.is_open);
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    table: &InputRow<'_>,
    map: &ColumnMap,
    disclosure: Disclosure,
) {
    if disclosure.is_open {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            widgets::section(ui, cx.text("columns-title"), cx.palette.weak_text);
            disclosure.button(ui, cx, table);
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for placed in &map.stats {
                ui.horizontal(|ui| stat_row(ui, cx, table, map, placed));
            }
        });
    }

    if !map.unused.is_empty() {
        let list = Message::full_list(map.unused.iter().map(Message::from));
        let text = RichText::new(cx.say(&msg!("columns-unused", list = list)));
        ui.add(Label::new(text.small().weak()).wrap());
    }
    offer_columns_beside(ui, cx, table);
}

fn stat_row(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    table: &InputRow<'_>,
    map: &ColumnMap,
    placed: &PlacedStat,
) {
    let stat = &placed.stat;
    ui.spacing_mut().item_spacing.x = GAP;
    let label = RichText::new(format!("  {}", cx.say(&stat.label)));
    widgets::fixed_label(ui, SYMBOL_WIDTH + GAP + LABEL_WIDTH, label).on_hover_text(&stat.name);

    let shown = match &placed.placement {
        Placement::Column(column) => RichText::new(map.header(*column)),
        Placement::Doubtful(column) => RichText::new(map.header(*column)).color(cx.palette.warning),
        Placement::Gone(header) => RichText::new(header).color(cx.palette.error),
        Placement::NotFound if stat.is_main => {
            RichText::new(cx.say(&fallback(stat))).color(cx.palette.warning)
        }
        Placement::NotFound | Placement::Declined => RichText::new(cx.say(&fallback(stat))).weak(),
    };
    let list = ComboBox::from_id_salt((table.id(), &stat.name))
        .selected_text(shown)
        .width(ui.available_width() - PICKER_WIDTH - GAP)
        .height(320.0)
        .truncate()
        .show_ui(ui, |ui| choices(ui, cx, table, map, placed));
    list.response
        .accessible_name(cx.say(&msg!("columns-of", stat = stat.label.clone())));
}

fn fallback(stat: &Stat) -> Message {
    match &stat.fallback {
        Fallback::Inputs(_) => msg!("columns-from-input"),
        Fallback::Value(value) => {
            let value = match (stat.number, value.number()) {
                (Some(number), Some(value)) => number.unit.typed(value),
                _ => value.typed(),
            };
            msg!("columns-from-default", value = value)
        }
        Fallback::Nothing => msg!("columns-from-nothing"),
    }
}

fn choices(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    table: &InputRow<'_>,
    map: &ColumnMap,
    placed: &PlacedStat,
) {
    let stat = &placed.stat.name;
    let language = cx.language;
    let mut offer = |ui: &mut Ui, text: RichText, is_chosen: bool, header: Option<&str>| {
        if ui.selectable_label(is_chosen, text).clicked() {
            cx.edit(|session| {
                session.edit_panel(table.panel.id, |panel| {
                    panel.choose_column(table.index, stat, header)
                });
            });
        }
    };

    if stat != NAME {
        let is_declined = placed.placement == Placement::Declined;
        let text = RichText::new(language.text("columns-none")).weak();
        offer(ui, text, is_declined, Some(""));
    }
    if map.finder.chosen(stat).is_some() {
        // It is offered only while the designer has chosen otherwise.
        let is_chosen = false;
        let text = RichText::new(language.text("columns-automatic")).weak();
        offer(ui, text, is_chosen, None);
    }
    for (column, header) in map.finder.table.headers.iter().enumerate() {
        if !header.is_empty() {
            let is_chosen = placed.placement.column() == Some(column);
            offer(ui, header.into(), is_chosen, Some(header));
        }
    }
}

/// A column that is added beside the table's range is not in it, which is easily missed.
fn offer_columns_beside(ui: &mut Ui, cx: &mut Cx<'_>, table: &InputRow<'_>) {
    let Some(PlacedTable { sheet, head, area }) = cx.session.input_table(table.panel, table.index)
    else {
        return;
    };
    let mut area = area.union(head.area);
    let has_header = |column: &u32| {
        !sheet
            .cells
            .get(Address::new(area.first.row, *column))
            .is_empty()
    };
    let Some(last) = (area.last.column + 1..).take_while(has_header).last() else {
        return;
    };
    let text = RichText::new(cx.text("columns-take-in")).small();
    if ui
        .add(widgets::quiet_button(text, cx.palette.accent))
        .clicked()
    {
        area.last.column = last;
        let range = sheet.formula_for(area);
        table.replace(cx, Setting::Formula(range.into()));
    }
}
