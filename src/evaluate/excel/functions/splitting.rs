//! Cutting text at delimiters, as in `1001:3|1002:5`.

use std::ops::Range;
use std::sync::Arc;

use super::prelude::*;
use crate::evaluate::excel::compare::folded;
use crate::evaluate::excel::search::Direction;

/// Each is tried at each character.
const MOST_DELIMITERS: usize = 255;

pub(super) const FUNCTIONS: &[Function] = &[
    function("TEXTBEFORE", 2, &[One, All, One, One, One, One], |call| {
        beside(call, |text, found| &text[..found.start])
    }),
    function("TEXTAFTER", 2, &[One, All, One, One, One, One], |call| {
        beside(call, |text, found| &text[found.end..])
    }),
    function("TEXTSPLIT", 2, &[One, All, All, One, One, One], split),
];

/// Texts of which any one parts two pieces.
struct Delimiters {
    texts: Vec<Arc<str>>,
    ignores_case: bool,
}

impl Delimiters {
    /// `mode` is the argument that says whether letter case counts.
    fn read(call: &Call<'_>, index: usize, mode: usize) -> Outcome<Self> {
        require_or(
            call.view(index)?.shape.cells() <= MOST_DELIMITERS,
            ErrorCode::Value,
        )?;
        let texts = call.view(index)?.values()?.map(convert::text);
        Ok(Self {
            texts: texts.collect::<Outcome<_>>()?,
            ignores_case: flag(call, mode)?,
        })
    }

    /// The bytes of the delimiter that starts at this offset, if one does.
    fn at(&self, text: &str, start: usize) -> Option<Range<usize>> {
        let fold = |sign| {
            if self.ignores_case {
                folded(sign)
            } else {
                sign
            }
        };
        self.texts.iter().find_map(|delimiter| {
            let mut rest = text[start..].chars();
            let fits = delimiter
                .chars()
                .all(|sign| rest.next().map(fold) == Some(fold(sign)));
            fits.then(|| start..text.len() - rest.as_str().len())
        })
    }

    /// Those that do not overlap, from the start on or from the end back.
    fn all_in(&self, text: &str, direction: Direction) -> Vec<Range<usize>> {
        let mut starts: Vec<usize> = text.char_indices().map(|(offset, _)| offset).collect();
        if direction == Direction::Backward {
            starts.reverse();
        }
        let mut found: Vec<Range<usize>> = Vec::new();
        for next in starts.into_iter().filter_map(|start| self.at(text, start)) {
            if found
                .last()
                .is_none_or(|last| last.end <= next.start || next.end <= last.start)
            {
                found.push(next);
            }
        }
        found
    }

    fn has_empty_one(&self) -> bool {
        self.texts.iter().any(|text| text.is_empty())
    }
}

fn flag(call: &Call<'_>, index: usize) -> Outcome<bool> {
    let flag = call.whole(index)?;
    require_or(matches!(flag, 0 | 1), ErrorCode::Value)?;
    Ok(flag == 1)
}

fn beside(call: &Call<'_>, part: fn(&str, Range<usize>) -> &str) -> Outcome {
    let text = call.text(0)?;
    let delimiters = Delimiters::read(call, 1, 3)?;
    let instance = call.number_or(2, 1.0)?.floor();
    let does_end_count = flag(call, 4)?;
    let count = instance.abs() as usize;
    // Excel refuses an instance that the text is too short for, if the formula names one.
    let is_too_many = call.is_given(2) && count > text.chars().count().max(1);
    let is_longer = |delimiter: &Arc<str>| delimiter.chars().count() > text.chars().count();
    let has_no_room = call.is_given(2)
        && !text.is_empty()
        && !does_end_count
        && delimiters.texts.iter().all(is_longer);
    require_or(count > 0 && !is_too_many && !has_no_room, ErrorCode::Value)?;

    let direction = if instance < 0.0 {
        Direction::Backward
    } else {
        Direction::Forward
    };
    let (near_end, far_end) = match direction {
        Direction::Forward => (0, text.len()),
        Direction::Backward => (text.len(), 0),
    };
    if delimiters.has_empty_one() {
        return Ok(part(&text, near_end..near_end).into());
    }
    let mut found = delimiters.all_in(&text, direction);
    found.extend(does_end_count.then_some(far_end..far_end));
    match found.into_iter().nth(count - 1) {
        Some(delimiter) => Ok(part(&text, delimiter).into()),
        None if call.is_given(5) && *call.value(5) == Scalar::Empty => Ok("".into()),
        None if call.is_given(5) => Ok(call.value(5).clone().into()),
        None => Err(ErrorCode::NotAvailable),
    }
}

/// `None` leaves the text whole.
fn pieces<'a>(text: &'a str, delimiters: Option<&Delimiters>, skips_empty: bool) -> Vec<&'a str> {
    let found = delimiters.map(|delimiters| delimiters.all_in(text, Direction::Forward));
    let mut pieces = Vec::new();
    let mut start = 0;
    for delimiter in found.unwrap_or_default() {
        pieces.push(&text[start..delimiter.start]);
        start = delimiter.end;
    }
    pieces.push(&text[start..]);
    pieces.retain(|piece| !(skips_empty && piece.is_empty()));
    pieces
}

fn split(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?;
    let read = |index| {
        call.is_given(index)
            .then(|| Delimiters::read(call, index, 4))
            .transpose()
    };
    let across = read(1)?;
    let down = read(2)?;
    let given: Vec<&Delimiters> = across.iter().chain(&down).collect();
    let are_usable = !given.is_empty() && !given.into_iter().any(Delimiters::has_empty_one);
    require_or(are_usable && !text.is_empty(), ErrorCode::Value)?;

    let skips_empty = call.truth(3)?;
    let lines = pieces(&text, down.as_ref(), skips_empty).into_iter();
    let mut rows: Vec<Vec<&str>> = lines
        .map(|line| pieces(line, across.as_ref(), skips_empty))
        .collect();
    rows.retain(|row| !row.is_empty());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let padding = call.padding(5);
    let table = Array::from_fn(Shape::new(rows.len(), width), |row, column| {
        match rows[row].get(column) {
            Some(piece) => convert::text_value(piece),
            None => padding.clone(),
        }
    });
    Ok(table?.into())
}
