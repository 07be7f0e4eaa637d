//! What a seat has thrown this turn.

/// Numbers thrown and not yet spent. Pooled numbers have no bound, so they are counted, not listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unspent {
    counts: [u16; 13],
    /// One bit for each number whose count is not zero.
    present: u16,
}

impl Unspent {
    #[inline]
    pub fn count(&self, number: u8) -> u16 {
        self.counts.get(usize::from(number)).copied().unwrap_or(0)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.present == 0
    }

    /// Each different number, smallest first.
    #[inline]
    pub fn distinct(&self) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.present;
        std::iter::from_fn(move || {
            let smallest = (left != 0).then(|| left.trailing_zeros() as u8);
            left &= left.wrapping_sub(1);
            smallest
        })
    }

    /// Every number, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = u8> {
        self.distinct().flat_map(|number| std::iter::repeat_n(number, self.count(number).into()))
    }

    #[inline]
    pub(super) fn add(&mut self, number: u8) {
        self.counts[usize::from(number)] = self.count(number).saturating_add(1);
        self.present |= 1 << number;
    }

    #[inline]
    pub(super) fn spend(&mut self, number: u8, times: u16) {
        self.counts[usize::from(number)] -= times;
        if self.count(number) == 0 {
            self.present &= !(1 << number);
        }
    }
}

/// The top throws since the last move, `keep` or lower throw, in order: striking three can bring an earlier two together with
/// the next. Each is one bit, set for the higher top throw; the last 64 are remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    bits: u64,
    length: u8,
}

impl Run {
    pub fn push(&mut self, higher: bool) {
        *self = Run { bits: self.bits << 1 | u64::from(higher), length: (self.length + 1).min(64) };
    }

    pub fn ends_in_triple(self) -> bool {
        self.length >= 3 && matches!(self.bits & 0b111, 0b000 | 0b111)
    }

    pub fn last_is_higher(self) -> bool {
        self.bits & 1 == 1
    }

    pub fn strike_triple(&mut self) {
        *self = Run { bits: self.bits >> 3, length: self.length - 3 };
    }

    /// Oldest first.
    pub fn iter(self) -> impl Iterator<Item = bool> {
        (0..self.length).rev().map(move |place| self.bits >> place & 1 == 1)
    }
}
