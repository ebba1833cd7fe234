//! Compiles calls, of the language's functions and of the rules' own.

use super::Compiler;
use super::names::Meaning;
use crate::rules::program::{Instruction, Slot};
use crate::rules::run::{Builtin, Draw};
use crate::rules::syntax::tree::{Expression, Form, InputDefault, Name};
use crate::rules::syntax::{Mistake, Span};
use crate::text::{self, Message, msg};

/// A function of the language.
pub(crate) struct KnownFunction {
    /// How it is called. An argument in square brackets may be left out, and `…` stands for more.
    pub usage: &'static str,
    work: Work,
}

#[derive(Clone, Copy)]
enum Work {
    Apply(Builtin),
    Draw(Draw),
    If,
}

pub(crate) static FUNCTIONS: [KnownFunction; 25] = [
    KnownFunction::applied("abs(x)", Builtin::Abs),
    KnownFunction::applied("int(x)", Builtin::Int),
    KnownFunction::applied("round(x, [digits])", Builtin::Round),
    KnownFunction::applied("roundup(x, [digits])", Builtin::RoundUp),
    KnownFunction::applied("rounddown(x, [digits])", Builtin::RoundDown),
    KnownFunction::applied("mod(x, divisor)", Builtin::Mod),
    KnownFunction::applied("min(x, …)", Builtin::Min),
    KnownFunction::applied("max(x, …)", Builtin::Max),
    KnownFunction::applied("sum(x, …)", Builtin::Sum),
    KnownFunction::applied("count(list)", Builtin::Count),
    KnownFunction::applied("large(list, k)", Builtin::Large),
    KnownFunction::applied("small(list, k)", Builtin::Small),
    KnownFunction::applied("match(x, list, [0])", Builtin::Match),
    KnownFunction::applied("sqrt(x)", Builtin::Sqrt),
    KnownFunction::applied("exp(x)", Builtin::Exp),
    KnownFunction::applied("ln(x)", Builtin::Ln),
    KnownFunction::applied("log(x, [base])", Builtin::Log),
    KnownFunction::applied("list(n, value)", Builtin::Repeated),
    KnownFunction::drawn("dice(n, sides)", Draw::Pool),
    KnownFunction::drawn("roll(dice)", Draw::Roll),
    KnownFunction::drawn("randbetween(low, high)", Draw::Between),
    KnownFunction::drawn("chance(p)", Draw::Chance),
    KnownFunction::drawn("binomial(n, p)", Draw::Binomial),
    KnownFunction::drawn("pick(weights)", Draw::Pick),
    KnownFunction {
        usage: "if(test, yes, [no])",
        work: Work::If,
    },
];

impl KnownFunction {
    const fn applied(usage: &'static str, builtin: Builtin) -> Self {
        let work = Work::Apply(builtin);
        Self { usage, work }
    }

    const fn drawn(usage: &'static str, draw: Draw) -> Self {
        let work = Work::Draw(draw);
        Self { usage, work }
    }

    pub(crate) fn rolls(&self) -> bool {
        matches!(self.work, Work::Draw(_))
    }

    pub(crate) fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }

    fn takes(&self, count: usize) -> bool {
        let listed = self.usage.split(',').count();
        let needed = listed - self.usage.matches(['[', '…']).count();
        count >= needed && (count <= listed || self.usage.contains('…'))
    }
}

/// What to write for a function of Excel, or of another language, that rules do without.
fn stand_in(name: &str) -> Option<&'static str> {
    Some(match name {
        "floor" => "int(x)",
        "ceil" | "ceiling" => "roundup(x)",
        "trunc" => "rounddown(x)",
        "rand" | "random" => "chance(30%)",
        "randint" => "randbetween(1, 6)",
        "power" | "pow" => "x ^ y",
        "len" | "length" | "counta" => "count(list)",
        "average" | "mean" => "sum(list) / count(list)",
        "index" | "choose" => "list[i]",
        "vlookup" | "xlookup" | "hlookup" | "lookup" => "values[match(x, keys)]",
        "clamp" | "median" => "min(max(x, low), high)",
        "log10" => "log(x)",
        "countif" | "sumif" => "for i = 1, count(list) do if … then n += 1 end end",
        "d" => "dice(1, sides)",
        _ => return None,
    })
}

impl Compiler<'_> {
    pub(super) fn call(
        &mut self,
        to: Slot,
        name: &Name,
        arguments: &[Expression],
        span: Span,
    ) -> Result<(), Mistake> {
        // The rules' own function comes first, so that one added to the language breaks nothing.
        let mut own = self.rules.functions.iter();
        if let Some(function) = own.position(|function| function.name.key == name.key) {
            return self.call_own(to, function, arguments, span);
        }
        let Some(known) = FUNCTIONS.iter().find(|known| known.name() == name.key) else {
            return Err(name.span.mistake(self.unknown_function(name)));
        };
        if !known.takes(arguments.len()) {
            return Err(span.mistake(wrong_count(known.usage, arguments.len())));
        }
        self.check_arguments(&name.key, arguments)?;

        match known.work {
            Work::If => self.choose(to, arguments, Self::value_into),
            // `roll(2d6)` says no more than `2d6`.
            Work::Draw(Draw::Roll) if is_spelt_dice(&arguments[0]) => {
                self.value_into(&arguments[0], to)
            }
            Work::Draw(Draw::Roll) => {
                let rolled = self.value_or_dice(&arguments[0])?;
                self.draw(to, Draw::Roll, [rolled], span)
            }
            Work::Draw(draw) => {
                let arguments = self.values(arguments)?;
                self.draw(to, draw, arguments, span)
            }
            Work::Apply(builtin) => {
                let arguments = self.values(arguments)?;
                self.apply(to, builtin, arguments, span)
            }
        }
    }

    fn call_own(
        &mut self,
        to: Slot,
        function: usize,
        arguments: &[Expression],
        span: Span,
    ) -> Result<(), Mistake> {
        let called = &self.rules.functions[function];
        if called.parameters.len() != arguments.len() {
            let parameters: Vec<&str> = called
                .parameters
                .iter()
                .map(|name| name.written.as_str())
                .collect();
            let usage = format!("{}({})", called.name.written, parameters.join(", "));
            return Err(span.mistake(wrong_count(&usage, arguments.len())));
        }
        let arguments = arguments
            .iter()
            .map(|argument| self.value_or_dice(argument));
        let arguments = arguments.collect::<Result<_, _>>()?;
        let instruction = Instruction::Call {
            to,
            function,
            arguments,
        };
        self.emit(instruction, span).map(drop)
    }

    /// `if(test, yes, no)`, with this way to compile the two values.
    fn choose(
        &mut self,
        to: Slot,
        arguments: &[Expression],
        compile: fn(&mut Self, &Expression, Slot) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        let test = &arguments[0];
        let left_out = Expression {
            form: Form::Truth(false),
            span: test.span,
            depth: 0,
        };
        self.either(test, |compiler, holds| {
            let chosen = if holds {
                arguments.get(1)
            } else {
                arguments.get(2)
            };
            compile(compiler, chosen.unwrap_or(&left_out), to)
        })
    }

    /// As [`Self::value`], where a dice input may also stand unrolled.
    pub(super) fn value_or_dice(&mut self, expression: &Expression) -> Result<Slot, Mistake> {
        match &expression.form {
            Form::Name(name) => match self.look_up(name) {
                Some(Meaning::Input(slot, input))
                    if matches!(input.default, InputDefault::Dice(_)) =>
                {
                    Ok(slot)
                }
                _ => self.value(expression),
            },
            Form::Call(name, arguments) if name.key == "if" && arguments.len() == 3 => {
                let chosen = self.intermediate();
                self.choose(chosen, arguments, |compiler, option, to| {
                    let from = compiler.value_or_dice(option)?;
                    compiler.copy(to, from, option.span)
                })?;
                Ok(chosen)
            }
            _ => self.value(expression),
        }
    }

    fn unknown_function(&self, name: &Name) -> Message {
        let written = &name.written;
        if let Some(instead) = stand_in(&name.key) {
            return msg!("rules-write-instead", wrong = written, right = instead);
        }
        if self.look_up(name).is_some() {
            return msg!("rules-not-a-function", name = written);
        }
        let own = self
            .rules
            .functions
            .iter()
            .map(|function| function.name.written.as_str());
        let remedy = text::remedy(
            written,
            own.chain(FUNCTIONS.iter().map(|known| known.name())),
        );
        msg!("rules-function-unknown", name = written, remedy = remedy)
    }
}

fn wrong_count(usage: &str, count: usize) -> Message {
    msg!("rules-argument-count", usage = usage, count = count)
}

fn is_spelt_dice(expression: &Expression) -> bool {
    match &expression.form {
        Form::Dice => true,
        Form::Arithmetic(_, left, right) => is_spelt_dice(left) || is_spelt_dice(right),
        _ => false,
    }
}
