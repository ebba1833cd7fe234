//! The RON file format, which `docs/file-format.md` describes.

mod read;
mod write;

#[cfg(test)]
mod tests;

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
