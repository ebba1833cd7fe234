//! The window, driven as a user would drive it, with no display.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod balance;
mod columns;
mod driver;
mod files;
mod panels;
mod picture;
mod random;
mod safety;
mod sheet;
