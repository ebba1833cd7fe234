//! Refuses what could be run, but cannot be what was meant.

use super::Compiler;
use super::names::Meaning;
use crate::rules::syntax::Mistake;
use crate::rules::syntax::tree::{
    Assignment, Comparison, Expression, Form, InputDefault, NumberForm, key_of,
};
use crate::text::{msg, number};

/// `hp -= 5 and mp = 3` is one statement, which takes a truth from `hp`.
pub(super) fn check_assignment(assignment: &Assignment) -> Result<(), Mistake> {
    if let Form::All(parts) = &assignment.value.form
        && let [first, second, ..] = &parts[..]
        && matches!(
            first.form,
            Form::Number(_) | Form::Dice | Form::Arithmetic(..)
        )
        && matches!(second.form, Form::Compare(Comparison::Equal, ..))
    {
        let problem = msg!("rules-and-between-statements");
        return Err(assignment.value.span.mistake(problem));
    }
    Ok(())
}

impl Compiler<'_> {
    pub(super) fn check_condition(&self, condition: &Expression) -> Result<(), Mistake> {
        let written = condition.span.of(self.text);
        match &condition.form {
            Form::Compare(_, left, right) => {
                self.check_choice(left, right)?;
                self.check_choice(right, left)
            }
            Form::Any(parts) => self.check_alternatives(parts),
            _ if self.is_share(condition) => {
                let problem = msg!("rules-chance-missing", value = written);
                Err(condition.span.mistake(problem))
            }
            _ => Ok(()),
        }
    }

    /// Checks the arguments of a function of the language.
    pub(super) fn check_arguments(
        &self,
        function: &str,
        arguments: &[Expression],
    ) -> Result<(), Mistake> {
        match (function, arguments) {
            ("chance", [chance]) | ("binomial", [_, chance]) => {
                if let Form::Number(value) = chance.form
                    && value > 1.0
                {
                    let problem = msg!("rules-chance-above-one", value = number::exact(value));
                    return Err(chance.span.mistake(problem));
                }
            }
            ("match", [_, _, mode]) => {
                let is_exact = matches!(mode.form, Form::Number(0.0) | Form::Truth(false));
                if !is_exact {
                    return Err(mode.span.mistake(msg!("rules-match-exact")));
                }
            }
            ("randbetween", ends) => {
                if let Some(share) = ends.iter().find(|end| self.is_share(end)) {
                    return Err(share.span.mistake(msg!("rules-between-fractions")));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether it is a written fraction, or an input that is a percentage.
    fn is_share(&self, expression: &Expression) -> bool {
        match (&expression.form, self.input_default(expression)) {
            (Form::Number(number), _) => number.fract() != 0.0,
            (_, Some(InputDefault::Number { form, .. })) => *form == NumberForm::Percent,
            _ => false,
        }
    }

    fn input_default(&self, expression: &Expression) -> Option<&InputDefault> {
        let Form::Name(name) = &expression.form else {
            return None;
        };
        match self.look_up(name)? {
            Meaning::Input(_, input) => Some(&input.default),
            Meaning::Variable(_) | Meaning::Result(..) => None,
        }
    }

    /// A choice that is compared with a text that it can never be.
    fn check_choice(&self, one: &Expression, other: &Expression) -> Result<(), Mistake> {
        if let Some(InputDefault::Choice { choices, .. }) = self.input_default(one)
            && let Form::Text(text) = &other.form
            && !choices.iter().any(|choice| key_of(choice) == key_of(text))
        {
            let problem = msg!(
                "input-not-choice",
                text = text,
                choices = choices.join(", ")
            );
            return Err(other.span.mistake(problem));
        }
        Ok(())
    }

    /// `x = 1 or 2` is always true.
    fn check_alternatives(&self, parts: &[Expression]) -> Result<(), Mistake> {
        for [first, second] in parts.array_windows() {
            if let Form::Compare(Comparison::Equal, compared, _) = &first.form
                && matches!(second.form, Form::Number(_) | Form::Text(_))
            {
                return Err(second.span.mistake(msg!(
                    "rules-or-without-comparison",
                    compared = compared.span.of(self.text),
                    value = second.span.of(self.text)
                )));
            }
        }
        Ok(())
    }
}
