//! Embeds the Windows manifest; `src/cli/launch.rs` says why.

use std::env;
use std::path::Path;

const MANIFEST: &str = "assets/windows.manifest";

fn main() {
    println!("cargo::rerun-if-changed={MANIFEST}");

    // Only Microsoft's linker takes these flags.
    if env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join(MANIFEST);
        let manifest = manifest.display();
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{manifest}");
    }
}
