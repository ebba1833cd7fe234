//! A card's stats at each cost, and whether it beats its price in cheaper cards.

use crate::model::{InputError, Inputs};
use crate::models::budgets::crowd::Crowd;

pub(super) struct Budget {
    pub base_dps: f64,
    base_hp: f64,
    pub max_cost: f64,
    /// The DPS at `max_cost` over that at cost 1.
    pub max_ratio: f64,
    pub law: Law,
    pub dps_growth: Growth,
    pub hp_growth: Growth,
    pub crowd: Crowd,
}

impl Budget {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let max_cost = inputs.number("max_cost")?;
        let max_ratio = inputs.number("max_ratio")?;
        let hp_ratio = inputs.optional_number("hp_ratio")?.unwrap_or(max_ratio);
        let law = Law::named(inputs.text("law")?);
        Ok(Self {
            base_dps: inputs.number("base_dps")?,
            base_hp: inputs.number("base_hp")?,
            max_cost,
            max_ratio,
            law,
            dps_growth: law.through(max_cost, max_ratio),
            hp_growth: law.through(max_cost, hp_ratio),
            crowd: Crowd::read(inputs)?,
        })
    }

    pub(super) fn costs(&self) -> impl Iterator<Item = f64> {
        (1..=self.max_cost as u32).map(f64::from)
    }

    pub(super) fn dps(&self, cost: f64) -> f64 {
        self.base_dps * self.dps_growth.at(cost)
    }

    pub(super) fn hp(&self, cost: f64) -> f64 {
        self.base_hp * self.hp_growth.at(cost)
    }

    pub(super) fn power(&self, cost: f64) -> f64 {
        self.dps(cost) * self.base_hp * self.hp_growth.at(cost)
    }

    /// A card's power over that of its price in cheaper cards.
    pub(super) fn margin(&self, cost: f64, cheaper: f64) -> f64 {
        self.power(cost) / (self.power(cheaper) * self.crowd.worth(cost / cheaper))
    }

    /// The lesser of its margins over the cheapest cards and over cards one cheaper.
    pub(super) fn least_margin(&self, cost: f64) -> f64 {
        self.margin(cost, 1.0).min(self.margin(cost, cost - 1.0))
    }

    /// Whether a card of this cost does not beat its price in cheaper cards.
    pub(super) fn fails(&self, cost: f64) -> bool {
        cost > 1.0 && self.least_margin(cost) <= 1.0 + 1e-12
    }

    pub(super) fn failing_costs(&self) -> impl Iterator<Item = f64> {
        self.costs().filter(|&cost| self.fails(cost))
    }

    /// The cost above 1 with the least margin.
    pub(super) fn weakest_cost(&self) -> f64 {
        self.costs()
            .skip(1)
            .min_by(|&a, &b| self.least_margin(a).total_cmp(&self.least_margin(b)))
            .unwrap_or(self.max_cost)
    }
}

/// How a stat grows with the cost W.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Law {
    /// 1 + α ln W
    Log,
    /// 1 + α(W ln W − W + 1)
    LogSlope,
    /// W^α
    Power,
}

impl Law {
    pub(super) const ALL: [Self; 3] = [Self::Log, Self::LogSlope, Self::Power];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::LogSlope => "log_slope",
            Self::Power => "power",
        }
    }

    fn named(name: &str) -> Self {
        let found = Self::ALL.into_iter().find(|law| law.name() == name);
        found.unwrap_or(Self::Log)
    }

    /// The growth that reaches `ratio` at `cost`.
    pub(super) fn through(self, cost: f64, ratio: f64) -> Growth {
        let alpha = match self {
            Self::Log => (ratio - 1.0) / cost.ln(),
            Self::LogSlope => (ratio - 1.0) / integral_of_ln(cost),
            Self::Power => ratio.ln() / cost.ln(),
        };
        Growth { law: self, alpha }
    }
}

/// A law with its α.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    law: Law,
    pub alpha: f64,
}

impl Growth {
    /// The stat at this cost over the stat at cost 1.
    pub(super) fn at(self, cost: f64) -> f64 {
        match self.law {
            Law::Log => 1.0 + self.alpha * cost.ln(),
            Law::LogSlope => 1.0 + self.alpha * integral_of_ln(cost),
            Law::Power => cost.powf(self.alpha),
        }
    }
}

/// From 1 to `cost`.
fn integral_of_ln(cost: f64) -> f64 {
    cost * cost.ln() - cost + 1.0
}
