//! A model that is made at run time works wherever a built-in one does, and can be replaced.

use std::sync::Arc;

use crate::analysis::{Metric, Study, Sweep, Variable, targets};
use crate::chart::{Datum, Tone};
use crate::evaluate::{Evaluator, function_names};
use crate::formula::Address;
use crate::grid::Grid;
use crate::model::{
    Answer, Compute, ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView,
    Input, Inputs, Model, Number, Side, Sink, Value, Wanted,
};
use crate::models::{Catalog, reserved};
use crate::odds::{Chance, binomial};
use crate::progress::Progress;
use crate::session::{Id, Session, Setting, Sheet, Target};
use crate::text::number::Unit;

/// Each side rolls for its `skill`, and the first, with a head start, wins by its share.
#[derive(PartialEq)]
struct Joust {
    head_start: f64,
}

impl Compute for Joust {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let ours = inputs.number("a_skill")? + self.head_start;
        let win = Chance::from_weights(ours, inputs.number("b_skill")?);
        sink.result("win", || win);
        sink.distribution("wins_of_two", || binomial(2, win));
        Ok(())
    }
}

fn joust(name: &str, head_start: f64) -> Declaration {
    let skill = Number::decimal(1.0, 0.0, 100.0);
    Declaration {
        inputs: vec![
            Input::number("a_skill", skill)
                .stat("skill")
                .side(Side::A)
                .twin("b_skill"),
            Input::number("b_skill", skill).stat("skill").side(Side::B),
        ],
        main_inputs: 2,
        results: vec![DeclaredResult::card("win", Unit::Percent)],
        distributions: vec![DeclaredDistribution::new("wins_of_two", Tone::First)],
        views: DeclaredView::list(&["wins_of_two"]),
        ..Declaration::new(name, Joust { head_start })
    }
}

/// A session with one evaluator that follows it, and so keeps its answers, as in the window.
struct Workbench {
    session: Session,
    evaluator: Evaluator,
    sheet: Id,
    sweep: Option<Sweep>,
}

impl Workbench {
    fn new() -> Self {
        let mut session = Session::default();
        let sheet = session.add_sheet(Sheet::new("S", Grid::default()));
        Self {
            evaluator: Evaluator::of(&session),
            session,
            sheet,
            sweep: None,
        }
    }

    fn edit<T>(&mut self, edit: impl FnOnce(&mut Session) -> T) -> T {
        let made = edit(&mut self.session);
        self.evaluator
            .follow(&self.session, &Progress::default())
            .unwrap();
        made
    }

    fn define(&mut self, declaration: Declaration) {
        self.edit(|session| session.define_model(Model::new(declaration)))
            .unwrap();
    }

    fn add_panel(&mut self, model: &str, name: &str) -> Id {
        let model = self.session.catalog.named(model).unwrap().clone();
        self.edit(|session| session.add_panel(&model, name))
    }

    fn set(&mut self, panel: Id, input: &str, setting: Setting) {
        let model = &self.session.panel(panel).unwrap().model;
        let index = model.input_index(input).unwrap();
        self.edit(|session| session.edit_panel(panel, |panel| panel.settings[index] = setting));
    }

    fn setting(&self, panel: Id, input: &str) -> &Setting {
        let panel = self.session.panel(panel).unwrap();
        &panel.settings[panel.model.input_index(input).unwrap()]
    }

    /// Types into a row of column A.
    fn type_into(&mut self, row: u32, typed: &str) {
        let sheet = self.sheet;
        self.edit(|session| session.type_into(sheet, Address::new(row, 0), typed));
    }

    fn shows(&self, row: u32) -> String {
        let values = self.evaluator.values().of(&self.session.sheets[0]);
        values.get(Address::new(row, 0)).plain()
    }

    fn answer(&mut self, panel: Id, wanted: &Wanted) -> Arc<Answer> {
        let panel = self.session.panel(panel).unwrap();
        self.evaluator
            .answer(panel, wanted, &Progress::default())
            .unwrap()
            .unwrap()
    }

    fn win(&mut self, panel: Id) -> Option<f64> {
        self.answer(panel, &Wanted::one("win")).result("win")
    }

    /// The chance to win as `a_skill` takes these values. It reuses the last sweep if it can.
    fn sweep(&mut self, values: &[f64]) -> Vec<f64> {
        let variables = Variable::parse(&self.session, r#"=PANEL("Final", "a_skill")"#).unwrap();
        let metric = Metric::first(&self.session, r#"=PANEL("Final", "win")"#).unwrap();
        let study = Study::new(&self.session, &mut self.evaluator, variables, metric);
        let earlier = self.sweep.take();
        let sweep = self
            .sweep
            .insert(Sweep::new(study, vec![values.to_vec()], earlier));
        sweep.complete(&Progress::default()).unwrap();
        sweep
            .measurements
            .iter()
            .filter_map(Datum::number)
            .collect()
    }

    fn meets_its_target(&mut self) -> bool {
        let verdicts = targets::check(&self.session, &mut self.evaluator, &Progress::default());
        verdicts.unwrap()[0].is_met()
    }
}

fn number(number: f64) -> Setting {
    Setting::Value(Value::Number(number))
}

#[test]
fn a_model_made_at_run_time_is_used_everywhere_and_then_replaced() {
    let mut bench = Workbench::new();
    bench.define(joust("joust", 0.0));
    let panel = bench.add_panel("joust", "Final");
    bench.set(panel, "b_skill", number(3.0));
    bench.type_into(0, "=JOUST.WIN(1, 1)");
    bench.type_into(1, r#"=PANEL("Final", "win")"#);
    let target = Target {
        name: "Fair".into(),
        of: r#"=PANEL("Final", "win")"#.into(),
        least: Some(0.4),
        most: None,
    };
    bench.edit(|session| session.targets.push(target));
    let wins_both = |bench: &mut Workbench| {
        let answer = bench.answer(panel, &Wanted::Data);
        let wins = answer.distribution("wins_of_two").unwrap();
        wins.at_least(2.0).yes()
    };

    assert_eq!(bench.win(panel), Some(0.25));
    assert!((wins_both(&mut bench) - 0.0625).abs() < 1e-15);
    assert_eq!([bench.shows(0), bench.shows(1)], ["0.5", "0.25"]);
    assert_eq!(bench.sweep(&[1.0, 3.0]), [0.25, 0.5]);
    assert!(!bench.meets_its_target());

    let before = bench.session.clone();
    bench.define(joust("joust", 2.0));

    assert_eq!(bench.win(panel), Some(0.5));
    assert!((wins_both(&mut bench) - 0.25).abs() < 1e-15);
    assert_eq!([bench.shows(0), bench.shows(1)], ["0.75", "0.5"]);
    assert_eq!(bench.sweep(&[1.0, 3.0]), [0.5, 0.625]);
    assert!(bench.meets_its_target());

    // Undo records a step only where two sessions differ, and then goes back to the earlier one.
    assert_ne!(bench.session, before);
    bench.edit(|session| *session = before);
    assert_eq!(bench.win(panel), Some(0.25));
    assert_eq!(bench.shows(0), "0.5");
}

#[test]
fn defining_the_same_model_again_changes_nothing() {
    let mut bench = Workbench::new();
    bench.define(joust("joust", 1.0));
    bench.add_panel("joust", "Final");
    let before = bench.session.clone();
    bench.define(joust("joust", 1.0));
    assert_eq!(bench.session, before);
}

#[test]
fn settings_stay_with_their_inputs_when_the_model_changes() {
    let mut bench = Workbench::new();
    bench.define(joust("joust", 0.0));
    let panel = bench.add_panel("joust", "Final");
    bench.type_into(0, "3");
    bench.set(panel, "b_skill", Setting::Formula("=S!A1".into()));

    let mut without_b = joust("joust", 0.0);
    without_b.inputs[1] = Input::switch("raining");
    bench.define(without_b);
    assert_eq!(
        *bench.setting(panel, "raining"),
        Setting::Value(Value::Switch(false))
    );

    // `b_skill` comes back in another place, and the untouched `a_skill` has a new default.
    let mut reordered = joust("joust", 0.0);
    reordered.inputs[0] = Input::number("a_skill", Number::decimal(9.0, 0.0, 100.0));
    reordered.inputs.reverse();
    bench.define(reordered);
    assert_eq!(
        *bench.setting(panel, "b_skill"),
        Setting::Formula("=S!A1".into())
    );
    assert_eq!(bench.win(panel), Some(0.75));
}

#[test]
fn a_model_belongs_to_its_session_alone() {
    let mut with_model = Workbench::new();
    with_model.type_into(0, "=比武.WIN(3, 1)");
    assert_eq!(with_model.shows(0), "#NAME?");
    with_model.define(joust("比武", 0.0));
    assert_eq!(with_model.shows(0), "0.75");
    assert!(function_names(&with_model.session.catalog).contains("比武.WIN"));

    let mut without = Workbench::new();
    without.type_into(0, "=比武.WIN(3, 1)");
    assert_eq!(without.shows(0), "#NAME?");
    assert!(Model::named("比武").is_err());
}

#[test]
fn a_model_hides_neither_a_built_in_one_nor_a_function_of_excel() {
    let mut bench = Workbench::new();
    assert!(
        bench
            .session
            .define_model(Model::new(joust("DUEL", 0.0)))
            .is_err()
    );

    let mut norm = joust("norm", 0.0);
    norm.results.push(DeclaredResult::card("dist", Unit::Plain));
    assert!(bench.session.define_model(Model::new(norm)).is_err());

    bench.define(joust("norm", 0.0));
    bench.type_into(0, "=ROUND(NORM.DIST(0, 0, 1, TRUE), 6)");
    bench.type_into(1, "=NORM.WIN(3, 1)");
    assert_eq!([bench.shows(0), bench.shows(1)], ["0.5", "0.75"]);
}

#[test]
fn every_function_of_excel_that_is_named_like_a_result_is_reserved() {
    let catalog = Catalog::default();
    for name in function_names(&catalog) {
        if name.matches('.').count() == 1 && catalog.function(&name).is_none() {
            assert!(
                reserved::EXCEL_FUNCTIONS
                    .split(' ')
                    .any(|known| known == name),
                "{name}"
            );
        }
    }
}

#[test]
fn matchups_offers_a_model_made_at_run_time_and_follows_it() {
    let mut bench = Workbench::new();
    let roster = r#"(
        version: 1,
        sheets: [(name: "Knights", rows: [["name", "skill"], ["Kay", 1], ["Bors", 3]])],
    )"#;
    let roster = Session::from_ron(roster).unwrap().sheets.remove(0);
    bench.edit(|session| session.add_sheet(Sheet::clone(&roster)));
    let panel = bench.add_panel("matchups", "All");
    bench.set(panel, "units", Setting::Formula("=Knights!A1:B3".into()));
    bench.set(panel, "a_hp", number(77.0));

    bench.define(joust("joust", 0.0));
    bench.set(panel, "fight", Setting::Value(Value::text("joust")));
    bench.type_into(0, r#"=PANEL("All", "matrix", "Kay", "Bors")"#);
    assert_eq!(bench.shows(0), "0.25");
    assert_eq!(*bench.setting(panel, "a_hp"), number(77.0));

    bench.define(joust("joust", 2.0));
    assert_eq!(bench.shows(0), "0.5");

    // With no column of skill, the panel's own inputs stand in.
    bench.set(panel, "units", Setting::Formula("=Knights!A1:A3".into()));
    bench.set(panel, "joust.b_skill", number(1.0));
    assert_eq!(bench.shows(0), "0.75");
}
