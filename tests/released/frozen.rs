//! Where the frozen files lie.

use std::path::{Path, PathBuf};

/// One sample session for each version of the file format.
pub fn format_samples() -> Vec<PathBuf> {
    entries(&tests_folder().join("formats"))
}

/// One folder for each case. `cases.rs` says what it holds.
pub fn case_folders() -> Vec<PathBuf> {
    entries(&tests_folder().join("released/cases"))
}

/// What a folder holds, in order of name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    if !folder.exists() {
        return Vec::new();
    }
    let listing = folder.read_dir().unwrap();
    let mut paths: Vec<_> = listing.map(|entry| entry.unwrap().path()).collect();
    // File managers leave hidden files such as `.DS_Store` behind.
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    paths
}

pub fn file_name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}
