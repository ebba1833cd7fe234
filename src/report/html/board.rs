//! A board in the report, with its tiles where they stand in the window.

use super::Page;
use crate::analysis::board::{
    self, Earlier, Headline, Memory, Picture, TargetLine, TileOutcome, Version, Work,
};
use crate::progress::{Cancelled, Progress};
use crate::session::{Board, Pin};
use crate::text::{Message, msg};

impl Page {
    pub(super) fn add_board(
        &mut self,
        board: &Board,
        now: &mut Version<'_>,
        mut earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        self.add("h2", &board.name.as_str().into());
        for pin in &board.pins {
            self.add_with_class("span", "input", &pin_with_value(pin, now));
        }
        for row in &board.rows {
            self.body += "<div class=\"tiles\">\n";
            for tile in &row.tiles {
                let earlier = earlier.as_deref_mut();
                let work = Work::prepare(&tile.subject, board, now, earlier, progress)?;
                let outcome = work.run(&mut Memory::default(), progress, &|_| {})?;
                let title = board::title(now.session, now.evaluator.values(), tile);

                self.body += &format!("<section style=\"flex-grow: {}\">\n", tile.width);
                self.add("h4", outcome.title_of(tile).unwrap_or(&title));
                self.add_tile(&outcome);
                self.body += "</section>\n";
            }
            self.body += "</div>\n";
        }
        Ok(())
    }

    fn add_tile(&mut self, outcome: &TileOutcome) {
        self.add_with_class("p", "weak", &outcome.caption);
        for warning in &outcome.warnings {
            self.add_with_class("p", "warning", warning);
        }
        match &outcome.picture {
            Picture::Chart(chart) => self.add_chart(chart),
            Picture::Table(table) => self.add_table(table),
            Picture::Headline(headline) => self.add_headline(headline),
            Picture::Targets(lines) => {
                for line in lines {
                    self.add_target_line(line);
                }
            }
            Picture::Refusal(why) => self.add_with_class("p", "missed", why),
        }
    }

    fn add_headline(&mut self, headline: &Headline) {
        self.add_with_class("p", "headline", &headline.value.short(headline.unit));
        match headline.is_on_target {
            Some(true) => self.add_with_class("p", "met", &msg!("tile-on-target")),
            Some(false) => self.add_with_class("p", "missed", &msg!("tile-off-target")),
            None => {}
        }
        if let Some(change) = &headline.change {
            self.add_with_class("p", "weak", change);
        }
    }

    fn add_target_line(&mut self, line: &TargetLine) {
        self.add_verdict(&line.target, &line.verdict);
        if let Some(change) = &line.change {
            self.add_with_class("p", "weak", change);
        }
    }
}

/// A pin whose input or cell is gone is told by its formula.
fn pin_with_value(pin: &Pin, now: &mut Version<'_>) -> Message {
    let session = now.session;
    if let Some(variable) = board::variable_of(session, pin)
        && let Some(value) = variable.value(session, now.evaluator)
    {
        let typed = variable.number(session, value).unit.typed(value);
        return msg!(
            "labelled",
            label = board::pin_title(session, variable),
            text = typed
        );
    }
    (*pin.of).into()
}
