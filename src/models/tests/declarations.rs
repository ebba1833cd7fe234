//! What must hold of every built-in model's declaration.

use super::*;
use crate::chart::{Body, Table};
use crate::grid::Scalar;
use crate::model::{
    Input, InputKind, InputTable, Inputs, PlacedStat, Placement, Value, ViewPart, Wanted,
};
use crate::progress::Progress;
use crate::text::{Language, Message};

fn default_answer(model: &Model, wanted: &Wanted) -> Answer {
    Inputs::defaults(model)
        .answer(wanted, &Progress::default())
        .unwrap()
}

/// Every text that a model's panel can show with its default inputs.
fn texts(model: &Model) -> Vec<Message> {
    let mut texts = vec![model.title(), model.about()];
    for input in model.inputs() {
        texts.push(model.input_title(input));
        texts.extend(input_texts(input));
    }
    texts.extend(model.results().iter().map(|result| result.title.clone()));
    for distribution in model.distributions() {
        texts.extend([distribution.title.clone(), distribution.axis.clone()]);
    }
    for view in model.views() {
        let answer = default_answer(model, &Wanted::view(&view.name));
        assert!(!answer.view.is_empty(), "{model:?} {view:?}");
        texts.extend([view.title.clone(), answer.sentence]);
        texts.extend(answer.captions.into_iter().map(|(_, caption)| caption));
        texts.extend(answer.warnings);
        texts.extend(answer.view.into_iter().flat_map(view_texts));
    }
    texts
}

fn input_texts(input: &Input) -> Vec<Message> {
    let mut texts = vec![input.help.clone()];
    texts.extend(input.side.map(|side| side.title()));
    if let InputKind::Choice(choices) = &input.kind {
        texts.extend(choices.iter().map(|choice| choice.title.clone()));
    }
    if let Some(picker) = input.picker {
        texts.push(picker.title());
        texts.extend(picker.picks().map(|pick| pick.title()));
    }
    texts
}

fn view_texts(part: ViewPart) -> Vec<Message> {
    match part {
        ViewPart::Step { words, formula } => vec![words, formula],
        ViewPart::Table { title, table } => [vec![title], table_texts(&table)].concat(),
        ViewPart::Chart(chart) => {
            if let Body::Heat(heat) = &chart.body {
                assert!(heat.xs.len() <= 200 && heat.ys.len() <= 200);
            }
            let mut texts = table_texts(&chart.table());
            texts.extend([chart.title, chart.x.title, chart.y.title]);
            texts
        }
    }
}

/// The titles of the columns, and the cells that are not blank.
fn table_texts(table: &Table) -> Vec<Message> {
    let mut texts = Vec::new();
    for (index, column) in table.columns.iter().enumerate() {
        texts.push(column.title.clone());
        let cells = (0..table.rows).map(|row| table.cell(row, index).precise(column.unit));
        texts.extend(cells.filter(|cell| !cell.to_string().is_empty()));
    }
    texts
}

#[test]
fn every_model_has_its_texts_in_every_language() {
    for model in Model::all() {
        for text in texts(model) {
            for language in Language::ALL {
                assert!(!language.say(&text).is_empty(), "{model:?} {text:?}");
            }
        }
    }
}

#[test]
fn every_model_gives_all_that_it_declares() {
    for model in Model::all() {
        // `kill` counts seconds only when it is told how often hits land.
        let given = (model.name() == "kill").then_some(("interval", "2"));
        let answer = model.calculate(given).unwrap();
        assert_eq!(answer.declared_results().count(), model.results().len());

        let distributions = answer.distributions.iter().map(|(name, _)| name);
        assert!(
            distributions.eq(model.distributions().iter().map(|declared| &declared.name)),
            "{model:?}"
        );
        let tables = answer.tables.iter().map(|(name, _)| name);
        assert!(
            tables.eq(model.tables().iter().map(|declared| &declared.name)),
            "{model:?}"
        );
    }
}

#[test]
fn every_distribution_and_table_is_in_a_view_that_exists() {
    for model in Model::all() {
        let of_distributions = model
            .distributions()
            .iter()
            .map(|distribution| &distribution.view);
        let of_tables = model
            .tables()
            .iter()
            .filter_map(|table| table.view.as_ref());
        for name in of_distributions.chain(of_tables) {
            assert!(
                model.views().iter().any(|view| view.name == *name),
                "{model:?} {name}"
            );
        }
    }
}

#[test]
fn one_result_asked_alone_is_the_same_and_builds_nothing_else() {
    for model in Model::all() {
        let all = model.calculate([]).unwrap();
        for (result, datum) in all.declared_results() {
            let alone = default_answer(model, &Wanted::one(&result.name));
            assert_eq!(alone.results, [(result.name.clone(), datum.clone())]);
            assert!(alone.distributions.is_empty());
            assert!(alone.view.is_empty());
            assert_eq!(alone.sentence, Message::default());
        }
    }
}

#[test]
fn one_distribution_asked_alone_is_the_same() {
    for model in Model::all() {
        for (name, distribution) in model.calculate([]).unwrap().distributions {
            let alone = default_answer(model, &Wanted::one(&name));
            let alone = alone.distribution(&name).unwrap();
            assert_eq!(alone.outcomes().count(), distribution.outcomes().count());
            for ((value, chance), (wanted_value, wanted_chance)) in
                alone.outcomes().zip(distribution.outcomes())
            {
                assert_eq!(value, wanted_value, "{model:?} {name}");
                // A model that tracks less may add the same chances in another order.
                assert!((chance - wanted_chance).abs() < 1e-15, "{model:?} {name}");
            }
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_name_cause_and_remedy() {
    assert_refused("duel", "defense_bonus=35", "Did you mean 35%?");
    assert_refused("duel", "attack=NaN", "Attack (attack)");
    assert_refused("duel", "attacker_hp=2.5", "Use 2 or 3");
    assert_refused("duel", "attacker_hp=1000001", "1,000,000");
    assert_refused("duel", "atack=2", "Did you mean attack?");
    assert_refused("duel", "die=d6", "exact, civ3");
    assert_refused("duel", "attack=0 defense=0", "both");
    assert_refused("kill", "min_hit=7 max_hit=5", "min_hit");
    assert_refused("bombard", "rof=10000 guns=1001", "10,000,000");
}

#[test]
fn a_model_is_named_in_any_letter_case_but_no_other_way() {
    const KELVIN_SIGN: char = '\u{212A}';

    assert_eq!(Model::named("Kill").unwrap().name(), "kill");
    assert!(Model::named(" kill").is_err());
    assert!(Model::named(&format!("{KELVIN_SIGN}ill")).is_err());
}

#[test]
fn every_label_of_a_stat_is_a_header_for_it_in_both_languages() {
    let matchups = Model::named("matchups").unwrap();
    let mut all_inputs: Vec<Inputs> = Model::all().map(Inputs::defaults).collect();
    for fight in Model::all().filter(|model| model.is_matchups_fight()) {
        let mut inputs = Inputs::defaults(matchups);
        inputs
            .set_typed(matchups.input_index("fight").unwrap(), fight.name())
            .unwrap();
        all_inputs.push(inputs);
    }

    for mut inputs in all_inputs {
        for index in 0..inputs.values().len() {
            let mut map_with = |headers: Vec<Scalar>| {
                let table = InputTable::new(std::iter::once(headers), None);
                inputs.set(index, Value::Table(table.into())).ok()?;
                inputs.column_map(index)
            };
            let Some(blank) = map_with(Vec::new()) else {
                continue;
            };
            for language in Language::ALL {
                let label =
                    |placed: &PlacedStat| Scalar::Text(language.say(&placed.stat.label).into());
                let map = map_with(blank.stats.iter().map(label).collect()).unwrap();
                for (column, placed) in map.stats.iter().enumerate() {
                    assert_eq!(
                        placed.placement,
                        Placement::Column(column),
                        "{:?}",
                        placed.stat
                    );
                }
            }
        }
    }
}

#[test]
fn every_preset_is_a_value_that_its_input_takes() {
    let inputs = Model::all().flat_map(Model::inputs);
    let presets: Vec<_> = inputs
        .filter_map(|input| Some((input, input.preset.clone()?)))
        .collect();
    assert!(!presets.is_empty());
    for (input, preset) in presets {
        assert_eq!(input.accept(preset.clone()), Ok(preset));
    }
}
