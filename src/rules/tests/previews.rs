//! What slow rules give ahead of their answer. Each test cancels at the preview that it waits for,
//! so none depends on how quick the machine is.

use std::sync::Mutex;

use crate::chart::{Body, Datum};
use crate::model::{Answer, ComputeError, Inputs, ViewPart, Wanted};
use crate::models::Catalog;
use crate::progress::Progress;
use crate::rules::Rules;

/// Its states take seconds to list.
const SLOW: &str = "input a_hp = 2000; input b_hp = 2000
    a = a_hp; b = b_hp
    while a > 0 and b > 0 do
        b -= d20
        if b > 0 then a -= d20 end
    end
    result win = b <= 0";

fn first_preview(inputs: &Inputs, view: &str, is_awaited: fn(&Answer) -> bool) -> Answer {
    let progress = Progress::default();
    let awaited = Mutex::new(None);
    let on_preview = |preview: Answer| {
        if is_awaited(&preview) {
            *awaited.lock().unwrap() = Some(preview);
            progress.cancel();
        }
    };
    let answer = inputs.answer_with_previews(&Wanted::view(view), &progress, Some(&on_preview));
    assert_eq!(answer.err(), Some(ComputeError::Cancelled));
    awaited.into_inner().unwrap().unwrap()
}

#[test]
fn an_estimate_comes_before_a_slow_exact_answer() {
    let inputs = Inputs::defaults(Rules::new("slow", SLOW).model());
    let preview = first_preview(&inputs, "all results", |_| true);
    let win = preview.datum("win").unwrap();
    assert!((win.number().unwrap() - 0.52).abs() < 2.0 * win.margin().unwrap());
    assert!(preview.sentence.to_string().contains("3,000"));
}

#[test]
fn matchups_fill_in_as_they_come() {
    fn known_squares(preview: &Answer) -> usize {
        let [ViewPart::Chart(chart)] = &preview.view[..] else {
            panic!("the view is not one chart");
        };
        let Body::Heat(heat) = &chart.body else {
            panic!("the chart is no map");
        };
        heat.values
            .iter()
            .filter(|value| **value != Datum::Blank)
            .count()
    }

    let catalog = Catalog::default().with(Rules::new("slow", SLOW).model().clone());
    let catalog = catalog.unwrap();
    let mut inputs = Inputs::defaults(catalog.named("matchups").unwrap());
    let roster = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    let rows: Vec<String> = (1..=60)
        .map(|unit| format!("u{unit},{}", 20 + unit))
        .collect();
    std::fs::write(&roster, format!("name,hp\n{}", rows.join("\n"))).unwrap();
    inputs
        .set_typed(0, roster.path().to_str().unwrap())
        .unwrap();
    inputs.set_typed(1, "slow").unwrap();

    let preview = first_preview(&inputs, "matrix", |preview| known_squares(preview) > 0);
    let sentence = preview.sentence.to_string().replace(',', "");
    assert!(sentence.starts_with(&format!("{} of 3600 fights", known_squares(&preview))));
}
