//! Gives the results, the sentence and the warnings of `skills`.

use super::budget::{Budget, of_class};
use super::game::Game;
use crate::chart::Datum;
use crate::model::{InputError, Inputs, Sink};
use crate::text::number::Unit::{self, Percent, Plain, Seconds};
use crate::text::{Message, msg};

pub(super) fn results(game: &Game, sink: &mut Sink<'_>) {
    let only = game.only_shown();
    let of_one = |unit, result: fn(&Budget) -> f64| match only {
        Some(class) => Datum::Number(result(class)),
        None => Datum::Undefined(range_over_classes(game, unit, result)),
    };
    sink.result("gcd_factor", || of_one(Percent, |class| class.gcd_factor));
    sink.result("share_dps", || of_one(Plain, |class| class.share_dps));
    sink.result("largest_hit", || of_one(Percent, Budget::largest_share));

    let any = game.first_shown();
    sink.result("peak_seconds", || Datum::or_never(any.peak_seconds()));
    sink.result("gamma_used", || any.gamma);

    sink.caption("largest_hit", || {
        let largest = only?.largest_hit()?;
        Some(msg!("skills-of-health-bar", name = &largest.name))
    });
    sink.sentence(|| only.map_or_else(|| sentence_of_all(game), sentence_of_one));
}

fn range_over_classes(game: &Game, unit: Unit, result: fn(&Budget) -> f64) -> Message {
    let results = game.classes.iter().map(result);
    let least = results.clone().fold(f64::MAX, f64::min);
    let most = results.fold(f64::MIN, f64::max);
    if unit.word(least) == unit.word(most) {
        return msg!("skills-in-each-class", value = unit.word(least));
    }
    msg!(
        "skills-by-class",
        least = unit.word(least),
        most = unit.word(most)
    )
}

fn sentence_of_one(class: &Budget) -> Message {
    let sentence = msg!(
        "skills-sentence",
        class = class.class_dps,
        weapon = class.weapon_dps,
        share = Plain.word(class.share_dps),
        factor = Percent.word(class.gcd_factor),
        fight = Seconds.word(class.fight_seconds)
    );
    of_class(&class.name, sentence)
}

fn sentence_of_all(game: &Game) -> Message {
    let by_burst = |a: &&Budget, b: &&Budget| a.largest_share().total_cmp(&b.largest_share());
    let first = game.first_shown();
    let least = game.classes.iter().min_by(by_burst).unwrap_or(first);
    let most = game.classes.iter().max_by(by_burst).unwrap_or(first);
    msg!(
        "skills-sentence-of-classes",
        classes = game.classes.len(),
        skills = game.shown_skills().count(),
        least = Percent.word(least.largest_share()),
        weakest = &least.name,
        most = Percent.word(most.largest_share()),
        strongest = &most.name
    )
}

pub(super) fn warnings(
    game: &Game,
    inputs: &Inputs,
    sink: &mut Sink<'_>,
) -> Result<(), InputError> {
    if !sink.wants_words() {
        return Ok(());
    }
    if !game.classless_skills.is_empty() {
        let names = Message::list(game.classless_skills.iter().map(Message::from));
        sink.warn(msg!("skills-class-from-above", names = names));
    }
    for column in ["class_dps", "weapon_dps"] {
        if let Some(warning) = inputs_standing_in(game, inputs, column)? {
            sink.warn(warning);
        }
    }
    for class in game.shown() {
        if let Some(surplus) = class.unused_dps() {
            let warning = msg!("skills-surplus-unused", surplus = surplus);
            sink.warn(of_class(&class.name, warning));
        }
    }
    if let Some(warning) = held_corrections(game) {
        sink.warn(warning);
    }
    Ok(())
}

/// Names the classes that leave a column of DPS blank, if the table has that column.
fn inputs_standing_in(
    game: &Game,
    inputs: &Inputs,
    column: &'static str,
) -> Result<Option<Message>, InputError> {
    let is_blank = |class: &&Budget| class.blank_columns.contains(&column);
    let blank: Vec<&Budget> = game.classes.iter().filter(is_blank).collect();
    // Where all are blank, the inputs are plainly what is meant.
    if blank.is_empty() || blank.len() == game.classes.len() {
        return Ok(None);
    }
    Ok(Some(msg!(
        "skills-dps-from-input",
        column = column,
        value = inputs.number(column)?,
        classes = Message::list(blank.iter().map(|class| Message::from(&class.name)))
    )))
}

fn held_corrections(game: &Game) -> Option<Message> {
    let peak_seconds = game.first_shown().peak_seconds()?;
    let past_peak = game.shown().iter().flat_map(Budget::skills_past_peak);
    let names: Vec<Message> = past_peak.map(|skill| Message::from(&skill.name)).collect();
    if names.is_empty() {
        return None;
    }
    Some(msg!(
        "skills-held",
        names = Message::list(names),
        seconds = Seconds.word(peak_seconds)
    ))
}
