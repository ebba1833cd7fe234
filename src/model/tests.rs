//! Tests of how a model is declared and asked, on small models made for the purpose.

use super::compute::ComputeFn;
use super::*;
use crate::chart::{Table, Tone};
use crate::odds::Distribution;
use crate::text::Language;
use crate::text::number::Unit;

/// A model with an input of each kind and an output of each kind, which does what `compute` does.
fn declaration(compute: ComputeFn) -> Declaration {
    let columns = vec![
        Input::number("cost", Number::positive(1.0)),
        Input::text("tags"),
    ];
    Declaration {
        inputs: vec![
            Input::number("mana", Number::decimal(1.5, -9.0, 9.0)),
            Input::number("casts", Number::whole(2, 0, 9)),
            Input::number("limit", Number::whole(2, 0, 9).without_default()),
            Input::switch("silenced"),
            Input::choice("school", &["frost", "flame"]),
            Input::text("title"),
            Input::table(
                "spells",
                TableKind::new(columns, "name,cost,tags\nBolt,3,fast"),
            ),
        ],
        results: vec![DeclaredResult::card("glory", Unit::Plain)],
        distributions: vec![DeclaredDistribution::new("sparks", Tone::First)],
        views: DeclaredView::list(&["sparks"]),
        ..Declaration::of_function("wizard", compute)
    }
}

fn do_nothing(_: &Inputs, _: &mut Sink<'_>) -> Result<(), ComputeError> {
    Ok(())
}

fn defaults() -> Inputs {
    Inputs::defaults(&Model::new(declaration(do_nothing)))
}

#[track_caller]
fn assert_misread<T: std::fmt::Debug>(read: Result<T, InputError>) {
    let message = read.unwrap_err().message.to_string();
    assert!(message.contains("does not declare"), "{message}");
}

#[test]
fn an_input_is_read_as_its_own_kind() {
    let inputs = defaults();
    assert_eq!(inputs.number("mana"), Ok(1.5));
    assert_eq!(inputs.whole("casts"), Ok(2));
    assert_eq!(inputs.optional_number("limit"), Ok(None));
    assert_eq!(inputs.switch("silenced"), Ok(false));
    assert_eq!(inputs.text("school"), Ok("frost"));
    assert_eq!(inputs.optional_text("title"), Ok(None));
}

#[test]
fn reading_an_input_as_another_kind_is_an_error() {
    let inputs = defaults();
    for name in ["silenced", "school", "title", "spells", "undeclared"] {
        assert_misread(inputs.number(name));
        assert_misread(inputs.optional_number(name));
        assert_misread(inputs.whole(name));
    }
    for name in ["mana", "limit", "school", "title", "spells", "undeclared"] {
        assert_misread(inputs.switch(name));
    }
    for name in ["mana", "limit", "silenced", "spells", "undeclared"] {
        assert_misread(inputs.text(name));
        assert_misread(inputs.optional_text(name));
    }
    assert_misread(inputs.whole("mana"));
    assert_misread(inputs.rows("mana").map(drop));
}

#[test]
fn reading_a_blank_input_as_if_it_had_a_value_is_an_error() {
    assert_misread(defaults().number("limit"));
    assert_misread(defaults().text("title"));
}

#[test]
fn reading_a_column_as_another_kind_is_an_error() {
    let inputs = defaults();
    let rows = inputs.rows("spells").unwrap();
    let row = rows.iter().next().unwrap();
    assert_eq!(row.number("cost"), Ok(3.0));
    assert_misread(row.text("cost"));
    assert_misread(row.switch("cost"));
    assert_misread(row.number("tags"));
    assert_misread(row.number("undeclared"));
}

#[test]
fn giving_an_output_that_is_not_declared_is_an_error() {
    let computes: [ComputeFn; 3] = [
        |_, sink| {
            sink.result("sparks", || 1.0);
            Ok(())
        },
        |_, sink| {
            sink.distribution("glory", || Distribution::counting_from(0, vec![1.0]));
            Ok(())
        },
        |_, sink| {
            sink.table("glory", || Table::of_rows(Vec::new(), Vec::new()));
            Ok(())
        },
    ];
    for compute in computes {
        let error = Model::new(declaration(compute)).calculate([]).unwrap_err();
        assert!(error.to_string().contains("does not declare"), "{error}");
    }
}

#[test]
fn a_panic_in_a_model_is_an_error() {
    let broken = Model::new(declaration(|_, _| panic!("a fault in the model")));
    let error = broken.calculate([]).unwrap_err();
    assert!(error.to_string().contains("failed inside the wizard model"));
}

#[test]
fn models_are_equal_by_content_and_not_by_name() {
    /// Gives its number as its result.
    #[derive(PartialEq)]
    struct Constant(f64);

    impl Compute for Constant {
        fn compute(&self, _: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
            sink.result("glory", || self.0);
            Ok(())
        }
    }

    let giving = |glory: f64| Declaration {
        compute: AnyCompute::new(Constant(glory)),
        ..declaration(do_nothing)
    };
    assert_eq!(Model::new(giving(1.0)), Model::new(giving(1.0)));
    assert_ne!(Model::new(giving(1.0)), Model::new(giving(2.0)));
    assert_ne!(Model::new(giving(1.0)), Model::new(declaration(do_nothing)));

    let mut other_default = giving(1.0);
    other_default.inputs[0] = Input::number("mana", Number::decimal(2.5, -9.0, 9.0));
    assert_ne!(Model::new(giving(1.0)), Model::new(other_default));
}

#[test]
fn a_model_made_at_run_time_needs_no_language_file() {
    let mut declaration = declaration(do_nothing);
    declaration.inputs[0].label = "法力".into();
    let model = Model::new(declaration);

    for language in Language::ALL {
        assert_eq!(language.say(&model.title()), "wizard");
        assert_eq!(language.say(&model.input_title(&model.inputs()[0])), "法力");
        assert_eq!(language.say(&model.output_title("sparks")), "sparks");
    }
    let error = model.calculate([("school", "shadow")]).unwrap_err();
    assert!(error.to_string().contains("frost, flame"), "{error}");
}

#[test]
fn a_slider_stretches_to_hold_any_value() {
    for top in [-2.0, 0.0, 3.0] {
        let number = Number::decimal(-5.0, -1e9, 1e9).slider(-10.0, top);
        for value in [-50.0, -5.0, -1.0, 0.0, 0.5, 700.0] {
            let range = number.range_around(value);
            assert!(
                (range.from..=range.to).contains(&value),
                "{value} is not in {range:?}"
            );
        }
        assert_eq!(number.range_around(-5.0), number.slider);
    }
}
