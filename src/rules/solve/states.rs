//! Every state that has been found, and the search for one that is already known.
//!
//! A search waits mostly for memory. So all the states that one draw leads to are looked up
//! together, and their waits overlap. No ready-made table allows that.

use std::hint::black_box;

use crate::odds::chain::State;
use crate::rules::program::Address;
use crate::rules::run::Value;

pub(super) struct States {
    /// For each state in turn, its number and address in one word, and then its values.
    words: Vec<u64>,
    /// Where each state's words start.
    starts: Vec<u32>,
    /// A state lies in the first free bucket from its hash on. At most half are in use.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    hash: u32,
    /// 0 in a free bucket.
    start: u32,
}

/// States to look up.
#[derive(Default)]
pub(super) struct Batch {
    words: Vec<u64>,
    keys: Vec<Key>,
}

struct Key {
    /// Where its number is to go.
    position: usize,
    address: Address,
    /// Where its values end among the words, and the next key's start.
    end: usize,
    hash: u32,
}

impl Batch {
    #[inline]
    pub(super) fn push(
        &mut self,
        position: usize,
        address: Address,
        values: impl Iterator<Item = Value>,
    ) {
        let mut hash = address as u64;
        for value in values {
            hash = value.mixed_into(hash);
            self.words.push(value.bits());
        }
        self.keys.push(Key {
            position,
            address,
            end: self.words.len(),
            hash: Value::ZERO.mixed_into(hash) as u32,
        });
    }

    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// The room that it takes, counted in values.
    pub(super) fn size(&self) -> usize {
        self.words.len() + self.keys.len()
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.keys.clear();
    }
}

impl States {
    /// The first `reserved` numbers are left for states that have no values.
    pub(super) fn new(reserved: usize) -> Self {
        Self {
            words: vec![0],
            starts: vec![0; reserved],
            buckets: vec![Bucket::default(); 64],
        }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len()
    }

    /// The room that they take, counted in values.
    pub(super) fn size(&self) -> usize {
        self.words.len()
    }

    pub(super) fn address(&self, state: State) -> Address {
        (self.words[self.starts[state as usize] as usize] >> 32) as Address
    }

    /// The state's values. They go on past its last one.
    pub(super) fn values_from(&self, state: State) -> impl Iterator<Item = Value> + Clone {
        let words = &self.words[self.starts[state as usize] as usize + 1..];
        words.iter().map(|word| Value::from_bits(*word))
    }

    /// Empties the batch, and puts the number of each of its states into `found`. A state that was
    /// not known gets the next number.
    pub(super) fn look_up(&mut self, batch: &mut Batch, found: &mut [State]) {
        while 2 * (self.starts.len() + batch.keys.len()) > self.buckets.len() {
            self.grow();
        }
        let mask = self.buckets.len() - 1;
        let first_word =
            |key: &Key| self.words[self.buckets[key.hash as usize & mask].start as usize];
        black_box(
            batch
                .keys
                .iter()
                .map(first_word)
                .fold(0, |all, word| all ^ word),
        );

        let mut start = 0;
        for key in &batch.keys {
            found[key.position] = self.find_or_add(key, &batch.words[start..key.end]);
            start = key.end;
        }
        batch.clear();
    }

    #[inline]
    fn find_or_add(&mut self, key: &Key, values: &[u64]) -> State {
        let mask = self.buckets.len() - 1;
        let mut position = key.hash as usize & mask;
        while let Bucket {
            hash,
            start: start @ 1..,
        } = self.buckets[position]
        {
            if hash == key.hash
                && let [header, known @ ..] = &self.words[start as usize..]
                && (header >> 32) as Address == key.address
                && values
                    .iter()
                    .zip(known)
                    .all(|(value, known)| value == known)
            {
                return *header as State;
            }
            position = (position + 1) & mask;
        }

        let state = self.starts.len() as State;
        let start = self.words.len() as u32;
        self.buckets[position] = Bucket {
            hash: key.hash,
            start,
        };
        self.starts.push(start);
        self.words
            .push((key.address as u64) << 32 | u64::from(state));
        self.words.extend(values.iter().copied());
        state
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); 2 * self.buckets.len()];
        let mask = larger.len() - 1;
        for bucket in std::mem::replace(&mut self.buckets, larger) {
            if bucket.start == 0 {
                continue;
            }
            let mut position = bucket.hash as usize & mask;
            while self.buckets[position].start != 0 {
                position = (position + 1) & mask;
            }
            self.buckets[position] = bucket;
        }
    }
}
