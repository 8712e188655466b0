//! Response curves, which turn what a mob knows into scores.

/// Maps a measurement to a consideration from 0 to 1. The result is never outside that, or NaN.
///
/// ```
/// # use mobwright_sdk::{Curve, combine};
/// const NEARNESS: Curve = Curve::power(2.0).over(16.0, 0.0);
/// const FRAILTY: Curve = Curve::linear().inverse();
///
/// let (distance, health_fraction) = (8.0, 0.75);
/// assert_eq!(100.0 * combine([NEARNESS.at(distance), FRAILTY.at(health_fraction)]), 25.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Curve {
    shape: Shape,
    from: f64,
    to: f64,
    inverse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Linear,
    Power { exponent: f64 },
    Logistic { midpoint: f64, steepness: f64 },
    Step { threshold: f64 },
}

impl Curve {
    const fn new(shape: Shape) -> Self {
        Self { shape, from: 0.0, to: 1.0, inverse: false }
    }

    /// Rises evenly.
    pub const fn linear() -> Self {
        Self::new(Shape::Linear)
    }

    /// Rises late with an exponent above 1, and early with one below.
    pub const fn power(exponent: f64) -> Self {
        Self::new(Shape::Power { exponent })
    }

    /// An S that passes 0.5 at `midpoint`, and never quite reaches 0 or 1. A `steepness` of 10 takes it from
    /// 0.12 to 0.88 between 0.2 before the midpoint and 0.2 after.
    pub const fn logistic(midpoint: f64, steepness: f64) -> Self {
        Self::new(Shape::Logistic { midpoint, steepness })
    }

    /// 0 below `threshold`, and 1 from there on.
    pub const fn step(threshold: f64) -> Self {
        Self::new(Shape::Step { threshold })
    }

    /// Upside down: 1 less what it was.
    pub const fn inverse(self) -> Self {
        Self { inverse: !self.inverse, ..self }
    }

    /// Takes measurements from `from` to `to`, which may be the lower, in place of 0 to 1. A midpoint or a
    /// threshold is a share of that range.
    pub const fn over(self, from: f64, to: f64) -> Self {
        Self { from, to, ..self }
    }

    /// The consideration for a measurement. One outside the range counts as the nearer end, and NaN as the
    /// start.
    pub fn at(self, measurement: f64) -> f64 {
        let x = unit((measurement - self.from) / (self.to - self.from));
        let y = unit(match self.shape {
            Shape::Linear => x,
            Shape::Power { exponent } => x.powf(exponent),
            Shape::Logistic { midpoint, steepness } => 1.0 / (1.0 + (steepness * (midpoint - x)).exp()),
            Shape::Step { threshold } => f64::from(x >= threshold),
        });
        if self.inverse { 1.0 - y } else { y }
    }
}

/// The geometric mean of considerations from 0 to 1. Any 0 is a veto, and unlike a plain product it does not
/// mark a goal down for having many. With none it is 1.
pub fn combine(considerations: impl IntoIterator<Item = f64>) -> f64 {
    let (product, count) = considerations
        .into_iter()
        .fold((1.0, 0.0), |(product, count), one| (product * unit(one), count + 1.0));
    if count == 0.0 { 1.0 } else { f64::powf(product, 1.0 / count) }
}

/// The host refuses a score that is NaN, so none is let through.
fn unit(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(0.0, 1.0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
    }

    #[test]
    fn each_shape_has_its_known_values() {
        for (curve, expected) in [
            (Curve::linear(), [0.0, 0.25, 0.5, 1.0]),
            (Curve::power(2.0), [0.0, 0.0625, 0.25, 1.0]),
            (Curve::power(0.5), [0.0, 0.5, std::f64::consts::FRAC_1_SQRT_2, 1.0]),
            (Curve::logistic(0.5, 10.0), [0.0067, 0.0759, 0.5, 0.9933]),
            (Curve::step(0.5), [0.0, 0.0, 1.0, 1.0]),
        ] {
            for (x, y) in [0.0, 0.25, 0.5, 1.0].into_iter().zip(expected) {
                assert_near(curve.at(x), y);
                assert_near(curve.inverse().at(x), 1.0 - y);
                assert_near(curve.over(10.0, 30.0).at(10.0 + 20.0 * x), y);
                assert_near(curve.over(16.0, 0.0).at(16.0 - 16.0 * x), y);
            }
        }
    }

    #[test]
    fn a_measurement_outside_the_range_counts_as_the_nearer_end() {
        let curve = Curve::power(2.0).over(4.0, 8.0);
        assert_eq!([-100.0, 100.0, f64::NAN].map(|x| curve.at(x)), [0.0, 1.0, 0.0]);
    }

    #[test]
    fn no_number_gives_a_result_outside_0_to_1() {
        let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -3.0, 0.0, 0.5, 1.0];
        for (a, b) in odd.into_iter().flat_map(|a| odd.map(|b| (a, b))) {
            let curves = [Curve::linear().over(a, b), Curve::power(a), Curve::logistic(a, b), Curve::step(a)];
            let results = curves.into_iter().flat_map(|curve| odd.map(|x| curve.at(x)));
            assert!(results.chain([combine([a, b])]).all(|y| (0.0..=1.0).contains(&y)), "{a}, {b}");
        }
    }

    #[test]
    fn combining_has_a_veto_and_no_bias_against_many() {
        assert_eq!(combine([1.0, 0.0, 0.9]), 0.0);
        assert_near(combine([0.6; 7]), 0.6);
        assert_near(combine([0.9, 0.1]), 0.3);
        assert_eq!(combine([]), 1.0);
    }
}
