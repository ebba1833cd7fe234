//! Keeps the order of keystrokes and clicks that arrive within one frame.
//!
//! Widgets see a frame's events all at once. If "5, Enter, 6" is typed faster than frames are
//! drawn, the 6 would go to the cell that Enter leaves. Each event that may move the focus
//! therefore gets a frame to itself.

use egui::{Event, Key};

/// The events that are held back for later frames.
#[derive(Default)]
pub(in crate::ui) struct Pacing {
    deferred: Vec<Event>,
}

/// An event may share a frame with others of its group, unless that is `Alone`.
#[derive(PartialEq)]
enum EventGroup {
    Typing,
    /// A held key repeats faster than a slow frame, and must not fall behind.
    Moving(Key),
    Alone,
}

fn group_of(event: &Event) -> Option<EventGroup> {
    match event {
        Event::Text(_) | Event::Ime(_) => Some(EventGroup::Typing),
        Event::Key {
            key: key @ (Key::ArrowDown | Key::ArrowUp | Key::ArrowLeft | Key::ArrowRight),
            pressed: true,
            ..
        } => Some(EventGroup::Moving(*key)),
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } => {
            let is_command = modifiers.command
                || matches!(
                    key,
                    Key::Enter | Key::Tab | Key::Escape | Key::Delete | Key::F2 | Key::F4
                );
            if is_command {
                Some(EventGroup::Alone)
            } else {
                // So it is never parted from its text.
                Some(EventGroup::Typing)
            }
        }
        Event::PointerButton { .. } | Event::Copy | Event::Cut | Event::Paste(_) => {
            Some(EventGroup::Alone)
        }
        _ => None,
    }
}

impl Pacing {
    /// Leaves in `events` those for this frame, and tells whether more are waiting.
    pub(in crate::ui) fn pace(&mut self, events: &mut Vec<Event>) -> bool {
        events.splice(..0, self.deferred.drain(..));
        if let Some(index) = first_for_next_frame(events) {
            self.deferred = events.split_off(index);
        }
        !self.deferred.is_empty()
    }
}

/// The index of the first event that cannot share a frame with those before it.
fn first_for_next_frame(events: &[Event]) -> Option<usize> {
    let mut frames_group = None;
    for (index, event) in events.iter().enumerate() {
        let Some(group) = group_of(event) else {
            continue;
        };
        match &frames_group {
            None => frames_group = Some(group),
            Some(first) if group == *first && group != EventGroup::Alone => {}
            Some(_) => return Some(index),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_on_each_side_of_enter_gets_its_own_frame() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        let text = |text: &str| Event::Text(text.into());
        let mut pacing = Pacing::default();
        let mut events = vec![text("1"), text("2"), enter.clone(), text("3")];
        for expected in [vec![text("1"), text("2")], vec![enter], vec![text("3")]] {
            pacing.pace(&mut events);
            assert_eq!(std::mem::take(&mut events), expected);
        }
    }
}
