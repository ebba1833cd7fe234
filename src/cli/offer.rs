//! The models that `calc`, `sweep` and `solve` offer.
//!
//! Rules bring flags of their own, so they must be read before clap sees the command line.

use std::path::Path;
use std::sync::LazyLock;

use crate::model::Model;
use crate::models::{self, Catalog};
use crate::rules::Rules;
use crate::session::Session;
use crate::text::{Message, msg};

const VERBS: [&str; 3] = ["calc", "sweep", "solve"];
/// The options that take a value, and may come before the model.
const EARLY_OPTIONS: [&str; 2] = ["--lang", "--session"];

/// A model, with the word that asks for it: its name, or the path of its rules.
pub(super) struct Offer {
    pub word: String,
    pub model: Model,
    /// For `matchups`, the name of the fight, if that is one of the designer's own.
    pub own_fight: Option<&'static str>,
}

/// The built-in models, and any rules that the command line names.
pub(super) fn offers() -> Result<&'static [Offer], Message> {
    static OFFERS: LazyLock<Result<Vec<Offer>, Message>> = LazyLock::new(|| offers_for(&words()));
    OFFERS.as_deref().map_err(Message::clone)
}

/// The command line, without the program's name.
pub(super) fn words() -> Vec<String> {
    let words = std::env::args_os().skip(1);
    words
        .map(|word| word.to_string_lossy().into_owned())
        .collect()
}

/// What is given as `--NAME VALUE` or `--NAME=VALUE`.
pub(super) fn option_value<'a>(words: &'a [String], option: &str) -> Option<&'a str> {
    words
        .iter()
        .enumerate()
        .find_map(|(position, word)| match word.strip_prefix(option)? {
            "" => words.get(position + 1).map(String::as_str),
            rest => rest.strip_prefix('='),
        })
}

fn offers_for(words: &[String]) -> Result<Vec<Offer>, Message> {
    let offer = |word: &str, model: &Model| Offer {
        word: word.to_owned(),
        model: model.clone(),
        own_fight: None,
    };
    let mut offers: Vec<Offer> = Model::all()
        .map(|model| offer(model.name(), model))
        .collect();
    let Some(asked) = model_word(words) else {
        return Ok(offers);
    };
    let session = option_value(words, "--session").map(Session::load);
    let session = session.transpose()?;

    if let Some(model) = own_model(asked, session.as_ref())? {
        offers.retain(|offer| offer.word != asked);
        offers.push(offer(asked, &model));
    } else if let Some(matchups) = offers
        .iter_mut()
        .find(|offer| offer.word == "matchups" && asked == "matchups")
        && let Some(fight) = option_value(words, "--fight")
        && let Some(fight) = own_model(fight, session.as_ref())?
    {
        if !fight.is_matchups_fight() {
            return Err(msg!("rules-not-two-sided", name = fight.name()));
        }
        matchups.own_fight = Some(fight.name());
        matchups.model = models::matchups_over(&[fight]);
    }
    Ok(offers)
}

/// The word after the verb, if the verb takes a model.
fn model_word(words: &[String]) -> Option<&str> {
    let mut plain = words.iter().enumerate().filter_map(|(position, word)| {
        let is_value = position > 0 && EARLY_OPTIONS.contains(&words[position - 1].as_str());
        (!is_value && !word.starts_with('-')).then_some(word.as_str())
    });
    plain.next().filter(|verb| VERBS.contains(verb))?;
    plain.next()
}

/// The model of a `.rules` file, or of the session's rules of this name.
fn own_model(word: &str, session: Option<&Session>) -> Result<Option<Model>, Message> {
    let path = Path::new(word);
    if Rules::is_file(path) {
        return Ok(Some(Rules::read(path)?.checked()?.model().clone()));
    }
    let is_built_in = Catalog::default().named(word).is_ok();
    let with_extension = path.with_added_extension(Rules::EXTENSION);
    match session {
        Some(session) => {
            let model = session.catalog.named(word)?;
            if let Some(mistake) = model.mistake() {
                return Err(mistake.clone());
            }
            Ok((!model.is_built_in()).then(|| model.clone()))
        }
        None if !is_built_in && with_extension.is_file() => {
            own_model(&with_extension.to_string_lossy(), None)
        }
        None if !is_built_in && path.is_file() => Err(msg!("rules-extension", path = path)),
        None => Ok(None),
    }
}
