//! Every state that has been found, and the search for one that is already known.

use hashbrown::HashTable;

use crate::odds::chain::State;
use crate::rules::program::Address;
use crate::rules::run::Value;

#[derive(Default)]
pub(super) struct States {
    /// The values of all states, one after another.
    values: Vec<Value>,
    /// By the number of the state.
    places: Vec<Place>,
    /// A table for each address from the first one on.
    tables: Vec<HashTable<Entry>>,
    first_address: Address,
}

#[derive(Clone, Copy)]
struct Place {
    address: u32,
    start: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    state: State,
}

impl States {
    /// The first `reserved` numbers are left for states that have no values.
    pub(super) fn new(first_address: Address, reserved: usize) -> Self {
        Self {
            places: vec![
                Place {
                    address: 0,
                    start: 0
                };
                reserved
            ],
            first_address,
            ..Self::default()
        }
    }

    pub(super) fn address(&self, state: State) -> Address {
        self.places[state as usize].address as Address
    }

    /// The state's values, and then those of later states.
    pub(super) fn values_from(&self, state: State) -> &[Value] {
        &self.values[self.places[state as usize].start as usize..]
    }

    #[inline]
    pub(super) fn find(&self, address: Address, values: &[Value]) -> Option<State> {
        let is_same = |entry: &Entry| {
            let known = &self.values[entry.start as usize..];
            values
                .iter()
                .zip(known)
                .all(|(value, known)| value == known)
        };
        let table = self.tables.get(address - self.first_address)?;
        table
            .find(hash_of(values), is_same)
            .map(|entry| entry.state)
    }

    /// Adds a state that is not known yet.
    pub(super) fn add(&mut self, address: Address, values: &[Value]) -> State {
        let entry = Entry {
            start: self.values.len() as u32,
            state: self.places.len() as State,
        };
        self.places.push(Place {
            address: address as u32,
            start: entry.start,
        });
        self.values.extend_from_slice(values);

        let table = address - self.first_address;
        if self.tables.len() <= table {
            self.tables.resize_with(table + 1, HashTable::new);
        }
        let rehash = |entry: &Entry| hash_of(&self.values[entry.start as usize..][..values.len()]);
        self.tables[table].insert_unique(hash_of(values), entry, rehash);
        entry.state
    }
}

/// Small whole numbers differ only in their highest bits, which a plain multiplying hash loses.
#[inline]
pub(super) fn hash_of(values: &[Value]) -> u64 {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |hash: u64, value: &Value| {
        let product = u128::from(hash ^ value.bits()) * u128::from(MIXER);
        product as u64 ^ (product >> 64) as u64
    };
    values.iter().fold(MIXER, mix)
}
