//! The example rules, against Storm, icepool and numpy, and against a frame.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use oddsmith::Answer;
use oddsmith::bench::Question;

use crate::PROGRAM;
use crate::markdown::{milliseconds, print_heading, print_row, verdict};
use crate::peer::Peer;
use crate::timing::{FRAMES_PER_SECOND, median_time};

type Given<'a> = &'a [(&'a str, &'a str)];

const HOPELESS: [(&str, &str); 4] = [
    (
        "A counter that never stops",
        "n = 0; while n >= 0 do n += d6 end; result n",
    ),
    (
        "A walk with no far end",
        "x = 1; while x > 0 do x += 2 * d2 - 3 end; result x",
    ),
    (
        "Collecting 24 things",
        "has = list(24, 0); while sum(has) < 24 do has[d24] = 1 end; result x = 1",
    ),
    (
        "A million dice of a million sides",
        "x = dice(1000000, 1000000); result x",
    ),
];

pub fn run() {
    print_heading(&["Work", "Oddsmith", "Peer", "Faster by", "Goal"]);
    exact(
        "`poison_duel`, the chance to win",
        "poison_duel",
        &[],
        "Storm",
        10.0,
    );
    exact(
        "`troll`, with a guaranteed bound",
        "troll",
        &[],
        "Storm",
        3.0,
    );
    exact("`risk`, 10 against 10", "risk", &[], "icepool", 100.0);
    staged_risk();
    let tenth = [("hero_hp", "12"), ("boss_hp", "20")];
    exact(
        "`poison_duel` at a tenth of the HP",
        "poison_duel",
        &tenth,
        "icepool",
        100.0,
    );
    estimated();

    print_heading(&["Work", "Time", "Goal"]);
    for (name, view) in [
        ("pity", "pulls"),
        ("risk", "lost"),
        ("volley", "slain"),
        ("elements", "hp_lost"),
    ] {
        let question = question(name, &[]);
        let seconds = median_time(|| question.view(view).unwrap());
        let work = format!("`{name}`: every result and a chart");
        print_time(&work, seconds, "a frame", 1.0 / FRAMES_PER_SECOND);
    }
    raid();

    print_heading(&["Ten times the states", "Small", "Large", "Ratio", "Goal"]);
    growth();

    print_heading(&["Rules past the limits", "Time", "Memory", "Outcome"]);
    for (what, text) in HOPELESS {
        hopeless(what, text);
    }
}

pub fn path(name: &str) -> String {
    format!("{}/saves/rules/{name}.rules", env!("CARGO_MANIFEST_DIR"))
}

fn question(name: &str, given: Given<'_>) -> Question {
    Question::of_rules(path(name).as_ref(), given).unwrap()
}

fn win(answer: &Answer) -> f64 {
    answer.result("win").unwrap()
}

/// Our time includes reading and compiling the rules, as Storm's includes its model.
fn exact(work: &str, name: &str, given: Given<'_>, tool: &'static str, goal: f64) {
    let peer = Peer::run(
        "rules_peers.py",
        tool,
        &[&format!("{}_{name}", tool.to_lowercase())],
    );
    let solve = || question(name, given).output("win").unwrap();
    let answer = solve();
    peer.assert_agrees(&[win(&answer)], 0.0);
    assert!(answer.error_bound() <= 1e-12);
    peer.report(work, median_time(solve), Some(goal));
}

fn staged_risk() {
    let peer = Peer::run("rules_peers.py", "icepool", &["icepool_staged_risk"]);
    let solve = || question("risk", &[]).output("win").unwrap();
    peer.assert_agrees(&[win(&solve())], 0.0);
    peer.report(
        "The same, where the peer has a round's losses staged by hand",
        median_time(solve),
        None,
    );
}

fn estimated() {
    /// Four standard deviations of the gap between two such estimates.
    const NOISE: f64 = 0.0085;

    let peer = Peer::run("rules_peers.py", "numpy", &["numpy_poison_duel"]);
    let question = question("poison_duel", &[("method", "estimated")]);
    let estimate = || question.output("win").unwrap();
    peer.assert_agrees(&[win(&estimate())], NOISE);
    peer.report(
        "100,000 runs of `poison_duel`, on both cores",
        median_time(estimate),
        Some(0.5),
    );
}

fn raid() {
    let first = question("raid", &[("estimate_runs", "10000")]);
    let seconds = median_time(|| first.output("win").unwrap());
    print_time(
        "`raid`: finding it too large, and 10,000 runs",
        seconds,
        "200 ms",
        0.2,
    );

    let whole = question("raid", &[]);
    let seconds = median_time(|| whole.output("win").unwrap());
    print_row(&[
        "The same with the usual 100,000 runs",
        &milliseconds(seconds),
        "none",
    ]);
}

fn print_time(work: &str, seconds: f64, goal: &str, most_seconds: f64) {
    print_row(&[
        work,
        &milliseconds(seconds),
        &verdict(goal, seconds <= most_seconds),
    ]);
}

/// Each side's HP is the root of ten times as much, and a state is nearly any pair of them.
fn growth() {
    const DUEL: &str = "
        input hp = 1
        a = hp; b = hp
        while a > 0 and b > 0 do
            b -= d12 - 1
            if b > 0 then a -= d12 - 1 end
        end
        result win = b <= 0";

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("duel.rules");
    fs::write(&file, DUEL).unwrap();
    let (small, large) = ("400", "1265");
    let time = |hp: &str| {
        let question = Question::of_rules(&file, &[("hp", hp), ("method", "exact")]).unwrap();
        median_time(|| question.output("win").unwrap())
    };
    let (before, after) = (time(small), time(large));
    print_growth(
        "Time",
        &milliseconds(before),
        &milliseconds(after),
        after / before,
        15.0,
    );

    let memory = |hp: &str| {
        let process = Process::calc(&file, &["--hp", hp]);
        assert!(process.printed.contains(", exact."));
        process.peak_megabytes
    };
    let idle = memory("1");
    let (before, after) = (memory(small) - idle, memory(large) - idle);
    print_growth(
        "Memory",
        &megabytes(before),
        &megabytes(after),
        after / before,
        12.0,
    );
}

fn print_growth(what: &str, small: &str, large: &str, ratio: f64, most: f64) {
    let goal = verdict(&format!("at most {most}×"), ratio <= most);
    print_row(&[what, small, large, &format!("{ratio:.1}×"), &goal]);
}

fn hopeless(what: &str, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hopeless.rules");
    fs::write(&file, text).unwrap();

    let start = Instant::now();
    let process = Process::calc(&file, &[]);
    let seconds = start.elapsed().as_secs_f64();
    let outcome = if process.printed.contains("estimated from") {
        "estimated"
    } else {
        assert!(process.printed.contains("does not end"));
        "refused"
    };
    print_row(&[
        what,
        &milliseconds(seconds),
        &megabytes(process.peak_megabytes),
        outcome,
    ]);
}

fn megabytes(size: f64) -> String {
    format!("{size:.0} MB")
}

/// A whole `calc` that has ended.
struct Process {
    printed: String,
    /// As GNU time reports it.
    peak_megabytes: f64,
}

impl Process {
    fn calc(file: &Path, flags: &[&str]) -> Self {
        let output = Command::new("time")
            .args(["--format=%M", PROGRAM, "--lang=en", "calc"])
            .arg(file)
            .args(flags)
            .output()
            .unwrap();
        let answer = String::from_utf8(output.stdout).unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        let report_of_time = errors.lines().last().unwrap();
        let kilobytes: f64 = report_of_time.parse().unwrap();
        Self {
            printed: answer + &errors,
            peak_megabytes: kilobytes / 1024.0,
        }
    }
}
