//! The manual, shown beside the work.

mod blocks;
mod manual;
mod reader;
mod topic;

use egui::{Align, Button, ComboBox, Layout, RichText, ScrollArea, TextEdit, Ui};

use self::manual::{Manual, Spot};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// A new page has its final heights only in its second frame.
const FRAMES_TO_ARRIVE: u8 = 2;

pub(super) struct Help {
    /// The page in view, and the section at which it was opened.
    spot: Spot,
    /// Where links were followed from.
    trail: Vec<Spot>,
    /// For how many more frames the section is scrolled to.
    frames_arriving: u8,
    sought: String,
}

impl Help {
    /// At what the manual says of the view.
    pub(super) fn for_view(cx: &mut Cx<'_>) -> Self {
        Self {
            spot: topic::of_view(cx),
            trail: Vec::new(),
            frames_arriving: FRAMES_TO_ARRIVE,
            sought: String::new(),
        }
    }

    /// Tells whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx<'_>) -> bool {
        let manual = Manual::of(cx.language);
        let stays_open = ui.horizontal(|ui| self.toolbar(ui, cx, manual)).inner;
        ui.separator();

        let is_searching = !self.sought.trim().is_empty();
        let scroll = ScrollArea::vertical().id_salt((self.spot.page, is_searching));
        let followed = scroll.auto_shrink(false).show(ui, |ui| {
            ui.set_max_width(ui.available_width() - 10.0);
            if is_searching {
                return found(ui, cx, manual, &self.sought);
            }
            let arrival = (self.frames_arriving > 0).then_some(self.spot.section);
            self.frames_arriving = self.frames_arriving.saturating_sub(1);
            let link = reader::page(ui, cx, manual, self.spot.page, arrival);
            link.and_then(|link| manual.resolve(self.spot.page, link))
        });
        if let Some(spot) = followed.inner {
            self.follow(spot);
        }
        if self.frames_arriving > 0 && self.sought.is_empty() {
            ui.ctx().request_repaint();
        }
        stays_open
    }

    fn follow(&mut self, spot: Spot) {
        self.trail.push(self.spot);
        self.go_to(spot);
    }

    fn go_to(&mut self, spot: Spot) {
        self.spot = spot;
        self.frames_arriving = FRAMES_TO_ARRIVE;
        self.sought.clear();
    }

    /// Tells whether the manual stays open.
    fn toolbar(&mut self, ui: &mut Ui, cx: &Cx<'_>, manual: &Manual) -> bool {
        let back = Button::new(cx.text("help-back"));
        if ui.add_enabled(!self.trail.is_empty(), back).clicked()
            && let Some(spot) = self.trail.pop()
        {
            self.go_to(spot);
        }
        self.contents(ui, cx, manual);

        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let close = widgets::close_button(ui, cx.palette, cx.text("help-close"));
            let name = cx.text("help-search");
            let edit = TextEdit::singleline(&mut self.sought).hint_text(&name);
            let size = [ui.available_width(), 22.0];
            let search = ui.add_sized(size, edit.align(egui::Align2::LEFT_CENTER));
            let is_entered =
                search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if is_entered && let Some(first) = manual.search(&self.sought).first() {
                self.follow(*first);
            }
            search.accessible_name(name);
            !close.clicked()
        });
        rest.inner
    }

    fn contents(&mut self, ui: &mut Ui, cx: &Cx<'_>, manual: &Manual) {
        let name = cx.text("help-contents");
        let list = ComboBox::from_id_salt("contents").selected_text(&name);
        let shown = list.width(0.0).height(460.0).show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (index, page) in manual.pages.iter().enumerate() {
                if ui
                    .selectable_label(index == self.spot.page, page.title())
                    .clicked()
                {
                    self.follow(Spot::top_of(index));
                }
            }
        });
        shown.response.accessible_name(name);
    }
}

/// Lists the sections that have the words. Gives the one that is clicked.
fn found(ui: &mut Ui, cx: &Cx<'_>, manual: &Manual, sought: &str) -> Option<Spot> {
    let spots = manual.search(sought);
    if spots.is_empty() {
        ui.weak(cx.text("help-nothing-found"));
    }
    let mut clicked = None;
    for spot in spots {
        let page = &manual.pages[spot.page];
        let heading = RichText::new(&page.sections[spot.section].heading);
        ui.horizontal_wrapped(|ui| {
            if ui
                .add(widgets::quiet_button(heading, cx.palette.accent))
                .clicked()
            {
                clicked = Some(spot);
            }
            if spot.section > 0 {
                ui.weak(page.title());
            }
        });
    }
    clicked
}
