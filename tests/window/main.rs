//! The window, driven as a user would drive it, with no display.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod balance;
mod baseline;
mod boards;
mod charts;
mod columns;
mod driver;
mod files;
mod formulas;
mod grid;
mod panels;
mod picture;
mod random;
mod reflexes;
mod rules;
mod safety;
mod sheet;
mod start;
mod sweeps;
mod workbook;
