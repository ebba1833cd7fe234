//! What must hold of any text that is read as rules.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::Session;
use crate::model::{ComputeError, Inputs, Model, Wanted};
use crate::progress::Progress;
use crate::rules::Rules;
use crate::text::{Language, Message, msg};

/// Rules that take longer are cancelled, so that the fuzzer gets through many.
const PATIENCE: Duration = Duration::from_millis(10);

pub(super) fn check(text: &str) {
    let rules = Rules::new("fuzzed", text);
    let mut session = Session::default();
    assert_eq!(session.define_rules(rules.clone()), Ok(Vec::new()));
    let opened = Session::from_ron(&session.to_ron());
    assert_eq!(opened.map(|session| session.rules), Ok(vec![rules.clone()]));

    match rules.mistake() {
        Some(mistake) => check_wording(mistake),
        None => check_answer(rules.model()),
    }
}

fn check_wording(message: &Message) {
    assert_ne!(*message, msg!("model-panicked", model = "fuzzed"));
    for language in Language::ALL {
        assert!(!language.say(message).is_empty());
    }
}

fn check_answer(model: &Model) {
    let progress = Progress::default();
    let (is_running, has_ended) = mpsc::channel::<()>();
    let watched = progress.clone();
    thread::spawn(move || {
        if has_ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            watched.cancel();
        }
    });
    let outcome = Inputs::defaults(model).answer(&Wanted::Data, &progress);
    drop(is_running);

    let answer = match outcome {
        Ok(answer) => answer,
        Err(ComputeError::Input(error)) => return check_wording(&error.message),
        Err(ComputeError::Cancelled) => return,
    };
    check_wording(&answer.sentence);
    for (name, result) in &answer.results {
        let number = result.number().unwrap_or(0.0);
        assert!(
            !result.is_chance() || (0.0..=1.0).contains(&number),
            "{name} is {number}"
        );
    }
    for (name, distribution) in &answer.distributions {
        let mass = distribution.chances().iter().sum::<f64>() + distribution.beyond();
        assert!(
            (mass - 1.0).abs() < 1e-9,
            "the chances of {name} sum to {mass}"
        );
    }
}
