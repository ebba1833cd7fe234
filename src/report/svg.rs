//! Charts as pictures, with no display.

use std::fmt::Write;

use crate::chart::{Bars, Body, Chart, Heat, Reading, Stroke, Tick, Tone, Xy};
use crate::text::{Language, Message, msg};

const SIZE: (f64, f64) = (640.0, 360.0);
/// The plot's left, top, right and bottom.
const PLOT: [f64; 4] = [92.0, 52.0, 624.0, 300.0];
const INK: &str = "#1f2329";
const WEAK: &str = "#656c7a";

pub(crate) fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn colour(tone: Tone) -> String {
    format!("#{:06x}", Tone::ON_LIGHT[tone as usize])
}

struct Canvas {
    markup: String,
    ranges: [(f64, f64); 2],
    language: Language,
}

impl Canvas {
    fn at(&self, x: f64, y: f64) -> (f64, f64) {
        let share =
            |value: f64, (from, to): (f64, f64)| ((value - from) / (to - from)).clamp(0.0, 1.0);
        (
            PLOT[0] + share(x, self.ranges[0]) * (PLOT[2] - PLOT[0]),
            PLOT[3] - share(y, self.ranges[1]) * (PLOT[3] - PLOT[1]),
        )
    }

    fn text(&mut self, (x, y): (f64, f64), anchor: &str, fill: &str, text: &str) {
        _ = write!(
            self.markup,
            r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{fill}">{}</text>"#,
            escaped(text)
        );
    }

    fn rect(&mut self, from: (f64, f64), to: (f64, f64), fill: &str, opacity: f64) {
        let ((x0, y0), (x1, y1)) = (self.at(from.0, from.1), self.at(to.0, to.1));
        let (width, height) = ((x1 - x0).abs(), (y1 - y0).abs());
        _ = write!(
            self.markup,
            r#"<rect x="{:.1}" y="{:.1}" width="{width:.2}" height="{height:.2}" fill="{fill}" opacity="{opacity:.2}"/>"#,
            x0.min(x1),
            y0.min(y1)
        );
    }

    fn axes(&mut self, chart: &Chart, x_ticks: Vec<Tick>, y_ticks: Vec<Tick>) {
        let (say, mut free_from) = (|message: &Message| self.language.say(message), 0.0);
        let [title, x_title, y_title] = [&chart.title, &chart.x.title, &chart.y.title].map(say);
        self.text((8.0, 18.0), "start", INK, &title);
        self.text(
            (f64::midpoint(PLOT[0], PLOT[2]), 352.0),
            "middle",
            WEAK,
            &x_title,
        );
        _ = write!(
            self.markup,
            r#"<text transform="translate(16 176) rotate(-90)" text-anchor="middle" fill="{WEAK}">{}</text>"#,
            escaped(&y_title)
        );
        for (value, label) in y_ticks {
            let y = self.at(0.0, value).1;
            _ = write!(
                self.markup,
                r##"<path d="M{} {y:.1}H{}" stroke="#e7e9ee"/>"##,
                PLOT[0], PLOT[2]
            );
            self.text(
                (PLOT[0] - 6.0, y + 4.0),
                "end",
                WEAK,
                &label.chars().take(11).collect::<String>(),
            );
        }
        for (value, label) in x_ticks {
            let (x, half) = (
                self.at(value, 0.0).0,
                3.4 * unicode_width::UnicodeWidthStr::width(label.as_str()) as f64,
            );
            if x - half > free_from {
                self.text((x, PLOT[3] + 16.0), "middle", WEAK, &label);
                free_from = x + half + 6.0;
            }
        }
    }

    fn bars(&mut self, chart: &Chart, bars: &Bars) {
        let bins = bars.thinned(180);
        let (Some(first), Some(last)) = (bins.first(), bins.last()) else {
            return self.axes(chart, Vec::new(), Vec::new());
        };
        let height = |bin: &crate::chart::Bin| bin.chance(Reading::Exactly).yes();
        self.ranges = [
            (bars.edges(first).0, bars.edges(last).1),
            (0.0, bins.iter().map(height).fold(1e-12, f64::max) * 1.08),
        ];
        let each = bins.iter().map(|bin| {
            (
                bars.position(bin.outcomes.start),
                chart.x.unit.tick(bars.value(bin.outcomes.start)),
            )
        });
        let x_ticks = if bins.len() < 30 || !bars.sections.is_empty() {
            each.collect()
        } else {
            chart.x.ticks(self.ranges[0], 530.0, 70.0)
        };
        self.axes(chart, x_ticks, chart.y.ticks(self.ranges[1], 250.0, 40.0));
        for bin in &bins {
            let ((left, right), tone) = (
                bars.edges(bin),
                bars.section(bin.outcomes.start)
                    .map_or(bars.tone, |section| section.tone),
            );
            self.rect(
                (left + (right - left) * 0.08, 0.0),
                (right - (right - left) * 0.08, height(bin)),
                &colour(tone),
                1.0,
            );
            if bins.len() <= 12 {
                let (x, y) = self.at(f64::midpoint(left, right), height(bin));
                self.text(
                    (x, y - 4.0),
                    "middle",
                    INK,
                    &bin.chance(Reading::Exactly).short(),
                );
            }
        }
        for section in &bars.sections {
            let x = f64::midpoint(
                self.at(section.bars.start as f64 - 0.5, 0.0).0,
                self.at(section.bars.end as f64 - 0.5, 0.0).0,
            );
            self.text(
                (x, PLOT[3] + 33.0),
                "middle",
                &colour(section.tone),
                &self.language.say(&section.title),
            );
        }
    }

    fn xy(&mut self, chart: &Chart, xy: &Xy) {
        self.ranges = xy.ranges(chart).unwrap_or([(0.0, 1.0); 2]);
        let named = xy
            .categories
            .iter()
            .zip(1..)
            .map(|(name, x)| (f64::from(x), name.clone()));
        self.axes(
            chart,
            if xy.categories.is_empty() {
                chart.x.ticks(self.ranges[0], 530.0, 70.0)
            } else {
                named.collect()
            },
            chart.y.ticks(self.ranges[1], 250.0, 40.0),
        );
        xy.bands.iter().for_each(|(least, most)| {
            self.rect((f64::MIN, *least), (f64::MAX, *most), "#1b7a4e", 0.15)
        });
        let with_bars = xy
            .series
            .iter()
            .filter(|series| series.stroke == Stroke::Bars)
            .count() as f64;
        let (room, mut bars_before, mut legend, mut labelled) = (
            xy.bar_room(chart),
            0.0,
            Vec::new(),
            Vec::<(f64, f64)>::new(),
        );
        for series in &xy.series {
            let (fill, placed): (_, Vec<_>) = (colour(series.tone), series.placed(chart).collect());
            let points: String = placed
                .iter()
                .map(|(_, [x, y])| self.at(*x, *y))
                .map(|(x, y)| format!("{x:.1},{y:.1} "))
                .collect();
            let dashes = if series.stroke == Stroke::Dashed {
                "5 3"
            } else {
                "none"
            };
            match series.stroke {
                Stroke::Line | Stroke::Dashed => {
                    _ = write!(
                        self.markup,
                        r#"<polyline points="{points}" fill="none" stroke="{fill}" stroke-width="1.8" stroke-dasharray="{dashes}"/>"#
                    )
                }
                Stroke::Band => {
                    _ = write!(
                        self.markup,
                        r#"<polygon points="{points}" fill="{fill}" opacity="0.18"/>"#
                    )
                }
                Stroke::Bars => {
                    let (left, floor) = (
                        room * (bars_before / with_bars - 0.5),
                        if chart.y.is_log { f64::MIN } else { 0.0 },
                    );
                    placed.iter().for_each(|(_, [x, y])| {
                        self.rect(
                            (x + left, floor),
                            (x + left + room / with_bars, *y),
                            &fill,
                            1.0,
                        )
                    });
                    bars_before += 1.0;
                }
                Stroke::Points => {
                    for (index, (x, y)) in placed
                        .iter()
                        .map(|(index, [x, y])| (*index, self.at(*x, *y)))
                        .collect::<Vec<_>>()
                    {
                        _ = write!(
                            self.markup,
                            r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{fill}"/>"#
                        );
                        if let Some(label) = series.labels.get(index).filter(|_| {
                            labelled
                                .iter()
                                .all(|at| (at.0 - x).abs() > 70.0 || (at.1 - y).abs() > 12.0)
                        }) {
                            self.text(
                                (x, y - 7.0),
                                if x > 560.0 { "end" } else { "start" },
                                INK,
                                label,
                            );
                            labelled.push((x, y));
                        }
                    }
                }
            }
            legend.extend((!placed.is_empty()).then(|| {
                format!(
                    r#"<tspan dx="10" fill="{fill}">● {}</tspan>"#,
                    escaped(&self.language.say(&series.name))
                )
            }));
        }
        legend.dedup();
        if legend.len() > 1 {
            _ = write!(self.markup, r#"<text y="38">{}</text>"#, legend.concat());
        }
    }

    fn heat(&mut self, chart: &Chart, heat: &Heat) {
        const MOST_CELLS: usize = 100;
        let (columns, rows, (low, high)) = (heat.xs.len(), heat.ys.len(), heat.range());
        self.ranges = [(0.0, columns as f64), (0.0, rows as f64)];
        let ticks = |values: &[crate::chart::Datum], unit| -> Vec<Tick> {
            values
                .iter()
                .enumerate()
                .step_by(values.len().div_ceil(18).max(1))
                .map(|(index, value)| (index as f64 + 0.5, self.language.say(&value.short(unit))))
                .collect()
        };
        self.axes(
            chart,
            ticks(&heat.xs, chart.x.unit),
            ticks(&heat.ys, chart.y.unit),
        );
        self.text(
            (8.0, 38.0),
            "start",
            WEAK,
            &self.language.say(&msg!(
                "chart-heat-scale",
                title = heat.title.clone(),
                low = heat.unit.word(low),
                high = heat.unit.word(high)
            )),
        );
        let [across, up] = [columns, rows].map(|count| count.div_ceil(MOST_CELLS).max(1));
        for (column, row) in (0..rows).step_by(up).flat_map(|row| {
            (0..columns)
                .step_by(across)
                .map(move |column| (column, row))
        }) {
            let (value, (x, y)) = (heat.value(column, row), (column as f64, row as f64));
            let share = value.number().map_or(0.0, |number| {
                0.06 + 0.76 * (number - low) / (high - low).max(1e-300)
            });
            self.rect(
                (x, y),
                (x + across as f64, y + up as f64),
                &colour(Tone::First),
                share,
            );
            if columns <= 11 && rows <= 16 {
                let (x, y) = self.at(x + 0.5, y + 0.5);
                self.text(
                    (x, y + 4.0),
                    "middle",
                    INK,
                    &self.language.say(&value.short(heat.unit)),
                );
            }
        }
    }
}

pub(crate) fn svg(chart: &Chart, language: Language) -> String {
    let mut canvas = Canvas {
        markup: String::new(),
        ranges: [(0.0, 1.0); 2],
        language,
    };
    match &chart.body {
        Body::Bars(bars) => canvas.bars(chart, bars),
        Body::Xy(xy) => canvas.xy(chart, xy),
        Body::Heat(heat) => canvas.heat(chart, heat),
    }
    let ((width, height), markup) = (SIZE, canvas.markup);
    let font = r#"font-family="'Inter Variable', Inter, 'Noto Sans CJK SC', 'Microsoft YaHei', sans-serif" font-size="12""#;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {font}><rect width="100%" height="100%" fill="#fff"/>{markup}</svg>"##
    )
}

/// At twice the size, for dense screens.
fn png(svg: &str) -> Option<Vec<u8>> {
    let font = resvg::usvg::FontdbResolver::new(|| {
        let mut fonts = resvg::usvg::fontdb::Database::new();
        fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.to_vec());
        fonts.load_system_fonts();
        fonts
    });
    let resolvers = resvg::usvg::Resolvers {
        font: &font,
        ..Default::default()
    };
    let mut picture = resvg::tiny_skia::Pixmap::new(2 * SIZE.0 as u32, 2 * SIZE.1 as u32)?;
    resvg::render(
        &resvg::usvg::Tree::from_str(svg, &Default::default(), &resolvers).ok()?,
        resvg::tiny_skia::Transform::from_scale(2.0, 2.0),
        &mut picture.as_mut(),
    );
    picture.encode_png().ok()
}

/// As SVG if the path says so, and else as PNG.
pub(crate) fn save(
    chart: &Chart,
    language: Language,
    path: &std::path::Path,
) -> Result<(), Message> {
    let (svg, is_svg) = (
        svg(chart, language),
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("svg")),
    );
    crate::files::disk::write(
        path,
        &if is_svg {
            svg.into_bytes()
        } else {
            png(&svg).ok_or_else(|| msg!("task-failed"))?
        },
    )
}
