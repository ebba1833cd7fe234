//! The curve `power = scale × cost^exponent`, fitted by least squares of ln power on ln cost.

pub(super) struct PricedUnit {
    pub name: String,
    pub cost: f64,
    pub power: f64,
}

pub(super) struct Curve {
    pub scale: f64,
    pub exponent: f64,
    /// `None` where all units have the same power.
    pub r_squared: Option<f64>,
}

impl Curve {
    /// `None` without two different costs.
    pub(super) fn fit(units: &[PricedUnit]) -> Option<Self> {
        let first_cost = units.first()?.cost;
        if units.iter().all(|unit| unit.cost == first_cost) {
            return None;
        }

        // The mean of a term in x = ln cost and y = ln power.
        let mean = |term: &dyn Fn(f64, f64) -> f64| {
            let terms = units
                .iter()
                .map(|unit| term(unit.cost.ln(), unit.power.ln()));
            terms.sum::<f64>() / units.len() as f64
        };
        let mean_x = mean(&|x, _| x);
        let mean_y = mean(&|_, y| y);
        let variance_x = mean(&|x, _| (x - mean_x).powi(2));
        let variance_y = mean(&|_, y| (y - mean_y).powi(2));
        let covariance = mean(&|x, y| (x - mean_x) * (y - mean_y));

        let exponent = covariance / variance_x;
        let r_squared = covariance * covariance / (variance_x * variance_y);
        Some(Self {
            scale: (mean_y - exponent * mean_x).exp(),
            exponent,
            r_squared: (variance_y > 1e-24).then_some(r_squared.min(1.0)),
        })
    }

    /// The power that a cost usually buys.
    pub(super) fn usual_power(&self, cost: f64) -> f64 {
        self.scale * cost.powf(self.exponent)
    }

    /// A unit's power over what is usual for its cost.
    pub(super) fn ratio(&self, unit: &PricedUnit) -> f64 {
        unit.power / self.usual_power(unit.cost)
    }

    /// The cost that would put a unit on the curve; `None` where power does not rise with cost.
    pub(super) fn fair_cost(&self, unit: &PricedUnit) -> Option<f64> {
        let cost = (unit.power / self.scale).powf(self.exponent.recip());
        (cost.is_finite() && self.exponent > 1e-9).then_some(cost)
    }
}
