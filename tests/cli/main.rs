//! The command line, run as a program.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod balance;
mod calc;
mod columns;
mod manual;
mod rules;
mod saving;
mod shell;
mod tables;
mod workbooks;
