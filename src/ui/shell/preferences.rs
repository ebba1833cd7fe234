//! The user's settings and recent files.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text::Language;

/// What is remembered between runs, beside the window's size, which eframe keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::ui) struct Preferences {
    pub theme: egui::ThemePreference,
    /// How large the whole window is drawn; `None` for its actual size.
    pub zoom: Option<f32>,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The newest first.
    pub recent: Vec<PathBuf>,
    /// The file that was open last, which opens again at the next start.
    pub last_open: Option<PathBuf>,
}

impl Preferences {
    const KEY: &str = "preferences";
    const MOST_RECENT: usize = 10;

    pub(super) fn load(storage: Option<&dyn eframe::Storage>) -> Self {
        storage
            .and_then(|storage| eframe::get_value(storage, Self::KEY))
            .unwrap_or_default()
    }

    pub(in crate::ui) fn store(&self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, Self::KEY, self);
    }

    pub(super) fn remember(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(Self::MOST_RECENT);
        self.last_open = Some(path.to_owned());
    }
}
