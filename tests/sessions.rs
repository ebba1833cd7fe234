//! Session files on disk.

use oddsmith::Session;

/// Frozen: a file of a released format must open in every later release.
const VERSION_1: &str = include_str!("formats/version-1.ron");

#[test]
fn format_version_1_opens_whole() {
    let session = Session::from_ron(VERSION_1).unwrap();
    assert!(session.to_ron().lines().eq(VERSION_1.lines()));
    let (name, answer) = oddsmith::evaluate(&session).remove(0);
    assert_eq!(name, "Sword v spear");
    assert!((answer.unwrap().result("win").unwrap() - 0.7042061769445873).abs() < 1e-12);
}

#[test]
fn a_file_saved_by_notepad_opens() {
    let (folder, text) = (
        tempfile::tempdir().unwrap(),
        VERSION_1.lines().collect::<Vec<_>>().join("\r\n"),
    );
    let (path, text) = (folder.path().join("s.ron"), format!("\u{FEFF}{text}"));
    for bytes in [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert!(
            Session::load(&path)
                .unwrap()
                .to_ron()
                .lines()
                .eq(VERSION_1.lines())
        );
    }
}

#[test]
fn a_read_only_file_is_left_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    std::fs::write(&path, VERSION_1).unwrap();
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(
        Session::default()
            .save(&path)
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert_eq!(std::fs::read_to_string(&path).unwrap(), VERSION_1);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_symlink_and_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (
        folder.path().join("link.ron"),
        folder.path().join("target.ron"),
    );
    std::fs::write(&target, VERSION_1).unwrap();
    std::os::unix::fs::symlink("target.ron", &link).unwrap();
    Session::default().save(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(Session::load(&target).unwrap(), Session::default());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}
