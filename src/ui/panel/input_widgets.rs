//! Draws one input: its label, the widget for its kind, and a line on where its value comes from.

use egui::{Align, ComboBox, Label, Response, RichText, Sense, Stroke, StrokeKind, Ui};

use super::input_row::{GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH, as_formula};
use super::{link, picker, table_rows};
use crate::model::{Choice, InputKind, Value};
use crate::session::Setting;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

impl InputRow<'_> {
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let has_symbols = self
                .panel
                .model
                .inputs()
                .iter()
                .any(|input| !input.symbol.is_empty());
            if has_symbols {
                widgets::fixed_label(
                    ui,
                    SYMBOL_WIDTH,
                    RichText::new(self.input.symbol).small().weak(),
                );
            }
            let label = widgets::fixed_label(
                ui,
                LABEL_WIDTH + if has_symbols { 0.0 } else { SYMBOL_WIDTH + GAP },
                RichText::new(cx.say(&self.input.label)),
            );
            let label = label
                .interact(Sense::CLICK)
                .on_hover_ui(|ui| _ = ui.label(cx.say(&self.help())));
            label.context_menu(|ui| link::menu(ui, cx, self));
            let width = ui.available_width() - PICKER_WIDTH - GAP;
            match &self.input.kind {
                InputKind::Number(number) => self.number(ui, cx, number, width),
                InputKind::Switch => self.switch(ui, cx),
                InputKind::Text | InputKind::Dice { .. } | InputKind::Table(_) => {
                    self.text_box(ui, cx, width)
                }
                InputKind::RowOf { table } => self.row_choice(ui, cx, table, width),
                InputKind::Choice(choices) => self.choice(ui, cx, choices, width),
            }
            if let Some(picker) = self.input.picker {
                picker::button(ui, cx, self, picker);
            }
        });
        if self.is_refused(cx) {
            let stroke = Stroke::new(1.0, cx.palette.error);
            ui.painter().rect_stroke(
                row.response.rect.expand2([0.0, 2.0].into()),
                theme::RADIUS,
                stroke,
                StrokeKind::Inside,
            );
        }
        if let Some(table) = self.input.as_table() {
            return table_rows::show(ui, cx, self, table);
        }
        let source = match (self.setting(), self.input.picker) {
            (Setting::Picked(picked), Some(picker)) => {
                return drop(footnote(
                    ui,
                    RichText::new(cx.say(&picker::breakdown(self.input, picker, picked))).weak(),
                ));
            }
            (Setting::Formula(text), _) => text.to_string(),
            (Setting::Roster(pick), _) => format!("{} · {}", pick.row, pick.column),
            _ => return,
        };
        let source =
            footnote(ui, RichText::new(source).color(cx.palette.linked)).interact(Sense::click());
        egui::Popup::menu(&source.on_hover_cursor(egui::CursorIcon::PointingHand))
            .show(|ui| link::menu(ui, cx, self));
    }

    fn is_refused(&self, cx: &Cx<'_>) -> bool {
        let detail = cx
            .outcomes
            .detail
            .as_ref()
            .filter(|detail| detail.panel == self.panel.id);
        detail
            .and_then(|detail| detail.outcome.as_ref().err())
            .is_some_and(|refusal| refusal.input.as_ref() == Some(&self.input.name))
    }

    fn text_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let shows_formula =
            self.input.as_table().is_some() || ui.memory(|memory| memory.has_focus(self.id()));
        let formula = if self.input.as_table().is_some() {
            as_formula(cx.session, self.setting())
        } else {
            self.computed_by.clone()
        };
        let text = formula
            .filter(|_| shows_formula)
            .unwrap_or_else(|| self.value.as_ref().map(Value::typed).unwrap_or_default());
        let (response, typed) = widgets::Field {
            fill: self.link_fill(cx),
            ..widgets::Field::new(self.id(), &self.title, &text, width)
        }
        .show(ui);
        response.context_menu(|ui| link::menu(ui, cx, self));
        response.on_hover_ui(|ui| _ = ui.label(cx.say(&self.help())));
        match typed {
            Some(typed) if self.input.as_table().is_some() && !typed.trim().is_empty() => self
                .enter(
                    cx,
                    &format!("={}", typed.trim().trim_start_matches(['=', '＝'])),
                    |_| Value::Unset,
                ),
            Some(typed) => self.enter(cx, &typed, |typed| {
                if typed.is_empty() {
                    Value::Unset
                } else {
                    Value::Text(typed.into())
                }
            }),
            None => {}
        }
    }

    fn row_choice(&self, ui: &mut Ui, cx: &mut Cx<'_>, table: &str, width: f32) {
        let inputs = cx
            .outcomes
            .readings
            .get(&self.panel.id)
            .and_then(|reading| reading.inputs.as_ref().ok());
        let chosen = self.value.as_ref().map(Value::typed).unwrap_or_default();
        let list = ComboBox::from_id_salt(self.id()).selected_text(if chosen.is_empty() {
            cx.text("row-automatic")
        } else {
            chosen.clone()
        });
        let list = list.width(width).truncate().show_ui(ui, |ui| {
            for row in inputs
                .and_then(|inputs| inputs.rows(table).ok())
                .iter()
                .flat_map(|rows| rows.iter())
            {
                if ui.selectable_label(row.name == chosen, &row.name).clicked() {
                    self.set(cx, Value::Text(row.name.as_str().into()), None);
                }
            }
        });
        list.response.accessible_name(&self.title);
    }

    fn switch(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut is_on = self.value == Some(Value::Switch(true));
        if ui
            .add_enabled(
                self.computed_by.is_none(),
                egui::Checkbox::without_text(&mut is_on),
            )
            .accessible_name(&self.title)
            .changed()
        {
            self.set(cx, Value::Switch(is_on), None);
        }
    }

    fn choice(&self, ui: &mut Ui, cx: &mut Cx<'_>, choices: &[Choice], width: f32) {
        let chosen = self.value.as_ref().map(Value::typed).unwrap_or_default();
        let shown = if let Some(choice) = choices.iter().find(|choice| choice.name == chosen) {
            cx.say(&choice.title)
        } else {
            chosen.clone()
        };
        let list = ComboBox::from_id_salt(self.id())
            .selected_text(shown)
            .width(width)
            .truncate()
            .show_ui(ui, |ui| {
                for choice in choices {
                    if ui
                        .selectable_label(choice.name == chosen, cx.say(&choice.title))
                        .clicked()
                    {
                        self.set(cx, Value::text(&choice.name), None);
                    }
                }
            });
        list.response.accessible_name(&self.title);
    }
}

fn footnote(ui: &mut Ui, text: RichText) -> Response {
    ui.add_space(-5.0);
    let size = [ui.available_width() - PICKER_WIDTH - GAP, 0.0].into();
    ui.allocate_ui_with_layout(size, egui::Layout::top_down(Align::Max), |ui| {
        ui.add(Label::new(text.small()).wrap())
    })
    .inner
}
