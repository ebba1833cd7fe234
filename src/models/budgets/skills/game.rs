//! The budgets of all the classes in a table of skills, and the class that is looked at.

use std::collections::HashMap;

use super::budget::Budget;
use super::skill::Skill;
use crate::model::{InputError, Inputs};
use crate::text::{self, msg, name_key, same_name};

pub(super) struct Game {
    /// In the order of their first rows. There is at least one, since an empty table is refused.
    pub classes: Vec<Budget>,
    /// The place of the class that `shown_class` names.
    chosen: Option<usize>,
    /// The skills whose class is blank, and was taken from the row above.
    pub classless_skills: Vec<String>,
}

impl Game {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let rows = inputs.rows("skills")?;
        let mut classes = Vec::new();
        let mut classless_skills = Vec::new();
        for class in rows.groups()? {
            class.check_names()?;
            classes.push(Budget::read(inputs, &class)?);
            for row in &class.rows {
                if !class.name.is_empty() && row.text("class")?.is_empty() {
                    classless_skills.push(row.name.clone());
                }
            }
        }
        tell_namesakes_apart(&mut classes);
        Ok(Self {
            chosen: read_chosen(inputs, &classes)?,
            classes,
            classless_skills,
        })
    }

    /// The chosen class, or else all.
    pub(super) fn shown(&self) -> &[Budget] {
        match self.chosen {
            Some(place) => &self.classes[place..=place],
            None => &self.classes,
        }
    }

    /// The class that the results are of; `None` where that could be any of several.
    pub(super) fn only_shown(&self) -> Option<&Budget> {
        match self.shown() {
            [only] => Some(only),
            _ => None,
        }
    }

    /// For what can be drawn of only one class at a time, or is the same for all.
    pub(super) fn first_shown(&self) -> &Budget {
        &self.shown()[0]
    }

    /// The skills of the classes that are shown, each with its class.
    pub(super) fn shown_skills(&self) -> impl Iterator<Item = (&Budget, &Skill)> + Clone {
        let classes = self.shown().iter();
        classes.flat_map(|class| class.skills.iter().map(move |skill| (class, skill)))
    }
}

fn read_chosen(inputs: &Inputs, classes: &[Budget]) -> Result<Option<usize>, InputError> {
    let Some(name) = inputs.optional_text("shown_class")? else {
        return Ok(None);
    };
    let names = classes.iter().map(|class| class.name.as_str());
    if let Some(place) = names.clone().position(|known| same_name(known, name)) {
        return Ok(Some(place));
    }
    let remedy = text::remedy(name, names.filter(|name| !name.is_empty()));
    let cause = msg!("skills-no-such-class", name = name, remedy = remedy);
    Err(inputs.refuse("shown_class", cause))
}

/// A formula looks a skill up by its name, so one that several classes have gets its class too.
fn tell_namesakes_apart(classes: &mut [Budget]) {
    let mut counts = HashMap::<String, usize>::new();
    for skill in classes.iter().flat_map(|class| &class.skills) {
        *counts.entry(name_key(&skill.name)).or_default() += 1;
    }
    for class in classes {
        for skill in &mut class.skills {
            if counts[&name_key(&skill.name)] > 1 {
                skill.name = format!("{} ({})", skill.name, class.name);
            }
        }
    }
}
