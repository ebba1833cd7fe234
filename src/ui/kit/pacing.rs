//! Keeps the order of keystrokes and clicks that arrive within one frame.
//!
//! Widgets see a frame's events all at once, so in "5, Enter, 6" typed faster than frames are drawn, the 6 would
//! go to the cell that Enter leaves. Each event that may move the focus therefore gets a frame to itself.

use egui::{Event, Key};

#[derive(Default)]
pub(in crate::ui) struct Pacing {
    deferred: Vec<Event>,
}

/// Which other events an event may share a frame with: those of the same group, unless it is `Alone`.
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
            let acts = modifiers.command
                || matches!(
                    key,
                    Key::Enter | Key::Tab | Key::Escape | Key::Delete | Key::F2 | Key::F4
                );
            acts.then_some(EventGroup::Alone)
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
        let mut groups = events
            .iter()
            .enumerate()
            .filter_map(|(index, event)| Some((index, group_of(event)?)));
        let first = groups.next().map(|(_, group)| group);
        if let Some((index, _)) =
            groups.find(|(_, group)| *group == EventGroup::Alone || Some(group) != first.as_ref())
        {
            self.deferred = events.split_off(index);
        }
        !self.deferred.is_empty()
    }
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
        let (mut pacing, mut events) = (
            Pacing::default(),
            vec![text("1"), text("2"), enter.clone(), text("3")],
        );
        for expected in [vec![text("1"), text("2")], vec![enter], vec![text("3")]] {
            pacing.pace(&mut events);
            assert_eq!(std::mem::take(&mut events), expected);
        }
    }
}
