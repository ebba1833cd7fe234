//! Guessing which lines of a sheet's new version are which of its old one.

use std::collections::HashMap;

use super::lines::Line;

/// What may tell a line from all others.
type Key = fn(&Line) -> Option<u64>;

const CONTENTS: Key = |line| Some(line.contents);
const WORDS: Key = |line| line.words;
const FIRST: Key = |line| line.first;

/// Each way pairs lines by its keys in turn, and the rest by their places.
const WAYS: [&[Key]; 3] = [&[], &[CONTENTS, FIRST, WORDS], &[CONTENTS, WORDS, FIRST]];

/// For each old line, the new one that it has become. Any key may mislead, as an id does once all
/// are numbered anew. So each way is tried, and the first that needs the least change is taken.
pub(super) fn matched(old: &[Line], new: &[Line]) -> Vec<Option<u32>> {
    let tried = WAYS.iter().map(|keys| {
        let mut matcher = Matcher {
            old,
            new,
            new_of_old: vec![None; old.len()],
            is_taken: vec![false; new.len()],
        };
        for key in *keys {
            matcher.pair_by(*key);
        }
        // A sort leaves what lies around it in place, and other moves may not.
        matcher.pair_gaps(&matcher.places_in_order());
        matcher.pair_gaps(&matcher.new_of_old.clone());
        matcher
    });
    let best = tried.min_by_key(Matcher::change);
    best.map(|matcher| matcher.new_of_old).unwrap_or_default()
}

struct Matcher<'a> {
    old: &'a [Line],
    new: &'a [Line],
    new_of_old: Vec<Option<u32>>,
    is_taken: Vec<bool>,
}

impl Matcher<'_> {
    /// How much must be typed and deleted, if the lines are as they are paired.
    fn change(&self) -> usize {
        let of_old = self
            .old
            .iter()
            .zip(&self.new_of_old)
            .map(|(old, new)| match new {
                Some(new) => old.distance(&self.new[*new as usize]),
                None => old.weight(),
            });
        let added = self
            .new
            .iter()
            .zip(&self.is_taken)
            .filter(|(_, is_taken)| !**is_taken);
        of_old.chain(added.map(|(new, _)| new.weight())).sum()
    }

    fn pair(&mut self, old: usize, new: usize) {
        self.new_of_old[old] = Some(new as u32);
        self.is_taken[new] = true;
    }

    /// Pairs the lines that are alone with their key in both versions, wherever they stand.
    fn pair_by(&mut self, key: Key) {
        let new_indices = alone_with(key, self.new);
        for (value, old) in alone_with(key, self.old) {
            if let Some(&new) = new_indices.get(&value)
                && self.new_of_old[old].is_none()
                && !self.is_taken[new]
            {
                self.pair(old, new);
            }
        }
    }

    /// Where each paired line would be now, had they all kept their order.
    fn places_in_order(&self) -> Vec<Option<u32>> {
        let mut taken = (0..).zip(&self.is_taken).filter(|(_, is_taken)| **is_taken);
        let mut next_place = || taken.next().map(|(place, _)| place);
        let paired = self.new_of_old.iter();
        paired.map(|new| new.and_then(|_| next_place())).collect()
    }

    /// Pairs each run of lines that is left with the run after the place of the line before it.
    fn pair_gaps(&mut self, places: &[Option<u32>]) {
        let mut start = 0;
        while start < self.old.len() {
            let unpaired = self.new_of_old[start..]
                .iter()
                .take_while(|new| new.is_none());
            let end = start + unpaired.count();
            let before = start.checked_sub(1).and_then(|before| places[before]);
            let new_start = before.map_or(0, |before| before as usize + 1);
            let free = self.is_taken[new_start..]
                .iter()
                .take_while(|taken| !**taken);
            if end > start {
                let new_end = new_start + free.count();
                self.pair_runs((start..end).collect(), (new_start..new_end).collect());
            }
            start = end + 1;
        }
    }

    /// Runs of one length go line by line. In others, what is alike at the far end goes together.
    fn pair_runs(&mut self, mut old: Vec<usize>, mut new: Vec<usize>) {
        let ends_sheet = old.last().is_some_and(|last| last + 1 == self.old.len());
        if ends_sheet {
            // What is written into the blanks past the data is new, and the blanks move on.
            let old_blanks = split_off_blanks(&mut old, self.old);
            let new_blanks = split_off_blanks(&mut new, self.new);
            for (old, new) in old_blanks.into_iter().zip(new_blanks) {
                self.pair(old, new);
            }
        }

        let is_alike = |old: usize, new: usize| self.old[old].contents == self.new[new].contents;
        let from_top = old
            .iter()
            .zip(&new)
            .take_while(|(old, new)| is_alike(**old, **new))
            .count();
        let rests = old[from_top..]
            .iter()
            .rev()
            .zip(new[from_top..].iter().rev());
        let from_bottom = rests
            .take_while(|(old, new)| is_alike(**old, **new))
            .count();

        let old_bottom = old.split_off(old.len() - from_bottom);
        let new_bottom = new.split_off(new.len() - from_bottom);
        let pairs = old
            .into_iter()
            .zip(new)
            .chain(old_bottom.into_iter().zip(new_bottom));
        for (old, new) in pairs {
            self.pair(old, new);
        }
    }
}

/// The index of each line that no other shares its value of the key with, by that value.
fn alone_with(key: Key, lines: &[Line]) -> HashMap<u64, usize> {
    let mut alone = HashMap::new();
    let mut repeated = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if line.is_telling()
            && let Some(value) = key(line)
            && alone.insert(value, index).is_some()
        {
            repeated.push(value);
        }
    }
    for value in repeated {
        alone.remove(&value);
    }
    alone
}

fn split_off_blanks(indices: &mut Vec<usize>, lines: &[Line]) -> Vec<usize> {
    let last_filled = indices.iter().rposition(|index| !lines[*index].is_blank());
    indices.split_off(last_filled.map_or(0, |last| last + 1))
}
