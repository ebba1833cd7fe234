//! Each limit of the text from both sides, and cancelling.

use super::{ask, refusal};
use crate::model::{ComputeError, Inputs, Wanted};
use crate::progress::Progress;
use crate::rules::Rules;
use crate::rules::limits::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn rules_at_each_limit_are_answered_and_those_past_it_refused() {
    type TextOfSize = fn(usize) -> String;
    let limits: [(usize, TextOfSize); 10] = [
        (MOST_BYTES, |n| {
            format!("result x = 1 #{}", "-".repeat(n - 14))
        }),
        (MOST_NESTING, |n| {
            format!("result x = {}1{}", "(".repeat(n), ")".repeat(n))
        }),
        (MOST_NESTING, |n| {
            format!(
                "x = 0\n{}x = 1\n{}result x",
                "if true then\n".repeat(n),
                "end\n".repeat(n)
            )
        }),
        (MOST_NESTING, |n| {
            let calls = lines(n - 1, |i| {
                format!("function f{i}() return f{}() end", i + 1)
            });
            format!(
                "{calls}function f{}() return d2 end\nx = f0()\nresult x",
                n - 1
            )
        }),
        (MOST_CHAINED, |n| {
            format!("result x = 1{}", " + 1".repeat(n))
        }),
        (MOST_INPUTS, |n| {
            lines(n, |i| format!("input i{i} = 1")) + "result x = 1"
        }),
        (MOST_RESULTS, |n| lines(n, |i| format!("result r{i} = 1"))),
        (MOST_VARIABLES, |n| {
            lines(n, |i| format!("v{i} = 1")) + "result x = 1"
        }),
        (MOST_TRACKED, |n| {
            lines(n, |i| format!("track {i}")) + "result x = 1"
        }),
        (MOST_LIST_ENTRIES, |n| {
            format!("result x = count(list({n}, 0))")
        }),
    ];
    for (most, text_of_size) in limits {
        ask(&text_of_size(most), &[]).unwrap();
        let stated = crate::Message::from(most).to_string();
        assert!(refusal(&text_of_size(most + 1)).contains(&stated), "{most}");
    }
}

#[test]
fn what_would_grow_without_end_is_refused() {
    let doubling = lines(MOST_RESULTS - 1, |i| {
        format!("result r{} = r{i} + r{i}", i + 1)
    });
    assert!(refusal(&format!("result r0 = 1\n{doubling}")).contains("20,000 operations"));

    for opener in ["(", "-", "not ", "{", "abs("] {
        let closers = opener
            .chars()
            .filter_map(|sign| "({".find(sign).map(|kind| [")", "}"][kind]));
        let text = format!(
            "result x = {}1{}",
            opener.repeat(100_000),
            closers.collect::<String>().repeat(100_000)
        );
        assert!(refusal(&text).contains("40 deep"), "{opener}");
    }
    assert!(
        refusal("x = {1}\nwhile true do x = {x} end\nresult y = 1").contains("only single values")
    );
    assert!(
        refusal("x = list(1000, list(1000, 0))\nresult y = count(x)").contains("100,000 entries")
    );
    assert!(refusal("x = 2\nwhile true do x *= x end\nresult x").contains("too large"));
}

#[test]
fn endless_work_stops_when_it_is_cancelled() {
    for (text, method) in [
        ("n = 0\nwhile n >= 0 do n += 1 end\nresult n", "exact"),
        ("n = 0\nwhile n >= 0 do n += d6 end\nresult n", "estimated"),
        (
            "function f(n) while n >= 0 do n += 1 end return n end\nresult x = f(0)",
            "auto",
        ),
    ] {
        let rules = Rules::new("test", text);
        let mut inputs = Inputs::defaults(rules.model());
        inputs.set_typed(0, method).unwrap();
        let progress = Progress::default();
        let outcome = std::thread::scope(|scope| {
            let work = scope.spawn(|| inputs.answer(&Wanted::Data, &progress));
            std::thread::sleep(std::time::Duration::from_millis(20));
            progress.cancel();
            work.join().unwrap()
        });
        assert_eq!(outcome.err(), Some(ComputeError::Cancelled));
    }
}
