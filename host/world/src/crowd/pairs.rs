//! A short list of pairs of bodies, which is filled eight at a time with no branch.

/// It is small enough to stay in the processor's nearest cache.
const CAPACITY: usize = 2048;
/// More than one body can add. The widest looks along 15 rows, one of which may wrap round the ring.
const MOST_FOR_A_BODY: usize = 17 * super::grid::MOST_LOOKS;

/// For each byte, the places of its set bits, and how many there are.
static SET_BITS: ([[u32; 8]; 256], [u8; 256]) = {
    let (mut places, mut counts, mut n) = ([[0; 8]; 256], [0; 256], 0);
    while n < 256 * 8 {
        let (byte, bit) = (n / 8, n % 8);
        if byte >> bit & 1 == 1 {
            places[byte][counts[byte] as usize] = bit as u32;
            counts[byte] += 1;
        }
        n += 1;
    }
    (places, counts)
};

/// Each pair is two places in the grid.
pub(super) struct Pairs {
    firsts: [u32; CAPACITY],
    seconds: [u32; CAPACITY],
    len: usize,
}

impl Default for Pairs {
    fn default() -> Self {
        Self { firsts: [0; CAPACITY], seconds: [0; CAPACITY], len: 0 }
    }
}

impl Pairs {
    /// Pairs a place with the one at `first + n`, for each bit `n` that is set.
    #[inline(always)]
    pub fn add(&mut self, place: u32, first: u32, bits: u8) {
        let at = self.len.min(CAPACITY - 8);
        self.firsts[at..at + 8].copy_from_slice(&[place; 8]);
        self.seconds[at..at + 8].copy_from_slice(&SET_BITS.0[usize::from(bits)].map(|bit| first + bit));
        self.len = at + usize::from(SET_BITS.1[usize::from(bits)]);
    }

    /// Whether it must be drained before the next body's pairs are added.
    #[inline]
    pub fn is_nearly_full(&self) -> bool {
        self.len > CAPACITY - MOST_FOR_A_BODY
    }

    #[inline]
    pub fn drain(&mut self) -> (&[u32], &[u32]) {
        let len = std::mem::take(&mut self.len);
        (&self.firsts[..len], &self.seconds[..len])
    }
}
