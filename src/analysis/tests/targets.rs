//! Targets are met or missed as they should be.

use super::{are_met, session, verdicts};
use crate::session::EXAMPLES;

#[test]
fn every_example_meets_its_targets() {
    for session in EXAMPLES.iter().map(|example| example.session()) {
        let verdicts = verdicts(&session);
        assert!(!verdicts.is_empty());
        for (target, verdict) in session.targets.iter().zip(verdicts) {
            assert!(verdict.is_met(), "{}", verdict.line(target));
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
