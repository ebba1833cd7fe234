//! A value of the rules, in one word.
//!
//! States are hashed and compared by the million, so a value is 64 bits that can be copied. A
//! number is its own bits. The rules never make a NaN, so the bits of NaNs are free for the rest.

use std::hash::{Hash, Hasher};
use std::ops::Range;

/// True and false are the numbers 1 and 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value(u64);

/// A value taken apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Number(f64),
    /// Its position among the texts.
    Text(usize),
    List(ListPlace),
    /// Its position among the dice inputs.
    Dice(usize),
    Unset,
}

/// Where the entries of a list lie in the store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ListPlace {
    pub is_kept: bool,
    pub start: usize,
    pub len: usize,
}

impl ListPlace {
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

const PAYLOAD_BITS: u32 = 48;
const LEN_BITS: u32 = 20;

const TEXT: u64 = 0x7FF9;
const KEPT_LIST: u64 = 0x7FFA;
const PASSING_LIST: u64 = 0x7FFB;
const DICE: u64 = 0x7FFC;
const UNSET: u64 = 0x7FFD;

impl Value {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const UNSET: Self = Self::tagged(UNSET, 0);

    const fn tagged(tag: u64, payload: usize) -> Self {
        Self(tag << PAYLOAD_BITS | payload as u64)
    }

    /// Of a number that is no NaN.
    pub(crate) fn number(number: f64) -> Self {
        // Adding 0 turns -0 into 0, so that equal numbers have equal bits.
        Self((number + 0.0).to_bits())
    }

    pub(crate) fn truth(is_true: bool) -> Self {
        Self::number(f64::from(is_true))
    }

    pub(super) fn text(position: usize) -> Self {
        Self::tagged(TEXT, position)
    }

    pub(super) fn dice(position: usize) -> Self {
        Self::tagged(DICE, position)
    }

    pub(super) fn list(place: ListPlace) -> Self {
        let tag = if place.is_kept {
            KEPT_LIST
        } else {
            PASSING_LIST
        };
        Self::tagged(tag, place.start << LEN_BITS | place.len)
    }

    /// The number, or NaN for anything else. Arithmetic can go ahead, and check afterwards.
    pub(crate) fn or_nan(self) -> f64 {
        f64::from_bits(self.0)
    }

    pub(crate) fn as_small_whole(self) -> Option<i32> {
        let whole = self.or_nan() as i32;
        (f64::from(whole) == self.or_nan()).then_some(whole)
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// Mixes it into a hash. Small whole numbers differ only in their highest bits, which a plain
    /// multiplying hash would lose.
    #[inline]
    pub(crate) fn mixed_into(self, hash: u64) -> u64 {
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from(hash ^ self.0 ^ MIXER) * u128::from(MIXER);
        product as u64 ^ (product >> 64) as u64
    }

    /// Of the bits of a value.
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(super) fn is_passing_list(self) -> bool {
        self.0 >> PAYLOAD_BITS == PASSING_LIST
    }

    #[inline]
    pub(super) fn content(self) -> Content {
        let payload = (self.0 & ((1 << PAYLOAD_BITS) - 1)) as usize;
        match self.0 >> PAYLOAD_BITS {
            TEXT => Content::Text(payload),
            tag @ (KEPT_LIST | PASSING_LIST) => Content::List(ListPlace {
                is_kept: tag == KEPT_LIST,
                start: payload >> LEN_BITS,
                len: payload & ((1 << LEN_BITS) - 1),
            }),
            DICE => Content::Dice(payload),
            UNSET => Content::Unset,
            _ => Content::Number(self.or_nan()),
        }
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.mixed_into(0));
    }
}
