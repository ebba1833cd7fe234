//! How large rules may be, and how much work they get. `docs/rules.md` states each of these.
//!
//! Work is counted in states and steps, never in seconds, so that every machine decides alike.

// The text.

pub(super) const MOST_BYTES: usize = 1_000_000;
/// Blocks within blocks, brackets within brackets, or calls within calls.
pub(super) const MOST_NESTING: usize = 40;
/// Operations that each take the value of the one before, as in `a + b + c`.
pub(super) const MOST_CHAINED: usize = 200;
/// `PANEL` passes every input of a model, and a formula has at most 255 arguments.
pub(super) const MOST_INPUTS: usize = 200;
pub(super) const MOST_RESULTS: usize = 60;
pub(super) const MOST_TRACKED: usize = 12;
pub(super) const MOST_VARIABLES: usize = 1_000;
pub(super) const MOST_INSTRUCTIONS: usize = 20_000;
/// The values of all the different dice that the statements spell out, such as `4d6kh3`. The dice
/// in lists may have as many again.
pub(super) const MOST_DICE_VALUES: u64 = 2_000_000;

// One run.

pub(super) use crate::model::MOST_LIST_ENTRIES;
/// The dice of `dice(n, sides)`, or the trials of `binomial(n, p)`.
pub(super) const MOST_ROLLED_AT_ONCE: u64 = 1_000_000;
/// A step is one instruction, one die, or one entry of a list that is read or copied.
pub(super) const MOST_STEPS_IN_A_RUN: u64 = 10_000_000;

// An exact answer.

pub(super) const MOST_STATES: usize = 8_000_000;
/// The ways from one state to the next.
pub(super) const MOST_MOVES: usize = 80_000_000;
/// The values that all the states hold between them.
pub(super) const MOST_STORED_VALUES: usize = 64_000_000;
pub(super) const MOST_STEPS_TO_SOLVE: u64 = 600_000_000;
/// The multiplications that solve the states, of which about a billion take a second.
pub(super) const MOST_WORK: usize = 5_000_000_000;
/// The mass that an exact answer may leave unexplored.
pub(super) const MOST_CUT_OFF: f64 = 1e-9;

// An estimate.

pub(super) const USUAL_RUNS: u64 = 100_000;
pub(super) const FEWEST_RUNS: u64 = 100;
pub(super) const MOST_RUNS: u64 = 1_000_000;
/// Long runs are played fewer times than was asked, so that together they stay near this.
pub(super) const MOST_STEPS_TO_ESTIMATE: u64 = 1_500_000_000;
