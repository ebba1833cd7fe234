//! Panels of a session's own rules.

use crate::driver::Window;

fn window_on(lines: &[&str]) -> Window {
    Window::with_session(&format!(
        r#"(version: 2,
            rules: [(name: "own", lines: {lines:?})],
            panels: [(name: "Own", model: "own")])"#
    ))
}

#[test]
fn a_long_line_gets_the_room_that_the_window_has() {
    let long_line = "result hit = roll + 5 >= 15 or roll = 20 # a natural twenty always hits";
    let window = window_on(&["roll = d20", long_line]);
    let least_width = 7.0 * long_line.len() as f32;
    assert!(window.room_for(long_line) > least_width);
}

#[test]
fn a_mistake_shows_its_remedy_and_its_marked_line() {
    let window = window_on(&["input hp = 3", "x = hpp + d6", "result x"]);
    window.assert_shows("Did you mean hp?");
    window.assert_shows("2 | x = hpp + d6\n  |     ^^^");
}
