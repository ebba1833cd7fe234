//! A seeded monkey at the keyboard and the mouse.

use std::env;
use std::ops::Range;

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

/// Typed into rules. None can make them slow.
const RULES_TEXTS: &[&str] = &[
    "input luck = 3",
    "input hp",
    "生命 = d4",
    "if chance(50%) then",
    "end",
    "result ",
    "hi",
    " + 1",
    "(",
    "\"",
    "#",
];

/// What is clicked to work on rules. Each is skipped while it is not on screen.
const RULES_BUTTONS: &[&str] = &[
    "Text of the rules",
    "Text of the rules",
    "Edit rules",
    "Play one run",
    "Next step",
    "Another run",
    "Reference",
    "Done",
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
    Key::B,
    Key::H,
    Key::ArrowDown,
];

/// Ways through the Sheet menu.
const SHEET_COMMANDS: &[&[&str]] = &[
    &["Put a slider on this"],
    &["AutoSum"],
    &["Insert rows above"],
    &["Insert columns to the left"],
    &["Delete rows"],
    &["Delete columns"],
    &["Hide, freeze and fit", "Hide rows"],
    &["Hide, freeze and fit", "Hide columns"],
    &["Hide, freeze and fit", "Freeze above and left of this cell"],
    &["Hide, freeze and fit", "Fit columns to their content"],
    &["Sort and filter", "Sort ascending"],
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

    /// Goes for the rules editor more often than chance would.
    fn act_on_rules(&mut self, window: &mut Window) {
        const EDITING_KEYS: &[Key] = &[Key::Enter, Key::Tab, Key::Backspace, Key::Home, Key::End];

        match self.below(5) {
            0 => self.act(window),
            1 => window.key(self.pick(EDITING_KEYS)),
            2 => {
                let button = self.pick(RULES_BUTTONS);
                if window.has(button) {
                    window.click(button);
                }
            }
            _ => window.type_text(self.pick(RULES_TEXTS)),
        }
    }

    /// Keeps to the cells that the workbook fills, more often than chance would.
    fn act_on_workbook(&mut self, window: &mut Window) {
        const CELLS: &[&str] = &["B3", "C3", "C4", "B5", "C5", "E6", "B7", "A1"];

        match self.below(3) {
            0 => self.act(window),
            1 => {
                let (from, to) = (self.pick(CELLS), self.pick(CELLS));
                if window.has(from) && window.has(to) {
                    window.select(from, to);
                }
            }
            _ => {
                for label in ["Sheet"].iter().chain(self.pick(SHEET_COMMANDS)) {
                    if window.has(label) {
                        window.click(label);
                    }
                }
            }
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
    const RESULTS: [&str; 4] = ["win", "kill", "spread", "hits"];

    let mut lines = Vec::new();
    for (panel, answer) in oddsmith::evaluate(session) {
        let results = answer.map(|answer| RESULTS.map(|name| answer.result(name)));
        lines.push(format!("{panel}: {results:?}"));
    }
    lines
}

/// `MONKEY_SEEDS` sets how many runs there are, up to 255.
fn seeds() -> Range<u8> {
    0..env::var("MONKEY_SEEDS").map_or(1, |count| count.parse().unwrap())
}

#[test]
fn after_random_actions_the_session_saves_whole_and_undo_leads_back() {
    for seed in seeds() {
        try_actions(Window::with_example(), seed, Monkey::act);
    }
}

#[test]
fn after_random_actions_on_a_board_the_session_saves_whole_and_undo_leads_back() {
    for seed in seeds() {
        let mut window = Window::fresh();
        window.click("Civilization III");
        try_actions(window, seed, Monkey::act);
    }
}

#[test]
fn after_random_edits_of_rules_the_session_saves_whole_and_undo_leads_back() {
    for seed in seeds() {
        let mut window = Window::with_session(
            r#"(version: 2,
                rules: [(name: "own", lines: [
                    "input hp = 6", "input heal = 1", "", "left = hp", "hits = 0",
                    "while left > 0 and hits < 9 do", "    left -= d4 - heal", "    hits += 1", "end",
                    "result hits",
                ])],
                panels: [(name: "Own", model: "own", inputs: {"hp": "=S!A1", "heal": 0})],
                targets: [(name: "Quick", of: "=PANEL(\"Own\", \"hits\", \"p90\")", most: 5)],
                sheets: [(name: "S", rows: [[7, "=OWN.HITS(A1, 0)"]])])"#,
        );
        window.click("Edit rules");
        let steps_to_undo = try_actions(window, seed, Monkey::act_on_rules);
        assert!(steps_to_undo > 0, "seed {seed} edited nothing");
    }
}

#[test]
fn after_random_edits_of_a_workbook_the_session_saves_whole_and_undo_leads_back() {
    for seed in seeds() {
        let mut window = crate::workbook::window_with_game();
        window.click("Units");
        let steps_to_undo = try_actions(window, seed, Monkey::act_on_workbook);
        assert!(steps_to_undo > 0, "seed {seed} edited nothing");
    }
}

/// Gives the number of steps that it took to undo them.
fn try_actions(mut window: Window, seed: u8, act: fn(&mut Monkey, &mut Window)) -> usize {
    let start = window.ron();
    let mut monkey = Monkey::new(seed);
    for _ in 0..ACTIONS_IN_A_RUN {
        act(&mut monkey, &mut window);
    }
    // Closes whatever menu, dialog or editor was left open.
    for _ in 0..3 {
        window.key(Key::Escape);
    }

    let reopened = Session::from_ron(&window.ron()).unwrap();
    assert_eq!(reopened.to_ron(), window.ron(), "seed {seed}");
    assert_eq!(results(&reopened), results(window.session()), "seed {seed}");

    let mut steps = 0;
    while window.ron() != start && steps < ACTIONS_IN_A_RUN {
        window.press(CTRL, Key::Z);
        steps += 1;
    }
    assert_eq!(window.ron(), start, "seed {seed}");
    steps
}
