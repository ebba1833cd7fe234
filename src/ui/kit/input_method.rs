//! Keeps a Linux input method in Chinese from one box to the next.
//!
//! egui turns the input method off and on whenever the focus moves. Under X11 that starts it
//! afresh, in English, so that every click on a cell would have to be followed by Ctrl+Space.

use egui::os::OperatingSystem;
use egui::output::IMEOutput;
use egui::{Context, Event, FullOutput, ImeEvent, Plugin, RawInput};

#[derive(Default)]
pub(in crate::ui) struct SteadyInputMethod {
    /// What the last box with the focus asked of it.
    last_request: Option<IMEOutput>,
    /// A half-typed word must still end when its box loses the focus.
    is_composing: bool,
}

impl Plugin for SteadyInputMethod {
    fn debug_name(&self) -> &'static str {
        "steady input method"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &input.events {
            if let Event::Ime(ime) = event {
                self.is_composing =
                    matches!(ime, ImeEvent::Preedit { text, .. } if !text.is_empty());
            }
        }
    }

    fn output_hook(&mut self, egui: &Context, output: &mut FullOutput) {
        if egui.os() != OperatingSystem::Nix {
            return;
        }
        let request = &mut output.platform_output.ime;
        match request {
            Some(request) => {
                request.should_interrupt_composition &= self.is_composing;
                // X11 hangs the list of words from the caret's top, where it would cover the line.
                request.cursor_rect.min.y = request.cursor_rect.max.y;
            }
            None if self.is_composing => self.is_composing = false,
            None => *request = self.last_request,
        }
        self.last_request = request.map(|request| IMEOutput {
            should_interrupt_composition: false,
            ..request
        });
    }
}
