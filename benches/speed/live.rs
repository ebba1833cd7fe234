//! What has to keep up with a slider, in frames of a 60 Hz screen.

use oddsmith::bench::{self, Question};

use crate::markdown::{milliseconds, print_heading, print_row};
use crate::samples::{self, TableFile};
use crate::timing::{FRAMES_PER_SECOND, median_time, time_once};

pub fn run() {
    print_heading(&["Work", "Time", "Frames at 60 Hz"]);
    battle();
    exchange();
    classes();
    small_matchups();
    large_matchups();
    sweep();
    tune();
}

fn battle() {
    let attackers = TableFile::new("name,count,attack,hp\nSword,20,3,4");
    let defenders = TableFile::new("name,count,defense,hp\nMusket,3,4,4\nPike,3,3,4\nSpear,4,2,4");
    let inputs = [
        ("attackers", attackers.path()),
        ("defenders", defenders.path()),
    ];
    let seconds = time_panel("battle", &inputs, "progress");
    report("`battle`: 20 against 3 + 3 + 4, all on 4 HP", seconds);
}

fn exchange() {
    let inputs = [
        ("a_hp", "10000"),
        ("b_hp", "10000"),
        ("a_damage", "80..120"),
        ("b_damage", "80..120"),
    ];
    let seconds = time_panel("exchange", &inputs, "seconds");
    report("`exchange`: 10,000 HP a side, hits of 80..120", seconds);
}

fn classes() {
    let classes = samples::classes(200);
    let seconds = time_panel("classes", &[("classes", classes.path())], "fight_times");
    report("`classes`: 200 of them", seconds);
}

fn small_matchups() {
    let roster = samples::roster(93);
    let seconds = time_panel("matchups", &[("units", roster.path())], "matrix");
    report("`matchups`: 93 units, all different", seconds);
}

fn large_matchups() {
    let roster = samples::roster(1000);
    let inputs = [("units", roster.path())];
    let seconds = time_panel("matchups", &inputs, "matrix");
    report(
        "`matchups`: 1,000 units, with ranking and heat map",
        seconds,
    );

    let question = Question::new("matchups", &inputs).unwrap();
    let seconds = time_once(|| question.view("mix").unwrap());
    report("Their equilibrium", seconds);
}

fn sweep() {
    let duel = Question::new("duel", &[]).unwrap();
    let values: Vec<f64> = (1..=100).map(f64::from).collect();
    let seconds = median_time(|| duel.sweep(["attack", "defense"], &values).unwrap());
    report("A 100 × 100 sweep of a duel", seconds);
}

fn tune() {
    let session = samples::unbalanced_session();
    let seconds = time_once(|| {
        let missed_targets = bench::tune(&session).unwrap();
        assert_eq!(missed_targets, 0);
    });
    report("Tuning 10 stats until 10 targets are met", seconds);
}

/// The time of every result, and of the view that the panel opens on.
fn time_panel(model: &str, inputs: &[(&str, &str)], view: &'static str) -> f64 {
    let question = Question::new(model, inputs).unwrap();
    median_time(|| question.view(view).unwrap())
}

fn report(work: &str, seconds: f64) {
    let frames = seconds * FRAMES_PER_SECOND;
    print_row(&[work, &milliseconds(seconds), &format!("{frames:.2}")]);
}
