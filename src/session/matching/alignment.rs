//! Lining up two runs of rows.

use super::likeness::Versions;

/// The pairs of an old and a new row, in the order of both, that have the most likeness in all.
pub(super) fn likeliest_alignment(
    versions: &Versions<'_>,
    old: &[usize],
    new: &[usize],
) -> Vec<(usize, usize)> {
    // `best[i][j]` is the most that the rows from `old[i]` and `new[j]` on can reach.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let paired = versions.likeness(old[i], new[j]) + best[i + 1][j + 1];
            best[i][j] = paired.max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }

    let mut pairs = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < old.len() && j < new.len() {
        let likeness = versions.likeness(old[i], new[j]);
        if likeness > 0 && best[i][j] == likeness + best[i + 1][j + 1] {
            pairs.push((old[i], new[j]));
            i += 1;
            j += 1;
        } else if best[i][j] == best[i + 1][j] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}
