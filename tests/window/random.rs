//! A seeded monkey at the keyboard and the mouse.

use std::env;

use egui::{Key, Pos2, pos2};
use oddsmith::Session;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::driver::{CTRL, HEIGHT, PATH_BOX, WIDTH, Window};

const ACTIONS_IN_A_RUN: usize = 60;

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

/// Enter is here twice, so that it is pressed twice as often.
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

/// Pressed with Ctrl.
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

#[derive(Clone, Copy)]
enum Action {
    Click,
    Drag,
    Type,
    Paste,
    Shortcut,
    Key,
}

/// Clicks and keys are twice as likely as the others.
const ACTIONS: &[Action] = &[
    Action::Click,
    Action::Click,
    Action::Drag,
    Action::Type,
    Action::Paste,
    Action::Shortcut,
    Action::Key,
    Action::Key,
];

struct Monkey {
    random: TestRng,
}

impl Monkey {
    fn new(seed: u8) -> Self {
        Self {
            random: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
        }
    }

    fn act(&mut self, window: &mut Window) {
        let from = self.point();
        let to = self.point();
        match self.pick(ACTIONS) {
            Action::Click => window.click_at(from),
            Action::Drag => window.drag(&[from, to]),
            Action::Type => window.type_text(self.pick(TEXTS)),
            Action::Paste => window.paste("a\t2\n=A1\t\"x\ny\""),
            Action::Shortcut => window.press(CTRL, self.pick(SHORTCUTS)),
            Action::Key => window.key(self.pick(KEYS)),
        }

        // Whatever is typed next must not name a file.
        if window.shows(PATH_BOX) {
            window.key(Key::Escape);
        }
    }

    /// Anywhere below the menu bar, since its menus open and write files.
    fn point(&mut self) -> Pos2 {
        const MENU_BAR_HEIGHT: usize = 40;

        let x = self.below(WIDTH.into());
        let y = MENU_BAR_HEIGHT + self.below(usize::from(HEIGHT) - MENU_BAR_HEIGHT);
        pos2(x as f32, y as f32)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }
}

/// Each panel's name with its error or a few of its results, as text that can be compared.
fn results(session: &Session) -> Vec<String> {
    const RESULTS: [&str; 3] = ["win", "kill", "spread"];

    let mut lines = Vec::new();
    for (panel, answer) in oddsmith::evaluate(session) {
        let results = answer.map(|answer| RESULTS.map(|name| answer.result(name)));
        lines.push(format!("{panel}: {results:?}"));
    }
    lines
}

/// `MONKEY_SEEDS` sets how many runs there are, up to 255.
#[test]
fn after_random_actions_the_session_saves_whole_and_undo_leads_back() {
    let runs = env::var("MONKEY_SEEDS").map_or(1, |count| count.parse().unwrap());
    for seed in 0..runs {
        let mut window = Window::fresh();
        let start = window.ron();

        let mut monkey = Monkey::new(seed);
        for _ in 0..ACTIONS_IN_A_RUN {
            monkey.act(&mut window);
        }
        // Closes whatever menu, dialog or editor was left open.
        for _ in 0..3 {
            window.key(Key::Escape);
        }

        let reopened = Session::from_ron(&window.ron()).unwrap();
        assert_eq!(reopened.to_ron(), window.ron(), "seed {seed}");
        assert_eq!(results(&reopened), results(window.session()), "seed {seed}");

        for _ in 0..ACTIONS_IN_A_RUN {
            if window.ron() == start {
                break;
            }
            window.press(CTRL, Key::Z);
        }
        assert_eq!(window.ron(), start, "seed {seed}");
    }
}
