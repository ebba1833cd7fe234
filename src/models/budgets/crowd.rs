//! How numbers add to a side's power, which `elixir` and `trade` share.

use crate::model::{Input, InputError, Inputs};

pub(in crate::models) fn crowd_input() -> Input {
    Input::choice("crowd", &["focus", "linear", "square"])
}

/// With m units left, a side deals damage at w′(m) times one unit's rate. Then hp × dps × w(m) falls equally fast
/// for both sides, so the side for which it starts higher wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::models) enum Crowd {
    /// Units fall one at a time, and the rest keep firing.
    Focus,
    /// One unit fights at a time.
    Linear,
    /// Lanchester: firepower fades with the side's HP.
    Square,
}

impl Crowd {
    pub(in crate::models) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        Ok(match inputs.text("crowd")? {
            "linear" => Self::Linear,
            "square" => Self::Square,
            _ => Self::Focus,
        })
    }

    /// w(m)
    pub(in crate::models) fn worth(self, units: f64) -> f64 {
        let whole = units.floor();
        match self {
            Self::Focus => whole * (whole + 1.0) / 2.0 + (units - whole) * (whole + 1.0),
            Self::Linear => units,
            Self::Square => units * units,
        }
    }

    /// The m for which w(m) is this.
    pub(in crate::models) fn units(self, worth: f64) -> f64 {
        let whole = (((8.0 * worth + 1.0).sqrt() - 1.0) / 2.0).floor();
        match self {
            Self::Focus => whole + (worth - self.worth(whole)) / (whole + 1.0),
            Self::Linear => worth,
            Self::Square => worth.sqrt(),
        }
    }

    pub(in crate::models) fn formula(self) -> &'static str {
        match self {
            Self::Focus => "w(m) = k(k + 1) / 2 + (m − k)(k + 1),  k = floor(m)",
            Self::Linear => "w(m) = m",
            Self::Square => "w(m) = m²",
        }
    }
}
