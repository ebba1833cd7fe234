//! Session files on disk: those of earlier releases open whole, and a save harms nothing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use oddsmith::Session;
use serde::Deserialize;

use crate::frozen::{case_folders, entries, format_samples};

// Frozen: a file of a released format must open in every later release.
const VERSION_1: &str = include_str!("../formats/version-1.ron");
const VERSION_2: &str = include_str!("../formats/version-2.ron");

/// Frozen: a panel of each released model with no input given, as the first release saved them.
const DEFAULTS: &str = include_str!("defaults.ron");

/// A session file's panels, read by `ron` alone so that our own reader can hide no loss.
#[derive(Deserialize)]
#[serde(rename = "Oddsmith")]
struct SessionFile {
    #[serde(default)]
    panels: Vec<Panel>,
}

#[derive(Deserialize)]
struct Panel {
    name: String,
    model: String,
    #[serde(default)]
    inputs: BTreeMap<String, ron::Value>,
}

fn panels(text: &str) -> Vec<Panel> {
    ron::from_str::<SessionFile>(text).unwrap().panels
}

fn frozen_sessions() -> Vec<PathBuf> {
    let mut paths = format_samples();
    for folder in case_folders() {
        paths.extend(entries(&folder.join("given")));
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    paths
}

fn assert_opens_whole(path: &Path) {
    let frozen = fs::read_to_string(path).unwrap();
    let saved = Session::from_ron(&frozen).unwrap().to_ron();
    assert_eq!(Session::from_ron(&saved).unwrap().to_ron(), saved);

    assert_keeps_every_input(&saved, &frozen);
}

fn assert_keeps_every_input(saved: &str, frozen: &str) {
    let frozen_panels = panels(frozen);
    let saved_panels = panels(saved);
    assert_eq!(saved_panels.len(), frozen_panels.len());
    for (frozen, saved) in frozen_panels.iter().zip(&saved_panels) {
        assert_eq!(saved.name, frozen.name);
        assert_eq!(saved.model, frozen.model);
        // A later release may save more inputs than these.
        for (input, value) in &frozen.inputs {
            let panel = &frozen.name;
            assert_eq!(saved.inputs.get(input), Some(value), "{panel}: {input}");
        }
    }
}

/// Line for line, but for the number of the version.
fn assert_saves_as(session: &Session, frozen: &str) {
    let lines = |text: &str| -> Vec<String> {
        let lines = text
            .lines()
            .filter(|line| !line.trim().starts_with("version: "));
        lines.map(String::from).collect()
    };
    assert_eq!(lines(&session.to_ron()), lines(frozen));
}

#[test]
fn every_frozen_session_opens_whole() {
    let paths = frozen_sessions();
    assert!(!paths.is_empty(), "no sessions were found");
    for path in paths {
        // This is shown on a failure, and the last such line names the file.
        println!("opening {}", path.display());
        assert_opens_whole(&path);
    }
}

#[test]
fn every_released_input_is_still_read_and_saved() {
    let saved = Session::from_ron(DEFAULTS).unwrap().to_ron();
    assert_keeps_every_input(&saved, DEFAULTS);
}

#[test]
fn every_released_input_keeps_its_default() {
    let mut bare_panels = String::new();
    for Panel { name, model, .. } in panels(DEFAULTS) {
        bare_panels += &format!("(name: {name:?}, model: {model:?}),");
    }
    let bare = Session::from_ron(&format!("(version: 1, panels: [{bare_panels}])")).unwrap();
    assert_keeps_every_input(&bare.to_ron(), DEFAULTS);
}

#[test]
fn format_version_1_opens_whole() {
    let session = Session::from_ron(VERSION_1).unwrap();
    assert_saves_as(&session, VERSION_1);

    let (name, answer) = oddsmith::evaluate(&session).remove(0);
    assert_eq!(name, "Sword v spear");
    let win = answer.unwrap().result("win").unwrap();
    assert!((win - 0.7042061769445873).abs() < 1e-12);
}

#[test]
fn format_version_2_opens_whole() {
    let session = Session::from_ron(VERSION_2).unwrap();
    assert_saves_as(&session, VERSION_2);

    let answers = BTreeMap::from_iter(oddsmith::evaluate(&session));
    let result = |panel: &str, name| answers[panel].as_ref().unwrap().result(name).unwrap();
    assert!((result("Curve", "exponent") - 2.0).abs() < 1e-12);
    assert_eq!(result("Pulls", "pulls"), 1.5);
    assert!((result("Fight", "win") - 0.5824106020015538).abs() < 1e-12);
    assert_eq!(result("Boss", "chance"), 1.0);
    assert!(answers["Check"].is_err(), "its rules are unfinished");
}

#[test]
fn a_file_saved_by_notepad_opens() {
    let lines: Vec<_> = VERSION_1.lines().collect();
    let text = format!("\u{FEFF}{}", lines.join("\r\n"));
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf8 = text.into_bytes();

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    for bytes in [utf8, utf16] {
        fs::write(&path, bytes).unwrap();
        let session = Session::load(&path).unwrap();
        assert_saves_as(&session, VERSION_1);
    }
}

#[test]
fn a_read_only_file_is_left_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    fs::write(&path, VERSION_1).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let error = Session::default().save(&path).unwrap_err();
    assert!(error.to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_1);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_symlink_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.ron");
    let target = folder.path().join("target.ron");
    fs::write(&target, VERSION_1).unwrap();
    std::os::unix::fs::symlink("target.ron", &link).unwrap();

    Session::default().save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(Session::load(&target).unwrap(), Session::default());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
