//! The tile that shows one chart or table of a panel.

use super::title::of_panel;
use super::version::Compared;
use super::work::Show;
use super::{Earlier, Headline, Memory, Picture, TileOutcome, Version};
use crate::chart::Datum;
use crate::model::{Answer, Inputs, ViewPart, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::Panel;
use crate::text::{Message, msg};

#[derive(PartialEq)]
pub(super) struct ViewWork {
    panel_name: String,
    inputs: Inputs,
    view: String,
    part: usize,
    /// What is to be said of the inputs.
    warnings: Vec<Message>,
    /// Only inputs that differ are compared.
    compared: Option<Compared<Inputs>>,
}

impl ViewWork {
    pub(super) fn prepare(
        panel: &Panel,
        view: &str,
        part: usize,
        now: &mut Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
    ) -> Result<Self, Message> {
        let reading = now.evaluator.read(panel);
        let inputs = reading.inputs.map_err(|refusal| refusal.message)?;
        if let Some(mistake) = panel.model.mistake() {
            return Err(mistake.clone());
        }
        if panel.model.views().iter().all(|known| known.name != view) {
            return Err(msg!("tile-view-gone", panel = &panel.name, view = view));
        }

        let mut warnings = now.evaluator.input_warnings(panel);
        if let Some(earlier) = earlier
            .as_ref()
            .filter(|earlier| earlier.panel(panel).is_none())
        {
            warnings.push(earlier.lacks_it());
        }
        let compared = earlier.and_then(|earlier| {
            let panel = earlier.panel(panel)?;
            let old = earlier.version.evaluator.read(panel).inputs.ok()?;
            (old != inputs).then(|| earlier.named(old))
        });
        Ok(Self {
            panel_name: panel.name.clone(),
            inputs,
            view: view.to_owned(),
            part,
            warnings,
            compared,
        })
    }

    pub(super) fn run(
        &self,
        memory: &mut Memory,
        progress: &Progress,
        show: Show<'_>,
    ) -> Result<TileOutcome, Cancelled> {
        let wanted = Wanted::view(&self.view);
        let mut old = None;
        if let Some(compared) = &self.compared {
            let outcome = memory.answer(&compared.earlier, wanted.clone(), progress, None)?;
            old = outcome.ok();
        }

        let old = old.as_deref();
        let show_preview = |answer: Answer| show(self.outcome(&answer, old));
        let outcome = memory.answer(&self.inputs, wanted, progress, Some(&show_preview))?;
        memory.keep_last(2);
        Ok(match outcome {
            Ok(answer) => self.outcome(&answer, old),
            Err(refusal) => Picture::Refusal(refusal.message).into(),
        })
    }

    /// The view of a result of rules has its name, and is empty where that result is undefined.
    /// Rules that give only a chance have nothing to draw at all, and show that.
    fn in_place_of_a_chart(&self, answer: &Answer) -> Picture {
        if let Some(Datum::Undefined(why)) = answer.datum(&self.view) {
            return Picture::Refusal(why.clone());
        }
        let headline = answer.inputs.model.headline();
        match answer.datum(&headline.name).filter(|_| self.part == 0) {
            Some(value) => Picture::Headline(Headline {
                value: value.clone(),
                unit: headline.unit,
                is_on_target: None,
                change: None,
            }),
            None => Picture::Refusal(msg!("tile-part-gone")),
        }
    }

    fn outcome(&self, answer: &Answer, old: Option<&Answer>) -> TileOutcome {
        let mut picture = match answer.drawn_parts().nth(self.part) {
            Some(ViewPart::Chart(chart)) => Picture::Chart(chart.clone()),
            Some(ViewPart::Table { table, .. }) => Picture::Table(table.clone()),
            Some(ViewPart::Step { .. }) | None => self.in_place_of_a_chart(answer),
        };

        let mut caption = answer.sentence.clone();
        if let Some((old, compared)) = old.zip(self.compared.as_ref()) {
            if let Picture::Chart(chart) = &mut picture
                && let Some(ViewPart::Chart(old_chart)) = old.drawn_parts().nth(self.part)
            {
                chart.overlay(old_chart, &compared.name);
            }
            if let Some(change) = change_of_headline(old, answer) {
                caption = msg!("tile-sentence-change", sentence = caption, change = change);
            }
        }

        let mut warnings = self.warnings.clone();
        warnings.extend_from_slice(&answer.warnings);
        warnings.extend(answer.stated_bound());
        let parts: Vec<Message> = answer.drawn_parts().filter_map(title_of).collect();
        let own_title = parts.get(self.part).filter(|_| parts.len() > 1);
        TileOutcome {
            title: own_title.map(|part| of_panel(&self.panel_name, part.clone())),
            caption,
            warnings,
            picture,
            parts,
        }
    }
}

/// Such as "Kill chance: 93.8% → 56.2%", if it has changed.
fn change_of_headline(old: &Answer, new: &Answer) -> Option<Message> {
    let headline = new.inputs.model.headline();
    let worded = |answer: &Answer| Some(answer.datum(&headline.name)?.short(headline.unit));
    let was = worded(old)?;
    let now = worded(new).filter(|now| *now != was)?;
    let change = msg!("tile-cell-was", was = was, now = now);
    Some(msg!(
        "labelled",
        label = headline.title.clone(),
        text = change
    ))
}

fn title_of(part: &ViewPart) -> Option<Message> {
    match part {
        ViewPart::Chart(chart) => Some(chart.title.clone()),
        ViewPart::Table { title, .. } => Some(title.clone()),
        ViewPart::Step { .. } => None,
    }
}
