use std::fmt;

use thinnai_computer::Verdict;

/// One side's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Won => self.wins += 1,
            Verdict::Drew => self.draws += 1,
            Verdict::Lost => self.losses += 1,
        }
    }

    pub fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    /// A win is 1 and a draw is a half.
    fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's 95% interval. It takes every game for a win or a loss, so draws make it cautious.
    fn interval(self) -> [f64; 2] {
        let (score, slack) = (self.score(), 1.96_f64.powi(2) / self.games());
        let reach = (slack * score * (1.0 - score) + slack * slack / 4.0).sqrt();
        [-reach, reach].map(|reach| ((score + slack / 2.0 + reach) / (1.0 + slack)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, draws, losses } = self;
        let (score, [low, high]) = (100.0 * self.score(), self.interval().map(|end| 100.0 * end));
        write!(f, "+{wins} ={draws} -{losses}, {score:.0}% ({low:.0} to {high:.0})")
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn a_score_comes_with_its_interval() {
        assert_eq!(Tally { wins: 40, draws: 20, losses: 40 }.to_string(), "+40 =20 -40, 50% (40 to 60)");
        assert_eq!(Tally { wins: 10, draws: 0, losses: 0 }.to_string(), "+10 =0 -0, 100% (72 to 100)");
    }
}
