//! Charts and cards in the window: what they say, zooming, and clicks.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, TouchPhase, vec2};

use crate::driver::{CTRL, DUEL, Window};

const BOSS: &str = r#"(version: 1, panels: [(name: "Boss", model: "kill", inputs: {"hp": 800})])"#;
const COUNTERS: &str = r#"(version: 1, panels: [(name: "Counters", model: "matchups")])"#;

const MATRIX: &str = "Each row against each column; click one to open it";
const RESET: &str = "Reset zoom";

/// A point of the chart of this title, by its shares of the width and the height.
fn point_in(window: &Window, title: &str, shares: [f32; 2]) -> Pos2 {
    let chart = window.find(title).rect();
    assert!(chart.height() > 50.0, "{title} is no chart");
    chart.lerp_inside(shares)
}

fn drag_across(window: &mut Window, title: &str, from: [f32; 2], to: [f32; 2]) {
    window.drag(&[from, to].map(|shares| point_in(window, title, shares)));
    window.pause();
}

fn turn_wheel(window: &mut Window, modifiers: Modifiers, lines: f32) {
    window.send(Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, lines),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers,
    });
    window.pause();
}

/// A duel, with the sweep of its attack from 0 to 20 in view.
fn sweeping() -> (Window, &'static str) {
    let mut window = Window::with_session(DUEL);
    window.click("Sweep");
    (window, "As Attack changes")
}

fn attack(window: &Window) -> f64 {
    window.value("Attack").parse().unwrap()
}

#[test]
fn the_kill_line_and_the_cards_are_whole_in_a_large_window_and_a_small_one() {
    let mut window = Window::with_session(BOSS);
    for text in [
        "Survives 6.2%",
        "Dies 93.8%",
        "800 HP",
        "16.66 hits",
        "20 hits",
    ] {
        assert!(window.shows_whole(text), "{text}");
    }
    window.resize(800.0, 500.0);
    for text in ["Kill chance", "Hits to kill", "Hits for 90%", "16.66 hits"] {
        assert!(window.shows_whole(text), "{text}");
    }
}

#[test]
fn cards_wrap_before_a_title_is_cut() {
    let mut window = Window::with_session(COUNTERS);
    window.resize(800.0, 500.0);
    for text in ["Spread of scores", "Worst score", "5 units"] {
        assert!(window.shows_whole(text), "{text}");
    }
}

#[test]
fn a_chart_follows_its_inputs_and_the_reading() {
    let mut window = Window::with_session(BOSS);
    window.click("At most");
    assert!(window.shows_whole("≤ 799"));
    window.enter("Hit points", "900");
    assert!(window.shows_whole("Dies 77.8%"));
}

#[test]
fn a_drag_zooms_bars_and_the_button_resets_them() {
    let mut window = Window::with_session(BOSS);
    assert!(!window.has(RESET));

    drag_across(&mut window, "HP lost", [0.4, 0.5], [0.7, 0.5]);
    assert!(!window.shows_whole("800 HP"));

    window.click(RESET);
    assert!(window.shows_whole("800 HP"));
    assert!(!window.has(RESET));
}

#[test]
fn the_wheel_zooms_only_with_ctrl_and_else_scrolls_the_answer() {
    let mut window = Window::with_session(BOSS);
    window.resize(800.0, 500.0);
    let top_of_chart = |window: &Window| point_in(window, "HP lost", [0.5, 0.0]);
    let start = top_of_chart(&window);
    window.send(Event::PointerMoved(start + vec2(0.0, 30.0)));

    turn_wheel(&mut window, CTRL, 2.0);
    assert!(window.has(RESET));
    assert_eq!(top_of_chart(&window), start);
    turn_wheel(&mut window, CTRL, -5.0);
    assert!(!window.has(RESET));

    turn_wheel(&mut window, Modifiers::NONE, -1.0);
    assert!(!window.has(RESET));
    assert!(top_of_chart(&window).y < start.y);
}

#[test]
fn a_click_on_a_sweep_moves_the_input_whether_it_is_zoomed_or_not() {
    let (mut window, curve) = sweeping();
    window.click_at(point_in(&window, curve, [0.9, 0.5]));
    assert!(attack(&window) > 16.0);
    window.pause();

    drag_across(&mut window, curve, [0.3, 0.5], [0.5, 0.5]);
    assert!(attack(&window) > 16.0, "a drag is no click");
    window.click_at(point_in(&window, curve, [0.9, 0.5]));
    window.pause();
    assert!(
        (8.0..10.0).contains(&attack(&window)),
        "{}",
        attack(&window)
    );
    assert!(window.has(RESET));
}

#[test]
fn a_double_click_resets_a_sweep_and_leaves_the_input() {
    let (mut window, curve) = sweeping();
    drag_across(&mut window, curve, [0.3, 0.2], [0.5, 0.7]);
    assert!(window.has(RESET));

    window.double_click_at(point_in(&window, curve, [0.9, 0.5]));
    window.pause();
    assert!(!window.has(RESET));
    assert_eq!(attack(&window), 3.0);
}

#[test]
fn a_click_on_a_zoomed_matrix_opens_the_fight_under_it() {
    let mut window = Window::with_session(COUNTERS);
    drag_across(&mut window, MATRIX, [0.9, 0.05], [0.95, 0.1]);
    window.click_at(point_in(&window, MATRIX, [0.3, 0.6]));
    window.pause();
    let saved = window.ron();
    assert!(
        saved.contains("Knight") && saved.contains("Warrior"),
        "{saved}"
    );
    assert!(saved.contains(r#"model: "duel""#), "{saved}");
}

#[test]
fn the_menu_says_how_to_zoom() {
    let mut window = Window::with_session(BOSS);
    window.click("Numbers behind “HP lost”");
    window.assert_shows("hold Ctrl and turn the wheel");
}
