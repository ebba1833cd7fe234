use super::*;
use crate::chart::Body;
use crate::model::{InputKind, Inputs, ViewPart, Wanted};
use crate::progress::Progress;
use crate::text::{Language, Message};

/// Every text that a model's panel can show with its default inputs.
fn texts(model: &'static Model) -> Vec<Message> {
    let mut texts = vec![model.title(), model.about()];
    for input in model.inputs {
        texts.extend([model.input_title(input), model.input_help(input)]);
        texts.extend(input.side.map(|side| side.title()));
        texts.extend(input.picker.iter().flat_map(|picker| {
            picker
                .picks()
                .map(|pick| pick.title())
                .chain([picker.title()])
        }));
        if let InputKind::Choice(choices) = input.kind {
            texts.extend(choices.iter().map(|choice| input.choice_title(choice)));
        }
    }
    texts.extend(
        model
            .results
            .iter()
            .map(|output| model.output_title(output.name)),
    );
    for view in model.views {
        let answer = Inputs::defaults(model)
            .answer(Wanted::View(view), &Progress::default())
            .unwrap();
        assert!(!answer.blocks.is_empty(), "{model:?} {view}");
        texts.extend([model.view_title(view), answer.sentence]);
        texts.extend(
            answer
                .captions
                .into_iter()
                .map(|(_, caption)| caption)
                .chain(answer.warnings),
        );
        for block in answer.blocks {
            let (title, table) = match block {
                ViewPart::Step(words, formula) => {
                    texts.extend([words, formula]);
                    continue;
                }
                ViewPart::Table(title, table) => (title, table),
                ViewPart::Chart(chart) => {
                    texts.extend([chart.x.title.clone(), chart.y.title.clone()]);
                    if let Body::Heat(heat) = &chart.body {
                        assert!(heat.xs.len() <= 200 && heat.ys.len() <= 200);
                    }
                    (chart.title.clone(), chart.table())
                }
            };
            texts.push(title);
            for (index, column) in table.columns.iter().enumerate() {
                texts.push(column.title.clone());
                (0..table.rows)
                    .for_each(|row| _ = table.cell(row, index).precise(column.unit).to_string());
            }
        }
    }
    texts
}

#[test]
fn every_model_has_its_texts_in_every_language() {
    for (model, language) in
        Model::all().flat_map(|model| Language::ALL.map(|language| (model, language)))
    {
        for text in texts(model) {
            assert!(!language.say(&text).is_empty(), "{model:?} {text:?}");
        }
    }
}

#[test]
fn one_result_asked_alone_is_the_same_and_builds_nothing_else() {
    for model in Model::all() {
        let all = model.calculate([]).unwrap();
        assert_eq!(all.results().count(), model.results.len());
        assert!(
            all.tables.iter().map(|(name, _)| name).eq(model.tables),
            "{model:?}"
        );
        for (output, figure) in all.results() {
            let alone = Inputs::defaults(model)
                .answer(Wanted::One(output.name), &Progress::default())
                .unwrap();
            assert_eq!(alone.figures, [(output.name, figure.clone())]);
            assert!(
                alone.distributions.is_empty()
                    && alone.blocks.is_empty()
                    && alone.sentence == Message::default()
            );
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
fn a_panic_in_a_model_is_a_refusal() {
    use crate::model::Model;
    static BROKEN: Model = Model {
        name: "broken",
        compute: |_, _| panic!("a fault in the model"),
        ..Model::PLAIN
    };
    assert!(
        BROKEN
            .calculate([])
            .unwrap_err()
            .to_string()
            .contains("failed inside the broken model")
    );
}
