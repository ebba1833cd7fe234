//! Against numpy and scipy, which must give the same numbers.

use std::process::Command;

use oddsmith::Answer;
use oddsmith::bench::{self, Question};

use crate::markdown::print_heading;
use crate::peer::Peer;
use crate::timing::median_time;
use crate::{PROGRAM, samples};

const SCRIPT: &str = "peers.py";

/// A fifth of the hits miss, and a tenth of the others are critical. The kill is very unlikely.
const MANY_DICE: &[(&str, &str)] = &[
    ("damage", "20d20"),
    ("hits", "200"),
    ("hit_chance", "80%"),
    ("crit_chance", "10%"),
    ("hp", "52000"),
];

pub fn run() {
    print_heading(&["Work", "Oddsmith", "Peer", "Faster by", "Goal"]);
    small_total();
    let fft = large_total();
    whole_process(fft);
    duel_endings();
    hits_to_kill();
    dice_bars();
    dice_tails();
    matchups();
}

fn small_total() {
    let peer = Peer::run(SCRIPT, "FFT", &["total_100"]);
    let ours = time_distribution(
        &[("max_hit", "100"), ("hits", "100")],
        "total_damage",
        &peer,
    );
    peer.report("`total_damage`, 100 hits of 0..100", ours, Some(10.0));
}

fn large_total() -> Peer {
    let peer = Peer::run(SCRIPT, "FFT", &["total_1000"]);
    let ours = time_distribution(
        &[("max_hit", "1000"), ("hits", "1000")],
        "total_damage",
        &peer,
    );
    peer.report("`total_damage`, 1000 hits of 0..1000", ours, Some(10.0));
    peer
}

/// The whole program, against the peer's transform of the large total.
fn whole_process(fft: Peer) {
    let mut command = Command::new(PROGRAM);
    command.args("calc kill --hp 500000 --max-hit 1000 --hits 1000".split(' '));
    let mut calc = || String::from_utf8(command.output().unwrap().stdout).unwrap();

    let chance: f64 = fft.numbers[500_000..].iter().sum();
    assert!(calc().contains(&format!("{:.1}%", 100.0 * chance)));

    let peer = Peer {
        method: "the FFT alone",
        ..fft
    };
    let work = "The same as a whole `calc kill --hp 500000` process";
    peer.report(work, median_time(calc), Some(2.0));
}

fn duel_endings() {
    /// Chances this small have lost digits, or have become 0.
    const UNDERFLOW: f64 = 1e-290;

    let endings = || bench::duel_endings(13.0, 12.0, 1000);
    let peer = Peer::run(SCRIPT, "`nbinom`", &["duel_endings"]);
    peer.assert_agrees(&endings().concat(), UNDERFLOW);
    peer.report(
        "Every ending of a duel, 1000 HP a side",
        median_time(endings),
        Some(10.0),
    );
}

fn hits_to_kill() {
    let peer = Peer::run(SCRIPT, "prefix sums", &["hits_to_kill"]);
    let ours = time_distribution(&[("hp", "1000"), ("max_hit", "50")], "hits_to_kill", &peer);
    peer.report("Hits to kill, 1000 HP, 0..50", ours, Some(10.0));
}

fn dice_bars() {
    let peer = Peer::run(SCRIPT, "FFT", &["dice_bars"]);
    let ours = time_distribution(MANY_DICE, "total_damage", &peer);
    peer.report(
        "200 hits of 20d20 with misses and criticals",
        ours,
        Some(2.0),
    );
}

fn dice_tails() {
    let question = Question::new("kill", MANY_DICE).unwrap();
    let result = |name| question.output(name).unwrap().result(name).unwrap();
    let tails = || [result("chance"), result("survive")];
    let peer = Peer::run(SCRIPT, "direct convolution", &["dice_tails"]);
    peer.assert_agrees(&tails(), 0.0);

    let chance = result("chance");
    let work = format!("Their `chance` ({chance:.0e}) and `survive`, to 1e-9 of each");
    peer.report(&work, median_time(tails), None);
}

fn matchups() {
    let roster = samples::roster(1000);
    let question = Question::new("matchups", &[("units", roster.path())]).unwrap();
    let matrix = || question.output("matrix").unwrap();
    let peer = Peer::run(SCRIPT, "`betainc`", &["matchups", roster.path()]);
    peer.assert_agrees(&bench::table_numbers(&matrix(), "matrix"), 0.0);
    peer.report(
        "Matchups of 1,000 units, all different",
        median_time(matrix),
        Some(10.0),
    );
}

/// Our time for a distribution of `kill`, once it is found to agree with the peer's.
fn time_distribution(inputs: &[(&str, &str)], name: &'static str, peer: &Peer) -> f64 {
    /// The rounding that a transform leaves in every bar, however small the bar is.
    const NOISE: f64 = 1e-14;

    let question = Question::new("kill", inputs).unwrap();
    peer.assert_agrees(&bars(&question.output(name).unwrap(), name), NOISE);
    median_time(|| question.output(name))
}

/// The chances of 0, 1, 2…
fn bars(answer: &Answer, name: &str) -> Vec<f64> {
    let mut bars = Vec::new();
    for (value, chance) in answer.distribution(name).unwrap().outcomes() {
        bars.resize(value as usize, 0.0);
        bars.push(chance);
    }
    bars
}
