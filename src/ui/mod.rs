//! The window. It turns gestures into edits, and draws the outcomes that the worker publishes.
//!
//! It is built in layers, each of which imports only from those before it:
//! `kit`, `state`, `charts`, `sheet`, `panel`, `rules`, `balance`, `board`, `start`, `help`,
//! `shell`, `app`.

mod app;
mod balance;
mod board;
mod charts;
mod help;
mod kit;
mod panel;
mod rules;
mod sheet;
mod shell;
mod start;
mod state;

use std::path::PathBuf;

pub use app::App;
pub use shell::Options;

use crate::text::{Language, Message, msg};

const APP_ID: &str = "oddsmith";
const ICON: &[u8] = include_bytes!("../../assets/oddsmith.png");

/// Opens the window, and returns when it is closed.
pub(crate) fn run(session: Option<PathBuf>, language: Option<Language>) -> Result<(), Message> {
    let native = eframe::NativeOptions {
        viewport: viewport(),
        // The app adds the system's fonts itself, to ask for Chinese and not Japanese shapes.
        system_font_fallback: false,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(leave_out_system_menu)),
        ..Default::default()
    };
    let options = Options {
        session,
        language,
        uses_desktop: true,
        recovery_folder: eframe::storage_dir(APP_ID).map(|folder| folder.join("recovery")),
    };
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(App::new(creation, options))));
    eframe::run_native(APP_ID, native, create).map_err(|error| not_opened(&error))
}

fn viewport() -> egui::ViewportBuilder {
    let icon = eframe::icon_data::from_png_bytes(ICON).unwrap_or_default();
    egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Oddsmith")
        .with_icon(icon)
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([800.0, 500.0])
        .with_drag_and_drop(true)
}

/// The Quit of winit's menu takes Cmd+Q, and ends the program without asking about unsaved work.
#[cfg(target_os = "macos")]
fn leave_out_system_menu(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    builder.with_default_menu(false);
}

fn not_opened(error: &eframe::Error) -> Message {
    // winit puts the path of its own source file before the cause.
    let error = error.to_string();
    let cause = error.rsplit(": ").next().unwrap_or_default();
    msg!("window-not-opened", error = cause.trim_end_matches('.'))
}
