//! The window. It turns gestures into edits, and draws the outcomes that the worker publishes.
//!
//! It is built in layers, each of which imports only from those before it:
//! `kit`, `state`, `charts`, `sheet`, `panel`, `balance`, `shell`, `app`.

mod app;
mod balance;
mod charts;
mod kit;
mod panel;
mod sheet;
mod shell;
mod state;

use std::path::PathBuf;

pub use app::App;
pub use shell::Options;

use crate::text::{Language, Message, msg};

const APP_ID: &str = "oddsmith";

/// Opens the window, and returns when it is closed.
pub(crate) fn run(session: Option<PathBuf>, language: Option<Language>) -> Result<(), Message> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Oddsmith")
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/oddsmith.png"))
                .unwrap_or_default(),
        )
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([800.0, 500.0])
        .with_drag_and_drop(true);
    // The app adds the system's fonts itself, to ask for Chinese and not Japanese shapes.
    let native = eframe::NativeOptions {
        viewport,
        system_font_fallback: false,
        ..Default::default()
    };
    let recovery_folder = eframe::storage_dir(APP_ID).map(|folder| folder.join("recovery"));
    let options = Options {
        session,
        language,
        uses_desktop: true,
        recovery_folder,
    };
    eframe::run_native(
        APP_ID,
        native,
        Box::new(|creation| Ok(Box::new(App::new(creation, options)))),
    )
    .map_err(|error| {
        // winit puts the path of its own source file before the cause.
        let error = error.to_string();
        msg!(
            "window-not-opened",
            error = error
                .rsplit(": ")
                .next()
                .unwrap_or_default()
                .trim_end_matches('.')
        )
    })
}
