//! Colours, fonts and sizes, each named once.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Style, TextStyle,
    Theme, vec2,
};

use crate::chart::Tone;

pub(in crate::ui) const BODY_SIZE: f32 = 13.0;
pub(in crate::ui) const SMALL_SIZE: f32 = 11.5;
pub(in crate::ui) const ROW_HEIGHT: f32 = 24.0;
pub(in crate::ui) const RADIUS: u8 = 5;

/// The first series are blue, orange and grey purple, which differ to every common kind of colour blindness.
pub(in crate::ui) struct Palette {
    pub page: Color32,
    pub chrome: Color32,
    pub sidebar: Color32,
    pub line: Color32,
    pub faint_line: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub selected: Color32,
    pub warning: Color32,
    pub error: Color32,
    /// What is read from a sheet.
    pub linked: Color32,
    series: [u32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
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
    error: rgb(0xC4362B),
    linked: rgb(0x1B7A4E),
    series: Tone::ON_LIGHT,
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
    error: rgb(0xFF8A7F),
    linked: rgb(0x6FD0A0),
    series: [0x5B93F0, 0xEC9A48, 0xBCAECB, 0x35BFA2, 0xE070A0, 0xE6E8EC],
};

impl Palette {
    pub(in crate::ui) fn of(theme: Theme) -> &'static Self {
        if theme == Theme::Dark { &DARK } else { &LIGHT }
    }

    pub(in crate::ui) fn tone(&self, tone: Tone) -> Color32 {
        rgb(self.series[tone as usize])
    }

    /// A series' colour, strong enough for small text.
    pub(in crate::ui) fn tone_text(&self, tone: Tone) -> Color32 {
        self.tone(tone).lerp_to_gamma(self.text, 0.22)
    }

    /// From pale at 0 to deep blue at 1: it varies in lightness, so it needs no colour vision.
    pub(in crate::ui) fn heat(&self, share: f32) -> Color32 {
        self.chrome
            .lerp_to_gamma(self.tone(Tone::First), 0.82 * share.clamp(0.0, 1.0))
    }

    fn apply(&self, style: &mut Style) {
        style.text_styles.extend([
            (TextStyle::Body, FontId::proportional(BODY_SIZE)),
            (TextStyle::Button, FontId::proportional(BODY_SIZE)),
            (TextStyle::Small, FontId::proportional(SMALL_SIZE)),
            (TextStyle::Heading, bold(16.0)),
        ]);
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.tooltip_width = 360.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (self.page, self.page, self.page);
        (visuals.faint_bg_color, visuals.weak_text_color) = (self.sidebar, Some(self.weak_text));
        (
            visuals.hyperlink_color,
            visuals.warn_fg_color,
            visuals.error_fg_color,
        ) = (self.accent, self.warning, self.error);
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent);
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.page, self.faint_line),
            (&mut widgets.inactive, self.page, self.line),
            (&mut widgets.hovered, self.faint_line, self.line),
            (&mut widgets.active, self.selected, self.accent),
            (&mut widgets.open, self.faint_line, self.line),
        ] {
            (widget.weak_bg_fill, widget.bg_fill) = (
                fill,
                if fill == self.page {
                    self.faint_line
                } else {
                    fill
                },
            );
            (widget.bg_stroke, widget.fg_stroke) =
                (Stroke::new(1.0, edge), Stroke::new(1.2, self.text));
            (widget.corner_radius, widget.expansion) = (RADIUS.into(), 0.0);
        }
    }
}

pub(in crate::ui) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(in crate::ui) fn install(egui: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, name, weight) in [
        (FontFamily::Proportional, "Inter", 400.0),
        (bold(0.0).family, "Inter bold", 620.0),
    ] {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(face));
        fonts.families.insert(
            family,
            std::iter::once(name.to_owned())
                .chain(fallbacks.clone())
                .collect(),
        );
    }
    egui.set_fonts(fonts);
    egui.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // A box hands in its text on the press, before the release makes a button act on the session.
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
    for theme in [Theme::Light, Theme::Dark] {
        egui.style_mut_of(theme, |style| Palette::of(theme).apply(style));
    }
}

pub(in crate::ui) fn use_system_fonts(egui: &egui::Context) {
    egui.add_font_provider(Arc::new(
        egui_system_font_provider::SystemFontProvider::new().with_locale(Some("zh-Hans-CN")),
    ));
}

pub(in crate::ui) fn can_draw_chinese(egui: &egui::Context) -> bool {
    egui.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(BODY_SIZE), '击'))
}
