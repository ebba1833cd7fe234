//! How numbers add to a side's power, which `elixir` and `trade` share.

use crate::model::{Input, InputError, Inputs};

/// With m units left, a side deals damage at w′(m) times one unit's rate. Then hp × dps × w(m)
/// falls equally fast for both sides, so the side for which it starts higher wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Crowd {
    /// Units fall one at a time, and the rest keep firing.
    Focus,
    /// One unit fights at a time.
    Linear,
    /// Lanchester: firepower fades with the side's HP.
    Square,
}

impl Crowd {
    pub(super) fn input() -> Input {
        Input::choice("crowd", &["focus", "linear", "square"])
    }

    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        Ok(match inputs.text("crowd")? {
            "linear" => Self::Linear,
            "square" => Self::Square,
            _ => Self::Focus,
        })
    }

    /// w(m): the power of this many units over that of one.
    pub(super) fn worth(self, units: f64) -> f64 {
        match self {
            Self::Focus => {
                let whole = units.floor();
                whole * (whole + 1.0) / 2.0 + (units - whole) * (whole + 1.0)
            }
            Self::Linear => units,
            Self::Square => units * units,
        }
    }

    /// The m for which w(m) is this.
    pub(super) fn units(self, worth: f64) -> f64 {
        match self {
            Self::Focus => {
                // The greatest k for which k(k + 1) / 2 is within the worth.
                let whole = (((8.0 * worth + 1.0).sqrt() - 1.0) / 2.0).floor();
                whole + (worth - self.worth(whole)) / (whole + 1.0)
            }
            Self::Linear => worth,
            Self::Square => worth.sqrt(),
        }
    }

    pub(super) fn formula(self) -> &'static str {
        match self {
            Self::Focus => "w(m) = k(k + 1) / 2 + (m − k)(k + 1),  k = floor(m)",
            Self::Linear => "w(m) = m",
            Self::Square => "w(m) = m²",
        }
    }
}
