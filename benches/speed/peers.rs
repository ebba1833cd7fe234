//! Against numpy and scipy, which must give the same numbers.

use std::process::{Command, Stdio};

use oddsmith::Answer;
use oddsmith::bench::{self, Question};

use crate::timing::{heading, milliseconds, seconds, verdict};

struct Peer {
    seconds: f64,
    numbers: Vec<f64>,
}

impl Peer {
    fn run(arguments: &[&str]) -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/peers.py");
        let output = Command::new("python3")
            .arg(script)
            .args(arguments)
            .stderr(Stdio::inherit())
            .output();
        let printed = output
            .ok()
            .and_then(|output| serde_json::from_slice(&output.stdout).ok());
        let (seconds, numbers) = printed.expect("the peers need python3 with numpy and scipy");
        Self { seconds, numbers }
    }

    /// To 1e-9 of each number, or to `noise`. Either list may leave out zeros at its end.
    fn agrees_with(self, ours: &[f64], noise: f64) -> Self {
        for index in 0..ours.len().max(self.numbers.len()) {
            let [ours, theirs] =
                [ours, &self.numbers].map(|numbers| numbers.get(index).copied().unwrap_or(0.0));
            assert!(
                (ours - theirs).abs() <= 1e-9 * theirs.abs() + noise,
                "number {index}: {ours}, but {theirs}"
            );
        }
        self
    }

    fn report(&self, work: &str, peer: &str, ours: f64, goal: Option<f64>) {
        let ratio = self.seconds / ours;
        let goal = goal.map_or("none".into(), |goal| {
            verdict(&format!("{goal}×"), ratio >= goal)
        });
        println!(
            "| {work} | {} | {peer}, {} | {ratio:.1}× | {goal} |",
            milliseconds(ours),
            milliseconds(self.seconds)
        );
    }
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

fn distribution(
    work: &str,
    inputs: &[(&str, &str)],
    name: &'static str,
    (id, by): (&str, &str),
    goal: f64,
) -> Peer {
    let question = Question::new("kill", inputs).unwrap();
    let peer = Peer::run(&[id]).agrees_with(&bars(&question.output(name).unwrap(), name), 1e-14);
    peer.report(work, by, seconds(|| question.output(name)), Some(goal));
    peer
}

/// A file of units, no two of which have the same attack or defense.
pub fn roster(count: u32) -> tempfile::NamedTempFile {
    let stat = |unit: u32, stride: u32| f64::from(100 + unit * stride % 2003) / 100.0;
    let row = |unit| {
        format!(
            "U{unit},{},{},{}\n",
            stat(unit, 37),
            stat(unit, 911),
            2 + unit % 4
        )
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        format!(
            "name,attack,defense,hp\n{}",
            (0..count).map(row).collect::<String>()
        ),
    )
    .unwrap();
    file
}

pub fn run() {
    heading(&["Work", "Oddsmith", "Peer", "Faster by", "Goal"]);
    let inputs = [("max_hit", "100"), ("hits", "100")];
    distribution(
        "`total_damage`, 100 hits of 0..100",
        &inputs,
        "total_damage",
        ("total_100", "FFT"),
        10.0,
    );
    let inputs = [("max_hit", "1000"), ("hits", "1000")];
    let fft = distribution(
        "`total_damage`, 1000 hits of 0..1000",
        &inputs,
        "total_damage",
        ("total_1000", "FFT"),
        10.0,
    );

    let mut process = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    process.args("calc kill --hp 500000 --max-hit 1000 --hits 1000".split(' '));
    let mut calc = || String::from_utf8(process.output().unwrap().stdout).unwrap();
    assert!(calc().contains(&format!(
        "{:.1}%",
        100.0 * fft.numbers[500_000..].iter().sum::<f64>()
    )));
    fft.report(
        "The same as a whole `calc kill --hp 500000` process",
        "the FFT alone",
        seconds(calc),
        Some(2.0),
    );

    let endings = || bench::duel_endings(13.0, 12.0, 1000);
    let peer = Peer::run(&["duel_endings"]).agrees_with(&endings().concat(), 1e-290);
    peer.report(
        "Every ending of a duel, 1000 HP a side",
        "`nbinom`",
        seconds(endings),
        Some(10.0),
    );

    let inputs = [("hp", "1000"), ("max_hit", "50")];
    distribution(
        "Hits to kill, 1000 HP, 0..50",
        &inputs,
        "hits_to_kill",
        ("hits_to_kill", "prefix sums"),
        10.0,
    );

    let inputs = [
        ("damage", "20d20"),
        ("hits", "200"),
        ("hit_chance", "80%"),
        ("crit_chance", "10%"),
        ("hp", "52000"),
    ];
    distribution(
        "200 hits of 20d20 with misses and criticals",
        &inputs,
        "total_damage",
        ("dice_bars", "FFT"),
        2.0,
    );
    let question = Question::new("kill", &inputs).unwrap();
    let tails =
        || ["chance", "survive"].map(|name| question.output(name).unwrap().result(name).unwrap());
    let peer = Peer::run(&["dice_tails"]).agrees_with(&tails(), 0.0);
    let work = format!(
        "Their `chance` ({:.0e}) and `survive`, to 1e-9 of each",
        tails()[0]
    );
    peer.report(&work, "direct convolution", seconds(tails), None);

    let file = roster(1000);
    let path = file.path().to_str().unwrap();
    let question = Question::new("matchups", &[("units", path)]).unwrap();
    let matrix = || question.output("matrix").unwrap();
    let peer =
        Peer::run(&["matchups", path]).agrees_with(&bench::table_numbers(&matrix(), "matrix"), 0.0);
    peer.report(
        "Matchups of 1,000 units, all different",
        "`betainc`",
        seconds(matrix),
        Some(10.0),
    );
}
