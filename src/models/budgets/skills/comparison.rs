//! The classes side by side, as a table and as charts.

use super::MODEL;
use super::budget::Budget;
use super::game::Game;
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::model::ViewPart;
use crate::text::number::Unit::{self, Percent, Plain};
use crate::text::{Message, msg};

pub(super) fn table(game: &Game) -> Table {
    let columns = MODEL.columns(&[
        ("name", Plain),
        ("class_dps", Plain),
        ("weapon_dps", Plain),
        ("share_dps", Plain),
        ("gcd_factor", Percent),
        ("largest_hit", Percent),
        ("largest_skill", Plain),
    ]);
    Table::of_rows(columns, game.classes.iter().map(row).collect())
}

fn row(class: &Budget) -> Vec<Datum> {
    let name = match class.name.as_str() {
        "" => msg!("skills-only-class").into(),
        name => name.into(),
    };
    let largest = class.largest_hit();
    vec![
        name,
        class.class_dps.into(),
        class.weapon_dps.into(),
        class.share_dps.into(),
        class.gcd_factor.into(),
        class.largest_share().into(),
        largest.map_or(Datum::Blank, |skill| skill.name.as_str().into()),
    ]
}

/// There are none for a single class.
pub(super) fn charts(game: &Game) -> Vec<ViewPart> {
    if game.classes.len() < 2 {
        return Vec::new();
    }
    let bars = |column, tone, figure: fn(&Budget) -> f64| {
        let points = (1..).map(f64::from).zip(game.classes.iter().map(figure));
        Series::of_numbers(MODEL.column_title(column), tone, Stroke::Bars, points)
    };
    let dps = vec![
        bars("class_dps", Tone::Third, |class| class.class_dps),
        bars("weapon_dps", Tone::Second, |class| class.weapon_dps),
        bars("share_dps", Tone::First, |class| class.share_dps),
    ];
    let bursts = vec![bars("largest_hit", Tone::First, Budget::largest_share)];
    vec![
        by_class(game, msg!("chart-class-dps"), "dps", Plain, dps).into(),
        by_class(
            game,
            msg!("chart-class-bursts"),
            "health_share",
            Percent,
            bursts,
        )
        .into(),
    ]
}

/// `column` titles the axis of the bars' heights.
fn by_class(game: &Game, title: Message, column: &str, unit: Unit, series: Vec<Series>) -> Chart {
    let mut xy = Xy::new(series);
    xy.categories = game
        .classes
        .iter()
        .map(|class| class.name.clone())
        .collect();
    let heights = Axis::new(MODEL.column_title(column), unit);
    Chart::of_xy(title, Axis::whole(msg!("axis-class")), heights, xy)
}
