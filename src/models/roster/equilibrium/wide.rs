//! Numbers of about 32 digits, each kept as the sum of two f64.

use std::ops::{Add, Div, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Wide {
    /// The nearest f64.
    pub rounded: f64,
    /// What that leaves out.
    rest: f64,
}

impl Wide {
    /// The exact sum of two f64.
    pub(super) fn sum(a: f64, b: f64) -> Self {
        let rounded = a + b;
        let part_of_b = rounded - a;
        let rest = (a - (rounded - part_of_b)) + (b - part_of_b);
        Self { rounded, rest }
    }
}

impl From<f64> for Wide {
    fn from(rounded: f64) -> Self {
        Self { rounded, rest: 0.0 }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            rounded: -self.rounded,
            rest: -self.rest,
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let leading = Self::sum(self.rounded, other.rounded);
        Self::sum(leading.rounded, leading.rest + self.rest + other.rest)
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let leading = self.rounded * other.rounded;
        // A fused multiply and add rounds only once, and so gives exactly what the product lost.
        let lost = self.rounded.mul_add(other.rounded, -leading);
        let crossed = self.rounded * other.rest + self.rest * other.rounded;
        Self::sum(leading, lost + crossed)
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, divisor: Self) -> Self {
        let leading = self.rounded / divisor.rounded;
        let remainder = self - divisor * leading.into();
        Self::sum(leading, remainder.rounded / divisor.rounded)
    }
}
