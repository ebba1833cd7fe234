//! Targets are met or missed as they should be.

use super::{are_met, session, verdicts};
use crate::session::{EXAMPLES, Example};
use crate::text::Language;

#[test]
fn every_example_meets_its_targets() {
    let in_each_language =
        |example: &Example| Language::ALL.map(|language| example.session(language));
    for session in EXAMPLES.iter().flat_map(in_each_language) {
        let verdicts = verdicts(&session);
        assert!(!verdicts.is_empty());
        for (target, verdict) in session.targets.iter().zip(verdicts) {
            assert!(verdict.is_met(), "{}", verdict.line(target));
        }
        for panel in &session.panels {
            assert_eq!(panel.unit_warnings(), [], "{}", panel.name);
        }
        for (panel, answer) in crate::evaluate(&session) {
            assert!(answer.is_ok(), "{panel}");
        }
    }
}

#[test]
fn a_target_is_not_met_by_coming_close() {
    let session = session(
        r#"panels: [(name: "D", model: "duel", inputs: {"attack": 1e9})],
           targets: [(name: "t", of: "=PANEL(\"D\", \"win\")", least: 1)]"#,
    );
    assert_eq!(are_met(&session), [false]);
}
