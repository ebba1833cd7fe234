//! A seeded monkey at the keyboard and the mouse.

use egui::{Event, Key, Modifiers, pos2};
use oddsmith::{Answer, Message, Session};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::driver::{CTRL, Window};

const TEXTS: &[&str] = &[
    "7",
    "0",
    "-1",
    "35%",
    "剑士",
    "=B2*2",
    "=SUM(A:A)",
    "=1/0",
    "=DUEL(3,2)",
    "=(",
    "'",
    "2d6",
];
const KEYS: &[Key] = &[
    Key::Enter,
    Key::Escape,
    Key::ArrowDown,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::Delete,
    Key::F2,
    Key::Enter,
];
const SHORTCUTS: &[Key] = &[
    Key::Z,
    Key::Y,
    Key::D,
    Key::R,
    Key::C,
    Key::X,
    Key::A,
    Key::ArrowDown,
];

fn act(window: &mut Window, random: &mut TestRng) {
    let mut below = |count: usize| random.next_u32() as usize % count;
    // Under the menus, from where files could be opened and written.
    let points = [(); 2].map(|()| pos2(below(1440) as f32, (40 + below(860)) as f32));
    match below(8) {
        0 | 1 => window.drag(&points[..1]),
        2 => window.drag(&points),
        3 => window.type_text(TEXTS[below(TEXTS.len())]),
        4 => window.send(Event::Paste("a\t2\n=A1\t\"x\ny\"".into())),
        5 => window.press(CTRL, SHORTCUTS[below(SHORTCUTS.len())]),
        _ => window.key(KEYS[below(KEYS.len())]),
    }
    if window.text().contains("Path of the file") {
        window.key(Key::Escape);
    }
}

fn results(session: &Session) -> Vec<String> {
    let result = |(name, answer): (String, Result<Answer, Message>)| {
        format!(
            "{name}: {:?}",
            answer.map(|answer| ["win", "kill", "spread"].map(|name| answer.result(name)))
        )
    };
    oddsmith::evaluate(session)
        .into_iter()
        .map(result)
        .collect()
}

/// `MONKEY_SEEDS` sets how many runs of 60 actions there are, up to 255.
#[test]
fn after_random_actions_the_session_saves_whole_and_undo_leads_back() {
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(1, |count| count.parse().unwrap()) {
        let (mut window, mut random) = (
            Window::fresh(),
            TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
        );
        let start = window.ron();
        (0..60).for_each(|_| act(&mut window, &mut random));
        (0..3).for_each(|_| window.press(Modifiers::NONE, Key::Escape));
        let reopened = Session::from_ron(&window.ron()).unwrap();
        assert_eq!(reopened.to_ron(), window.ron(), "seed {seed}");
        assert_eq!(
            results(&reopened),
            results(window.harness.state().session()),
            "seed {seed}"
        );
        for _ in 0..60 {
            if window.ron() != start {
                window.press(CTRL, Key::Z);
            }
        }
        assert_eq!(window.ron(), start, "seed {seed}");
    }
}
