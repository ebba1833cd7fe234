//! Draws one input: its label, the widget for its kind, and a line on where its value comes from.

use egui::{
    Align, Checkbox, ComboBox, CursorIcon, Label, Layout, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, vec2,
};

use super::columns::{self, ColumnMaps, Disclosure};
use super::input_row::{
    GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH, as_formula, with_equals_sign,
};
use super::number_input::width_for;
use super::slider::needs_own_line;
use super::{force, link, picker, table_rows, table_source};
use crate::model::{Choice, ColumnMap, InputKind, List, StandIn, TableKind, Value};
use crate::session::Setting;
use crate::text::msg;
use crate::ui::kit::{Field, popups, theme, widgets};
use crate::ui::state::Cx;

impl InputRow<'_> {
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>, maps: &ColumnMaps, label_width: f32) {
        // The choice of a group is drawn with its table, over the rows that it picks.
        if !matches!(self.input.kind, InputKind::RowOf { is_group: true, .. }) {
            self.show_here(ui, cx, maps, label_width);
        }
    }

    fn show_here(&self, ui: &mut Ui, cx: &mut Cx<'_>, maps: &ColumnMaps, label_width: f32) {
        self.take_pointed_cells(cx);
        let stand_in = maps.stand_in(self.input);
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            // A value that is refused must stay within reach, overridden or not.
            if let Some(StandIn::Overridden(header)) = &stand_in
                && !self.is_refused(cx)
            {
                ui.disable();
                self.label(ui, cx, label_width);
                let text = cx.say(&msg!("columns-overridden", header = header));
                ui.add(Label::new(RichText::new(text).small()).truncate());
                return;
            }
            if let Some(number) = self.input.as_number().filter(|_| needs_own_line(ui, cx)) {
                ui.vertical(|ui| self.number_over_slider(ui, cx, number));
                return;
            }
            if self.is_long_text(ui, label_width) {
                ui.vertical(|ui| self.label_over_widget(ui, cx));
                return;
            }
            self.label(ui, cx, label_width);
            self.widget(ui, cx);
            if let Some(picker) = self.input.picker {
                picker::button(ui, cx, self, picker);
            }
            if let Some(kind) = self.input.as_table() {
                table_source::button(ui, cx, self, kind);
            }
        });
        if self.is_refused(cx) {
            outline_in_red(ui, cx, row.response.rect);
        }

        match (self.input.as_table(), stand_in) {
            (Some(kind), _) => {
                if let Some(chooser) = self.group_chooser(cx, kind, maps) {
                    chooser.show_here(ui, cx, maps, label_width);
                }
                self.table(ui, cx, kind, maps.get(self.index));
            }
            (None, Some(StandIn::Overridden(_))) => {}
            (None, Some(StandIn::ForBlanks(header))) => {
                self.source_line(ui, cx);
                let text = cx.say(&msg!("columns-for-blanks", header = header));
                footnote(ui, RichText::new(text).weak());
            }
            (None, _) => self.source_line(ui, cx),
        }
    }

    /// The input that chooses a group of this table's rows, if the table has groups or it is set.
    fn group_chooser(
        &self,
        cx: &Cx<'_>,
        kind: &TableKind,
        maps: &ColumnMaps,
    ) -> Option<InputRow<'_>> {
        let column = kind.grouping?.column;
        let mut inputs = self.panel.model.inputs().iter();
        let index = inputs.position(|input| input.is_group_of(&self.input.name))?;
        let chooser = InputRow::new(cx, self.panel, index);

        let has_groups = maps
            .get(self.index)
            .is_some_and(|map| map.column_of(column).is_some());
        (has_groups || *chooser.setting() != Setting::Value(Value::Unset)).then_some(chooser)
    }

    /// Whether it is a list or dice that would be cut short beside its label.
    fn is_long_text(&self, ui: &Ui, label_width: f32) -> bool {
        let label_width = label_width.max(LABEL_WIDTH + SYMBOL_WIDTH + GAP);
        let room = ui.available_width() - label_width - PICKER_WIDTH - 2.0 * GAP;
        let is_text = matches!(self.input.kind, InputKind::List(_) | InputKind::Dice { .. });
        is_text && width_for(ui, &self.shown_text()) > room
    }

    fn label_over_widget(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| self.label_in(ui, cx, ui.available_width()));
        self.widget(ui, cx);
    }

    fn shown_text(&self) -> String {
        let typed = self.typed_value();
        if let InputKind::List(shape) = self.input.kind
            && let Ok(list) = List::parse(&typed)
        {
            return list.typed_as(shape.entries);
        }
        typed
    }

    fn table(&self, ui: &mut Ui, cx: &mut Cx<'_>, kind: &TableKind, map: Option<&ColumnMap>) {
        let is_unset = *self.setting() == Setting::Value(Value::Unset);
        // A formula's rows have no cells to add to.
        let has_cells = || cx.session.input_table(self.panel, self.index).is_some();
        if kind.fights_with.is_some() && (is_unset || has_cells()) {
            force::add_button(ui, cx, self, kind);
        }
        if is_unset {
            if !force::must_be_picked(cx, self) {
                table_source::offer(ui, cx, self, kind);
            }
        } else if let Some(map) = map {
            let disclosure = Disclosure::of(ui, cx, self, map);
            columns::show(ui, cx, self, map, disclosure);
            table_rows::show(ui, cx, self, kind, map, disclosure);
        }
    }

    /// Our own labels also take the room for a symbol where no input of the model has one. A switch
    /// leaves its label as much as that needs.
    fn label(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let symbol_width = SYMBOL_WIDTH + GAP;
        let mut width = if self.has_symbols() {
            width + symbol_width
        } else if self.panel.model.is_built_in() {
            width.max(LABEL_WIDTH + symbol_width)
        } else {
            width
        };
        if matches!(self.input.kind, InputKind::Switch) {
            let needed = widgets::text_width(ui, &cx.say(&self.input.label), theme::body_font());
            let most = ui.available_width() - 2.0 * PICKER_WIDTH;
            width = width.max(needed + symbol_width + GAP).min(most);
        }
        self.label_in(ui, cx, width);
    }

    fn has_symbols(&self) -> bool {
        let mut inputs = self.panel.model.inputs().iter();
        inputs.any(|input| !input.symbol.is_empty())
    }

    /// The symbol and the name share `width`.
    pub(super) fn label_in(&self, ui: &mut Ui, cx: &mut Cx<'_>, mut width: f32) {
        if self.has_symbols() {
            let symbol = RichText::new(self.input.symbol).small().weak();
            widgets::fixed_label(ui, SYMBOL_WIDTH, symbol);
            width -= SYMBOL_WIDTH + GAP;
        }
        let text = RichText::new(cx.say(&self.input.label));
        let label = widgets::fixed_label(ui, width, text).interact(Sense::CLICK);
        let label = self.help_on_hover(cx, label);
        popups::context_menu(&label, |ui| link::menu(ui, cx, self));
    }

    pub(super) fn help_on_hover(&self, cx: &Cx<'_>, widget: Response) -> Response {
        widget.on_hover_ui(|ui| {
            ui.label(cx.say(&self.help()));
        })
    }

    fn widget(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let width = ui.available_width() - PICKER_WIDTH - GAP;
        match &self.input.kind {
            InputKind::Number(number) => self.number(ui, cx, number, width),
            InputKind::Switch => self.switch(ui, cx),
            InputKind::Choice(choices) => self.choice_list(ui, cx, choices, width),
            InputKind::Text | InputKind::Dice { .. } | InputKind::List(_) => {
                self.text_box(ui, cx, width)
            }
            InputKind::Table(_) => self.range_box(ui, cx, width),
            InputKind::RowOf { table, is_group } => self.row_list(ui, cx, table, *is_group, width),
        }
    }

    /// Whether the panel has no answer because of this input.
    pub(super) fn is_refused(&self, cx: &Cx<'_>) -> bool {
        if let Some(detail) = &cx.outcomes.detail
            && detail.panel == self.panel.id
            && let Err(error) = &detail.outcome
        {
            error.input.as_ref() == Some(&self.input.name)
        } else {
            false
        }
    }

    /// Says which picks, formula or unit give the value, unless it was simply typed.
    fn source_line(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match self.setting() {
            Setting::Value(_) => {}
            Setting::Picked(picked) => {
                if let Some(picker) = self.input.picker {
                    let breakdown = picker::breakdown(self.input, picker, picked);
                    footnote(ui, RichText::new(cx.say(&breakdown)).weak());
                }
            }
            Setting::Formula(text) => self.link_line(ui, cx, text.to_string()),
            Setting::Roster(pick) => {
                self.link_line(ui, cx, format!("{} · {}", pick.row, pick.column));
            }
        }
    }

    /// A footnote that opens the menu of links.
    fn link_line(&self, ui: &mut Ui, cx: &mut Cx<'_>, text: String) {
        let line = footnote(ui, RichText::new(text).color(cx.palette.linked))
            .interact(Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        popups::menu_under(&line, |ui| link::menu(ui, cx, self));
    }

    /// Like a cell, it shows its formula while it has the focus, and otherwise its value.
    fn text_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let has_focus = ui.memory(|memory| memory.has_focus(self.id()));
        let text = match &self.computed_by {
            Some(formula) if has_focus => formula.clone(),
            _ => self.shown_text(),
        };
        if let Some(typed) = self.field(ui, cx, &text, width) {
            self.enter(cx, &typed, read_text);
        }
    }

    /// The box that names the cells of a table input.
    fn range_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let text = as_formula(cx.session, self.setting()).unwrap_or_else(|| self.typed_value());
        match self.field(ui, cx, &text, width) {
            Some(typed) if typed.trim().is_empty() => self.set(cx, Value::Unset, None),
            Some(typed) => self.enter(cx, &with_equals_sign(&typed), |_| Value::Unset),
            None => {}
        }
    }

    /// Gives what was typed, once it is handed in.
    fn field(&self, ui: &mut Ui, cx: &mut Cx<'_>, text: &str, width: f32) -> Option<String> {
        let field = Field {
            fill: self.link_fill(cx),
            ..Field::new(self.id(), &self.title, text, width)
        };
        let (response, typed) = field.show(ui);
        popups::context_menu(&response, |ui| link::menu(ui, cx, self));
        self.help_on_hover(cx, response);
        typed
    }

    fn switch(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut is_on = self.value == Some(Value::Switch(true));
        let checkbox = Checkbox::without_text(&mut is_on);
        let response = ui.add_enabled(self.computed_by.is_none(), checkbox);
        if response.accessible_name(&self.title).changed() {
            self.set(cx, Value::Switch(is_on), None);
        }
    }

    fn choice_list(&self, ui: &mut Ui, cx: &mut Cx<'_>, choices: &[Choice], width: f32) {
        let chosen = self.typed_value();
        let shown = match choices.iter().find(|choice| choice.name == chosen) {
            Some(choice) => cx.say(&choice.title),
            None => chosen.clone(),
        };
        self.list(ui, shown, width, |ui| {
            for Choice { name, title } in choices {
                if ui
                    .selectable_label(*name == chosen, cx.say(title))
                    .clicked()
                {
                    self.set(cx, Value::text(name), None);
                }
            }
        });
    }

    /// Offers the names of the rows of another input, or of their groups.
    fn row_list(&self, ui: &mut Ui, cx: &mut Cx<'_>, table: &str, is_group: bool, width: f32) {
        let none = cx.text(if is_group {
            "group-all"
        } else {
            "row-automatic"
        });
        let chosen = self.typed_value();
        let shown = if chosen.is_empty() { &none } else { &chosen };
        self.list(ui, shown.clone(), width, |ui| {
            if ui.selectable_label(chosen.is_empty(), &none).clicked() {
                self.set(cx, Value::Unset, None);
            }
            for name in self.names_in(cx, table, is_group).unwrap_or_default() {
                if !name.is_empty() && ui.selectable_label(name == chosen, &name).clicked() {
                    self.set(cx, Value::text(&name), None);
                }
            }
        });
    }

    fn names_in(&self, cx: &Cx<'_>, table: &str, of_groups: bool) -> Option<Vec<String>> {
        let rows = cx.inputs_of(self.panel)?.rows(table).ok()?;
        if of_groups {
            let groups = rows.groups().ok()?;
            return Some(groups.into_iter().map(|group| group.name).collect());
        }
        Some(rows.iter().map(|row| row.name).collect())
    }

    fn list(&self, ui: &mut Ui, shown: String, width: f32, items: impl FnOnce(&mut Ui)) {
        let list = ComboBox::from_id_salt(self.id())
            .selected_text(shown)
            .width(width)
            .truncate();
        ui.add_enabled_ui(self.computed_by.is_none(), |ui| {
            let shown = list.show_ui(ui, items);
            shown.response.accessible_name(&self.title);
        });
    }
}

fn read_text(typed: &str) -> Value {
    if typed.is_empty() {
        Value::Unset
    } else {
        Value::text(typed)
    }
}

fn outline_in_red(ui: &Ui, cx: &Cx<'_>, row: Rect) {
    let rect = row.expand2(vec2(0.0, 2.0));
    let stroke = Stroke::new(1.0, cx.palette.error);
    ui.painter()
        .rect_stroke(rect, theme::RADIUS, stroke, StrokeKind::Inside);
}

/// Small print tucked under a row's widget.
fn footnote(ui: &mut Ui, text: RichText) -> Response {
    ui.add_space(-6.0);
    let size = vec2(ui.available_width() - PICKER_WIDTH - GAP, 0.0);
    let label = Label::new(text.small()).wrap();
    let shown = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Max), |ui| ui.add(label));
    // It lies nearer to its own row than to the next.
    ui.add_space(2.0);
    shown.inner
}
