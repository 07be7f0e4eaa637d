//! Throws that nobody can choose, reroll or foresee.
//!
//! Each phone commits to a chain of hashes and reveals it backwards, one link a turn. A throw comes from
//! the thrower's link and that of the phone which played before it.

use thinnai_core::MAX_ACTIONS;

use crate::hex::{Hex32, Topic, sha256};

/// No game has more turns than actions.
const LENGTH: usize = MAX_ACTIONS;

/// One link in this many is kept, so that any other is a few hashes away.
const STRIDE: usize = 100;

fn earlier(link: Hex32) -> Hex32 {
    sha256(&[&link.0])
}

/// A phone's own chain.
#[derive(Clone)]
pub struct Chain(Vec<Hex32>);

impl Chain {
    pub fn new(secret: Hex32) -> Chain {
        let links = std::iter::successors(Some(secret), |&link| Some(earlier(link)));
        Chain(links.step_by(STRIDE).take(LENGTH / STRIDE + 1).collect())
    }

    pub fn link(&self, turn: usize) -> Hex32 {
        let from_secret = LENGTH.saturating_sub(turn);
        (0..from_secret % STRIDE).fold(self.0[from_secret / STRIDE], |link, _| earlier(link))
    }

    pub fn commitment(&self) -> Hex32 {
        earlier(self.link(0))
    }
}

/// As much of a chain as its phone has revealed, after its commitment.
#[derive(Clone)]
pub struct Revealed(Vec<Hex32>);

impl Revealed {
    pub fn new(commitment: Hex32) -> Revealed {
        Revealed(vec![commitment])
    }

    pub fn link(&self, turn: usize) -> Option<Hex32> {
        self.0.get(turn.checked_add(1)?).copied()
    }

    /// False if the link is not that chain's.
    pub fn reveal(&mut self, turn: usize, link: Hex32) -> bool {
        if turn > LENGTH {
            return false;
        }
        if let Some(known) = self.link(turn) {
            return known == link;
        }
        let links = std::iter::successors(Some(link), |&link| Some(earlier(link)));
        let mut new: Vec<Hex32> = links.take(turn + 3 - self.0.len()).collect();
        let joins = new.pop().as_ref() == self.0.last();
        if joins {
            self.0.extend(new.into_iter().rev());
        }
        joins
    }
}

/// Throw `number` of a turn, from 0, among throws with these weights.
pub fn fall(topic: Topic, links: [Hex32; 2], number: u32, weights: Vec<(String, u32)>) -> Option<String> {
    let Hex32(hash) = sha256(&[&topic.0, &links[0].0, &links[1].0, &number.to_be_bytes()]);
    let roll = u64::from_be_bytes(std::array::from_fn(|index| hash[index]));
    let mut left = roll.checked_rem(weights.iter().map(|&(_, weight)| u64::from(weight)).sum())?;
    for (throw, weight) in weights {
        match left.checked_sub(weight.into()) {
            Some(rest) => left = rest,
            None => return Some(throw),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_chains_own_links_are_believed() {
        let chain = Chain::new(Hex32([7; 32]));
        let mut revealed = Revealed::new(chain.commitment());
        assert!(!revealed.reveal(3, chain.link(4)) && !revealed.reveal(usize::MAX, chain.link(4)));
        assert_eq!(revealed.link(0), None);

        assert!(revealed.reveal(0, chain.link(0)) && revealed.reveal(250, chain.link(250)));
        assert!((0..=250).all(|turn| revealed.link(turn) == Some(chain.link(turn))));
        assert_eq!(revealed.link(251), None);
        assert!(revealed.reveal(9, chain.link(9)) && !revealed.reveal(9, chain.link(10)));
        assert!(revealed.reveal(LENGTH, Hex32([7; 32])));
    }

    #[test]
    fn throws_fall_by_their_weights() {
        let weights = || vec![("rare".to_owned(), 1), ("common".to_owned(), 15)];
        let throw = |number| fall(Hex32([1; 32]), [Hex32([2; 32]), Hex32([3; 32])], number, weights());
        let rare = (0..16_000).filter(|&number| throw(number).as_deref() == Some("rare")).count();
        assert!((900..1100).contains(&rare), "{rare}");
    }
}
