//! What has been released must keep working: the library's interface, commands and saved sessions.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod api;
mod cases;
mod frozen;
mod sessions;
