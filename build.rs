//! Embeds the Windows manifest; `src/cli/launch.rs` says why.

fn main() {
    const MANIFEST: &str = "assets/windows.manifest";
    println!("cargo::rerun-if-changed={MANIFEST}");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-msvc")) {
        let manifest = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(MANIFEST);
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!(
            "cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}",
            manifest.display()
        );
    }
}
