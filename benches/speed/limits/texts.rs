//! The limits on what a designer writes: rules, formulas and dice.

use std::fs;
use std::path::Path;

use super::{Limit, Past};

pub(super) const LIMITS: &[Limit] = &[
    refused_past("Bytes of rules", 1_000_000, |bytes, folder| {
        let start = "result x = 1\n#";
        calc(
            &(start.to_owned() + &"x".repeat(bytes as usize - start.len())),
            folder,
        )
    }),
    refused_past("Inputs of rules", 200, |inputs, folder| {
        calc(
            &(numbered("input i# = 1\n", inputs) + "result x = 1"),
            folder,
        )
    }),
    refused_past("Results of rules", 60, |results, folder| {
        calc(&numbered("result x# = 1\n", results), folder)
    }),
    refused_past("Variables of rules", 1000, |variables, folder| {
        calc(&(numbered("v# = 1\n", variables) + "result x = v0"), folder)
    }),
    refused_past("Blocks within each other", 40, |depth, folder| {
        let opening = numbered("if r = 0 then\n", depth);
        let closing = numbered("end\n", depth);
        calc(
            &format!("r = 0\n{opening}r = 1\n{closing}result x = r"),
            folder,
        )
    }),
    refused_past("Entries of a list", 100_000, |entries, folder| {
        let others = numbered(",1", entries - 1);
        calc(&format!("list = {{1{others}}}\nresult x = list[1]"), folder)
    }),
    refused_past("Sides in `dice`", 1_000_000, |sides, folder| {
        calc(&format!("r = dice(1, {sides})\nresult x = r > 5"), folder)
    }),
    refused_past("Characters in a text", 32_767, |length, _| {
        format!(r#"eval 'LEN(REPT("x", {length}))'"#)
    }),
    refused_past("Values in an array", 500_000, |rows, _| {
        format!("eval 'SUM(SEQUENCE({rows}, 10))'")
    }),
    refused_past("Calls of a `LAMBDA`", 1024, |depth, folder| {
        let session = r#"(version: 2, names: {"down": "=LAMBDA(n, IF(n<=1, 1, down(n-1)))"})"#;
        fs::write(folder.join("s.ron"), session).unwrap();
        format!("eval --session s.ron 'down({depth})'")
    }),
    refused_past("Dice in a term", 10_000, |dice, _| {
        format!("calc kill --damage {dice}d6 --hp 100000")
    }),
    refused_past("Points of a sweep", 1_000_000, |points, _| {
        format!("sweep duel --vary attack=1:{points}:1 --result round_chance")
    }),
];

const fn refused_past(name: &'static str, most: u64, prepare: fn(u64, &Path) -> String) -> Limit {
    Limit {
        name,
        most,
        past: Past::Refused,
        prepare,
    }
}

/// So many copies, each with its own number in place of `#`.
fn numbered(pattern: &str, count: u64) -> String {
    let copy = |number: u64| pattern.replace('#', &number.to_string());
    (0..count).map(copy).collect()
}

fn calc(rules: &str, folder: &Path) -> String {
    fs::write(folder.join("r.rules"), rules).unwrap();
    "calc r.rules".to_owned()
}
