//! Gives the Windows program its icon, its version, its manifest and its stack.

use std::{env, io};

const ICON: &str = "assets/oddsmith.ico";

/// `src/cli/launch.rs` says what this is for.
const MANIFEST: &str = "assets/windows.manifest";

/// What Linux and macOS give the main thread, and so what the limits on nesting are tested with.
const STACK_BYTES: usize = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");

    let target = env::var("TARGET").unwrap_or_default();
    if !target.contains("windows") {
        return Ok(());
    }
    if target.ends_with("msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Oddsmith")
        .set("FileDescription", "Oddsmith")
        .set("OriginalFilename", "oddsmith.exe")
        .compile()
}
