/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * power)
        .find(|step| *step >= least)
        .unwrap_or(10.0 * power)
}

/// A labelled place along an axis.
pub(crate) type Tick = (f64, String);

impl super::Axis {
    /// Round values between two places, at least `gap` pixels apart where the axis spans `pixels`.
    pub(crate) fn ticks(&self, (from, to): (f64, f64), pixels: f32, gap: f32) -> Vec<Tick> {
        let least = (to - from) * f64::from(gap / pixels.max(gap));
        let step = round_step(least).max(if self.is_whole || self.is_log {
            1.0
        } else {
            0.0
        });
        // However short the axis, it has a tick.
        let step = if self.is_log {
            step.min((to - from).floor().max(1.0))
        } else {
            step
        };
        if !step.is_normal() {
            return Vec::new();
        }
        let multiples = ((from / step).floor() as i64..=(to / step).floor() as i64)
            .take(100)
            .map(|count| count as f64 * step);
        let digits: &[f64] = if least < 0.3 {
            &[1.0, 2.0, 5.0]
        } else {
            &[1.0]
        };
        let values: Vec<f64> = match self.is_log {
            true => multiples
                .flat_map(|power| digits.iter().map(move |digit| digit * 10f64.powf(power)))
                .collect(),
            false => multiples.collect(),
        };
        let tick = |value| {
            Some((
                self.place(value)
                    .filter(|place| (from..=to).contains(place))?,
                self.unit.tick(value),
            ))
        };
        values.into_iter().filter_map(tick).collect()
    }

    /// Room enough for the widest label of a horizontal axis.
    pub(crate) fn tick_gap(&self, (from, to): (f64, f64)) -> f32 {
        let letters = |end: f64| {
            self.unit
                .tick(if self.is_log {
                    10f64.powf(end.round())
                } else {
                    end.round()
                })
                .len()
        };
        18.0 + 7.0 * letters(from).max(letters(to)) as f32
    }
}
