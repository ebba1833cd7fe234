//! What a tile is called. That is known before it is worked out.

use super::columns::PlacedColumns;
use super::sweep::SweepSubject;
use crate::analysis::Metric;
use crate::evaluate::Values;
use crate::formula::Address;
use crate::session::{ColumnsChart, Panel, Session, Subject, Tile};
use crate::text::{Message, msg};

pub(crate) fn title(session: &Session, values: &Values, tile: &Tile) -> Message {
    if !tile.title.is_empty() {
        return (&tile.title).into();
    }
    let title = match &tile.subject {
        Subject::View { panel, view, .. } => {
            session.panel(*panel).map(|panel| view_title(panel, view))
        }
        Subject::Headline { of } => {
            Metric::first(session, of).map(|metric| metric_title(session, &metric))
        }
        Subject::Sweep { of, over } => {
            let swept = SweepSubject::find(session, of, over).ok();
            swept.map(|swept| sweep_title(session, &swept))
        }
        Subject::Range { of } => Some(of.trim_start_matches('=').into()),
        Subject::Columns(columns) => columns_title(session, values, columns),
        Subject::Targets => Some(msg!("sidebar-targets")),
    };
    title.unwrap_or_else(|| msg!("tile-untitled"))
}

pub(super) fn of_panel(panel: &str, part: Message) -> Message {
    msg!("tile-of-panel", panel = panel, part = part)
}

fn view_title(panel: &Panel, view: &str) -> Message {
    let declared = panel.model.views().iter().find(|known| known.name == view);
    of_panel(
        &panel.name,
        declared.map_or(view.into(), |view| view.title.clone()),
    )
}

fn metric_title(session: &Session, metric: &Metric) -> Message {
    let title = metric.axis(session).title;
    if let Metric::Figure(panel, _) = metric
        && let Some(panel) = session.panel(*panel)
    {
        return of_panel(&panel.name, title);
    }
    title
}

fn sweep_title(session: &Session, swept: &SweepSubject) -> Message {
    let variables = swept.variables.iter();
    let over = Message::list(variables.map(|variable| variable.title(session)));
    msg!(
        "chart-by",
        y = metric_title(session, &swept.metric),
        x = over
    )
}

fn columns_title(session: &Session, values: &Values, columns: &ColumnsChart) -> Option<Message> {
    let placed = PlacedColumns::find(session, columns).ok()?;
    let values = values.of(session.sheet(placed.sheet)?);
    let heading = |column: u32| values.heading(Address::new(*placed.rows.start(), column));

    let ys = Message::list(placed.chart.ys.iter().copied().map(heading));
    Some(match placed.chart.x {
        Some(x) => msg!("chart-by", y = ys, x = heading(x)),
        None => ys,
    })
}
