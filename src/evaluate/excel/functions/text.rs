//! Joining, cutting, searching and changing text. Positions count characters.

use super::prelude::*;
use crate::evaluate::excel::convert::LONGEST_TEXT;
use crate::evaluate::excel::wildcards::Pattern;

pub(super) const FUNCTIONS: &[Function] = &[
    function("CONCATENATE", 1, &[One], concatenate).repeating(1),
    aggregate("CONCAT", |call| {
        let skips_empty = true;
        join(call, 0, &[""], skips_empty)
    }),
    function("TEXTJOIN", 3, &[All, One, All], join_with_delimiters).repeating(1),
    function("REPT", 2, &[One; 2], repeat),
    function("LEN", 1, &[One], |call| {
        Ok(call.text(0)?.chars().count().into())
    }),
    function("LEFT", 1, &[One; 2], |call| {
        Ok(split_after(&call.text(0)?, length_or_one(call)?).0.into())
    }),
    function("RIGHT", 1, &[One; 2], |call| {
        let text = call.text(0)?;
        let skipped = text.chars().count().saturating_sub(length_or_one(call)?);
        Ok(split_after(&text, skipped).1.into())
    }),
    function("MID", 3, &[One; 3], |call| {
        let text = call.text(0)?;
        let (_, rest) = split_after(&text, call.at_least(1, 1)? - 1);
        Ok(split_after(rest, call.at_least(2, 0)?).0.into())
    }),
    function("REPLACE", 4, &[One; 4], |call| {
        let text = call.text(0)?;
        let (before, rest) = split_after(&text, call.at_least(1, 1)? - 1);
        let (_, after) = split_after(rest, call.at_least(2, 0)?);
        Ok([before, &call.text(3)?, after].concat().into())
    }),
    function("SUBSTITUTE", 3, &[One; 4], substitute),
    function("FIND", 2, &[One; 3], |call| {
        position(call, |wanted, text| {
            Some(text[..text.find(wanted)?].chars().count())
        })
    }),
    function("SEARCH", 2, &[One; 3], |call| {
        Pattern::check_length(&call.text(0)?)?;
        position(call, |wanted, text| Pattern::new(wanted).find(text))
    }),
    function("EXACT", 2, &[One; 2], |call| {
        Ok((call.text(0)? == call.text(1)?).into())
    }),
    function("TRIM", 1, &[One], |call| {
        let text = call.text(0)?;
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        Ok(words.join(" ").into())
    }),
    function("CLEAN", 1, &[One], |call| {
        Ok(call.text(0)?.replace(|sign| sign < ' ', "").into())
    }),
    function("UPPER", 1, &[One], |call| {
        Ok(call.text(0)?.chars().map(upper).collect::<String>().into())
    }),
    function("LOWER", 1, &[One], |call| {
        Ok(call.text(0)?.to_lowercase().into())
    }),
    function("PROPER", 1, &[One], proper),
];

fn split_after(text: &str, characters: usize) -> (&str, &str) {
    let next = text.char_indices().nth(characters);
    text.split_at(next.map_or(text.len(), |(offset, _)| offset))
}

fn length_or_one(call: &Call<'_>) -> Outcome<usize> {
    if call.count() > 1 {
        call.at_least(1, 0)
    } else {
        Ok(1)
    }
}

/// Fails before a text is built that would surely be too long.
fn require_room(bytes: usize) -> Outcome<()> {
    require_or(
        bytes <= LONGEST_TEXT * char::MAX.len_utf8(),
        ErrorCode::Value,
    )
}

fn concatenate(call: &Call<'_>) -> Outcome {
    let parts: Vec<_> = (0..call.count())
        .map(|index| call.text(index))
        .collect::<Outcome<_>>()?;
    Ok(parts.concat().into())
}

fn join_with_delimiters(call: &Call<'_>) -> Outcome {
    let delimiters: Vec<_> = call
        .view(0)?
        .values()?
        .map(convert::text)
        .collect::<Outcome<_>>()?;
    let delimiters: Vec<&str> = delimiters.iter().map(|text| &**text).collect();
    let adds_nothing = delimiters.iter().all(|text| text.is_empty());
    let skips_empty = call.truth_or(1, true)? || adds_nothing;
    join(call, 2, &delimiters, skips_empty)
}

/// The delimiters take turns.
fn join(call: &Call<'_>, first: usize, delimiters: &[&str], skips_empty: bool) -> Outcome {
    let mut joined = String::new();
    let mut between = [""].iter().chain(delimiters.iter().cycle());
    for index in first..call.count() {
        let view = call.view(index)?;
        let view = if skips_empty {
            view.without_blank_tail()
        } else {
            view
        };
        for value in view.rows().flatten() {
            call.sheets.check_progress()?;
            let text = convert::text(value)?;
            if !(skips_empty && text.is_empty()) {
                joined.extend(between.next().copied());
                joined.push_str(&text);
                require_room(joined.len())?;
            }
        }
    }
    Ok(joined.into())
}

fn repeat(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?;
    let times = call.at_least(1, 0)?;
    require_room(text.len().saturating_mul(times))?;
    Ok(text.repeat(times).into())
}

fn substitute(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?;
    let old = call.text(1)?;
    let new = call.text(2)?;
    let only = if call.count() > 3 {
        Some(call.at_least(3, 1)?)
    } else {
        None
    };
    if old.is_empty() {
        return Ok(Scalar::Text(text).into());
    }
    let Some(only) = only else {
        require_room(text.matches(&*old).count() * new.len())?;
        return Ok(text.replace(&*old, &new).into());
    };
    let mut changed = text.to_string();
    if let Some((start, _)) = text.match_indices(&*old).nth(only - 1) {
        changed.replace_range(start..start + old.len(), &new);
    }
    Ok(changed.into())
}

/// `find` gives the number of characters before a match.
fn position(call: &Call<'_>, find: fn(&str, &str) -> Option<usize>) -> Outcome {
    let wanted = call.text(0)?;
    let text = call.text(1)?;
    let start = if call.count() > 2 {
        call.at_least(2, 1)?
    } else {
        1
    };
    require_or(start <= text.chars().count() + 1, ErrorCode::Value)?;
    let skipped = find(&wanted, split_after(&text, start - 1).1).ok_or(ErrorCode::Value)?;
    Ok((start + skipped).into())
}

/// A letter whose capital is several letters, as that of ß is, stays as it is.
fn upper(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals
        .next()
        .filter(|_| capitals.next().is_none())
        .unwrap_or(letter)
}

fn proper(call: &Call<'_>) -> Outcome {
    let mut text = String::new();
    let mut follows_letter = false;
    for sign in call.text(0)?.chars() {
        if follows_letter {
            text.extend(sign.to_lowercase());
        } else {
            text.push(upper(sign));
        }
        follows_letter = sign.is_alphabetic();
    }
    Ok(text.into())
}
