//! Colours, fonts and sizes, each named once.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::WidgetVisuals;
use egui::{
    Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Style, TextStyle,
    Theme, Visuals, vec2,
};
use egui_system_font_provider::SystemFontProvider;

use crate::chart::{Colour, Colours, Ink, Tone};
use crate::grid::SheetLayout;

pub(in crate::ui) const BODY_SIZE: f32 = 13.0;
pub(in crate::ui) const SMALL_SIZE: f32 = 11.5;
pub(in crate::ui) const ROW_HEIGHT: f32 = SheetLayout::ROW_HEIGHT as f32;
pub(in crate::ui) const RADIUS: u8 = 5;

/// The colours of one theme.
pub(in crate::ui) struct Palette {
    pub page: Color32,
    /// Behind bars, tabs and headers.
    pub chrome: Color32,
    pub sidebar: Color32,
    pub line: Color32,
    pub faint_line: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub selected: Color32,
    pub warning: Color32,
    /// The corner of a cell whose formula is not computed.
    pub uncomputed: Color32,
    pub error: Color32,
    /// What is read from a sheet.
    pub linked: Color32,
    /// A target: its band in a chart, and the word that it is met.
    pub target: Color32,
    /// The words of the rules language.
    pub keyword: Color32,
    pub chart: &'static Colours,
}

pub(in crate::ui) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(in crate::ui) fn colour(colour: Colour) -> Color32 {
    if colour.opacity < 1.0 {
        rgb(colour.rgb).gamma_multiply(colour.opacity)
    } else {
        rgb(colour.rgb)
    }
}

static LIGHT: Palette = Palette {
    page: rgb(0xFFFFFF),
    chrome: rgb(0xF3F4F6),
    sidebar: rgb(0xF8F9FB),
    line: rgb(0xD5D9E0),
    faint_line: rgb(0xE7E9EE),
    text: rgb(0x1F2329),
    weak_text: rgb(0x656C7A),
    accent: rgb(0x2F6BD6),
    selected: rgb(0xDFE9FB),
    warning: rgb(0x9A5B00),
    uncomputed: rgb(0xF08C00),
    error: rgb(0xC4362B),
    linked: rgb(0x1B7A4E),
    target: rgb(0x1B7A4E),
    keyword: rgb(0x7A3DB8),
    chart: &Colours::LIGHT,
};

static DARK: Palette = Palette {
    page: rgb(0x1B1D22),
    chrome: rgb(0x25282F),
    sidebar: rgb(0x202329),
    line: rgb(0x424753),
    faint_line: rgb(0x30343D),
    text: rgb(0xE6E8EC),
    weak_text: rgb(0x9FA6B4),
    accent: rgb(0x6DA2FA),
    selected: rgb(0x2A3B5A),
    warning: rgb(0xF0B560),
    uncomputed: rgb(0xFFA726),
    error: rgb(0xFF8A7F),
    linked: rgb(0x6FD0A0),
    target: rgb(0x6FD0A0),
    keyword: rgb(0xC79BF2),
    chart: &Colours::DARK,
};

impl Palette {
    pub(in crate::ui) fn of(theme: Theme) -> &'static Self {
        if theme == Theme::Dark { &DARK } else { &LIGHT }
    }

    pub(in crate::ui) fn tone(&self, tone: Tone) -> Color32 {
        colour(self.chart.of(Ink::Tone(tone)))
    }

    /// A series' colour, strong enough for small text.
    pub(in crate::ui) fn tone_text(&self, tone: Tone) -> Color32 {
        colour(self.chart.of(Ink::ToneText(tone)))
    }

    fn apply(&self, style: &mut Style) {
        style.text_styles.extend([
            (TextStyle::Body, body_font()),
            (TextStyle::Button, body_font()),
            (TextStyle::Small, small_font()),
            (TextStyle::Heading, bold(16.0)),
        ]);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.tooltip_width = 360.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;

        self.colour(&mut style.visuals);
    }

    fn colour(&self, visuals: &mut Visuals) {
        visuals.panel_fill = self.page;
        visuals.window_fill = self.page;
        visuals.extreme_bg_color = self.page;
        visuals.faint_bg_color = self.sidebar;
        visuals.weak_text_color = Some(self.weak_text);
        visuals.hyperlink_color = self.accent;
        visuals.warn_fg_color = self.warning;
        visuals.error_fg_color = self.error;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent);
        visuals.text_cursor.blink = false;

        let widgets = &mut visuals.widgets;
        self.colour_widget(&mut widgets.noninteractive, self.page, self.faint_line);
        self.colour_widget(&mut widgets.inactive, self.page, self.line);
        self.colour_widget(&mut widgets.hovered, self.faint_line, self.line);
        self.colour_widget(&mut widgets.active, self.selected, self.accent);
        self.colour_widget(&mut widgets.open, self.faint_line, self.line);
    }

    fn colour_widget(&self, widget: &mut WidgetVisuals, fill: Color32, edge: Color32) {
        widget.weak_bg_fill = fill;
        // This fills a slider's rail, which must show against the page.
        widget.bg_fill = if fill == self.page {
            self.faint_line
        } else {
            fill
        };
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.2, self.text);
        widget.corner_radius = RADIUS.into();
        widget.expansion = 0.0;
    }
}

pub(in crate::ui) fn body_font() -> FontId {
    FontId::proportional(BODY_SIZE)
}

pub(in crate::ui) fn small_font() -> FontId {
    FontId::proportional(SMALL_SIZE)
}

pub(in crate::ui) fn code_font() -> FontId {
    FontId::monospace(BODY_SIZE)
}

pub(in crate::ui) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Gives the window its fonts, and its light and dark styles.
pub(in crate::ui) fn install(egui: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, weight) in [
        (FontFamily::Proportional, "Inter", 400.0),
        (bold_family(), "Inter bold", 620.0),
    ] {
        let mut faces = vec![name.to_owned()];
        faces.extend_from_slice(&fallbacks);
        fonts.families.insert(family, faces);
        fonts.font_data.insert(name.to_owned(), inter(weight));
    }
    egui.set_fonts(fonts);

    egui.options_mut(|options| options.fallback_theme = Theme::Light);
    for theme in [Theme::Light, Theme::Dark] {
        egui.style_mut_of(theme, |style| Palette::of(theme).apply(style));
    }
}

/// The Inter typeface at one weight.
fn inter(weight: f32) -> Arc<FontData> {
    let tweak = FontTweak {
        coords: VariationCoords::new([(b"wght", weight)]),
        ..FontTweak::default()
    };
    Arc::new(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak))
}

/// Falls back on the system's fonts, asking for Chinese and not Japanese shapes of characters.
pub(in crate::ui) fn use_system_fonts(egui: &egui::Context) {
    let provider = SystemFontProvider::new().with_locale(Some("zh-Hans-CN"));
    egui.add_font_provider(Arc::new(provider));
}

pub(in crate::ui) fn can_draw_chinese(egui: &egui::Context) -> bool {
    egui.fonts_mut(|fonts| fonts.has_glyph(&body_font(), '击'))
}
