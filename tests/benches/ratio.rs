use std::{fmt, time::Instant};

/// The ratios of two measures over many rounds. It displays their median and quartiles.
pub struct Ratio(Vec<f64>);

impl Ratio {
    /// The two take turns, and turns at going first, so that a busy machine slows both alike.
    pub fn of(rounds: usize, above: impl Fn() -> f64, below: impl Fn() -> f64) -> Self {
        let _warm_up = (above(), below());
        let round = |number: usize| {
            if number.is_multiple_of(2) {
                above() / below()
            } else {
                below().recip() * above()
            }
        };
        let mut ratios: Vec<f64> = (0..rounds).map(round).collect();
        ratios.sort_by(f64::total_cmp);
        Self(ratios)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, median, high] = [1, 2, 3].map(|quarter| self.0[self.0.len() * quarter / 4]);
        write!(f, "{median:.2} (quartiles {low:.2} and {high:.2})")
    }
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}
