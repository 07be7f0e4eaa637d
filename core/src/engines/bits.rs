//! Picking from a set of bits with no branch to mispredict, which is most of a random game's cost.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// A set of bits, counted so that any one can be found at once.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    bits: u64,
    /// In each byte, how many bits are set in that byte and those below it.
    totals: u64,
}

impl Counted {
    #[inline]
    pub fn new(bits: u64) -> Counted {
        let twos = bits - (bits >> 1 & (0x55 * EACH_BYTE));
        let fours = (twos & (0x33 * EACH_BYTE)) + (twos >> 2 & (0x33 * EACH_BYTE));
        let bytes = (fours + (fours >> 4)) & (0x0F * EACH_BYTE);
        Counted { bits, totals: bytes.wrapping_mul(EACH_BYTE) }
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.totals >> 56) as usize
    }

    /// The place of the set bit that has `rank` others below it.
    #[inline]
    pub fn nth(self, rank: usize) -> u8 {
        let passed = (((rank as u64 * EACH_BYTE) | (0x80 * EACH_BYTE)) - self.totals) >> 7 & EACH_BYTE;
        let shift = 8 * (passed.wrapping_mul(EACH_BYTE) >> 56) as u8;
        let below = (self.totals << 8 >> shift) as u8;
        shift + NTH_IN_BYTE[usize::from((self.bits >> shift) as u8)][(rank - usize::from(below)) % 8]
    }
}

static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut left, mut rank) = (byte, 0);
        while left != 0 {
            places[byte][rank] = left.trailing_zeros() as u8;
            (left, rank) = (left & (left - 1), rank + 1);
        }
        byte += 1;
    }
    places
};
