//! Code written against the library's first release. It must keep compiling and passing as it is.
//!
//! Types are spelled out, and values cloned, because those signatures and traits are released too.

use std::error::Error;

use oddsmith::{Answer, Distribution, Language, Message, Model, Session, Summary, evaluate};

type TestResult = Result<(), Box<dyn Error>>;

const ONE_DUEL: &str =
    r#"Oddsmith(version: 1, panels: [(name: "A", model: "duel", inputs: {"attack": 3})])"#;

/// The name outlives the borrow of the model.
fn name_of(model: &Model) -> &'static str {
    model.name()
}

#[test]
fn models_are_found_by_name_and_listed() -> TestResult {
    let kill: &'static Model = Model::named("KILL")?;
    assert_eq!(name_of(kill), "kill");

    let names: Vec<&'static str> = Model::all().clone().map(Model::name).collect();
    assert!(names.contains(&"duel"));
    assert!(Model::all().any(|model| model == kill));
    Ok(())
}

#[test]
fn an_answer_has_results_and_distributions() -> TestResult {
    let inputs = [("hp", "10"), ("max_hit", "5"), ("hits", "3")];
    let answer: Answer = Model::named("KILL")?.calculate(inputs)?.clone();

    // Three hits of 0 to 5 fall in 216 ways.
    let ways_to_kill = answer
        .result("chance")
        .map(|chance| (chance * 216.0).round());
    assert_eq!(ways_to_kill, Some(56.0));
    assert_eq!(answer.error_bound(), 0.0);

    let total: &Distribution = answer
        .distribution("total_damage")
        .ok_or("no distribution")?;
    assert_eq!(total.outcomes().count(), 16);

    let summary: Summary = total.summary();
    assert_eq!(summary.p5, Some(3.0));
    assert_eq!(summary.median, Some(7.0));
    assert_eq!(summary.p95, Some(12.0));
    assert!(summary.mean > summary.sd);
    assert_eq!(summary.beyond, 0.0);
    Ok(())
}

#[test]
fn an_error_is_a_message_in_either_language() -> TestResult {
    let error: Message = Model::named("deul").err().ok_or("no error")?;
    assert_ne!(Language::English.say(&error), Language::Chinese.say(&error));
    Ok(())
}

#[test]
fn a_session_is_read_saved_and_loaded() -> TestResult {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("session.ron");

    let session = Session::from_ron(ONE_DUEL)?;
    session.save(&path)?;
    assert_eq!(Session::load(&path)?.to_ron(), session.to_ron());
    assert!(session.clone() != Session::default());
    Ok(())
}

#[test]
fn a_session_is_evaluated_to_named_answers() -> TestResult {
    let session = Session::from_ron(ONE_DUEL)?;
    let answers: Vec<(String, Result<Answer, Message>)> = evaluate(&session);

    let (name, answer) = &answers[0];
    assert_eq!(name, "A");
    assert!(answer.is_ok());
    Ok(())
}

#[test]
fn the_public_types_cross_threads() {
    fn assert_send_and_sync<T: Send + Sync>() {}

    assert_send_and_sync::<Model>();
    assert_send_and_sync::<Answer>();
    assert_send_and_sync::<Session>();
    assert_send_and_sync::<Message>();
}

#[test]
fn a_model_can_be_asked_inside_catch_unwind() -> TestResult {
    let duel = Model::named("duel")?;
    let is_answered = std::panic::catch_unwind(|| duel.calculate([]).is_ok());
    assert!(is_answered.is_ok_and(|is_answered| is_answered));
    Ok(())
}
