//! One program for all the parsers, since each would link the whole library.
//! `PARSER` says which to run.
#![no_main]

use std::sync::LazyLock;

use oddsmith::fuzz;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match PARSER.as_str() {
        "dice" => fuzz::dice(&text),
        "cell" => fuzz::cell(&text),
        "formula" => fuzz::formula(&text),
        "table" => fuzz::table(bytes),
        "session" => fuzz::session(&text),
        "rules" => fuzz::rules(&text),
        _ => panic!("set PARSER to dice, cell, formula, table, session or rules"),
    }
});
