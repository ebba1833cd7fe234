//! Random small rules, as a tree of the tests' own and as text.
//!
//! Every number is whole and small, and nothing in them can fail.

use std::fmt::{self, Display, Formatter};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// The variables `v0` and so on, which anything may read.
pub(super) const VARIABLES: usize = 3;
pub(super) const LIST_LEN: i64 = 2;

#[derive(Clone, Debug)]
pub(super) enum Number {
    Constant(i64),
    Variable(usize),
    /// An entry of `bag`, by an index that is wrapped into it.
    Entry(Box<Number>),
    Die(i64),
    Between(i64, i64),
    /// Of so many even chances.
    Binomial(i64),
    /// By the weights 1, 0 and 3.
    Pick,
    RollBag,
    /// `swing(a)`, which returns 0 half the time, and else a d2 more than `min(a, 2)`.
    Swing(Box<Number>),
    Add(Box<Number>, Box<Number>),
    Max(Box<Number>, Box<Number>),
    If(Box<Test>, Box<Number>, Box<Number>),
}

#[derive(Clone, Debug)]
pub(super) enum Test {
    /// In quarters.
    Chance(i64),
    Less(Number, Number),
    Equal(Number, Number),
    Not(Box<Test>),
    And(Box<Test>, Box<Test>),
    Or(Box<Test>, Box<Test>),
}

#[derive(Clone, Debug)]
pub(super) enum Statement {
    /// The value is wrapped into 0..=3, so that loops meet few states.
    Set(usize, Number),
    SetEntry(Number, Number),
    /// Takes a d4 from a variable, which then stays at 0 or more.
    Hit(usize),
    /// Adds to `total`, which only results read.
    Tally(Number),
    If(Test, Vec<Statement>, Vec<Statement>),
    For(i64, Vec<Statement>),
    /// Goes on while the test holds, and each time with chance 1 in 4.
    While(Test, Vec<Statement>),
    /// In a loop it is a `break`, and elsewhere nothing.
    BreakIf(Test),
}

fn number() -> BoxedStrategy<Number> {
    let leaf = prop_oneof![
        3 => (-1_i64..4).prop_map(Number::Constant),
        5 => (0..VARIABLES).prop_map(Number::Variable),
        1 => (2_i64..5).prop_map(Number::Die),
        1 => (-1_i64..2).prop_map(|low| Number::Between(low, low + 1)),
        1 => select(vec![Number::Binomial(2), Number::Pick, Number::RollBag]),
    ];
    let tree = leaf.prop_recursive(2, 4, 2, |part| {
        let part = || part.clone().prop_map(Box::new);
        let test = (1_i64..4).prop_map(|quarters| Box::new(Test::Chance(quarters)));
        prop_oneof![
            part().prop_map(Number::Entry),
            part().prop_map(Number::Swing),
            (part(), part()).prop_map(|(left, right)| Number::Add(left, right)),
            (part(), part()).prop_map(|(left, right)| Number::Max(left, right)),
            (test, part(), part()).prop_map(|(test, yes, no)| Number::If(test, yes, no)),
        ]
    });
    tree.boxed()
}

fn test() -> BoxedStrategy<Test> {
    let leaf = prop_oneof![
        (0_i64..5).prop_map(Test::Chance),
        (number(), number()).prop_map(|(left, right)| Test::Less(left, right)),
        (number(), number()).prop_map(|(left, right)| Test::Equal(left, right)),
    ];
    let tree = leaf.prop_recursive(1, 2, 2, |part| {
        let part = || part.clone().prop_map(Box::new);
        prop_oneof![
            part().prop_map(Test::Not),
            (part(), part()).prop_map(|(left, right)| Test::And(left, right)),
            (part(), part()).prop_map(|(left, right)| Test::Or(left, right)),
        ]
    });
    tree.boxed()
}

pub(super) fn statements() -> impl Strategy<Value = Vec<Statement>> {
    let simple = prop_oneof![
        3 => (0..VARIABLES, number()).prop_map(|(variable, value)| Statement::Set(variable, value)),
        1 => (number(), number()).prop_map(|(index, value)| Statement::SetEntry(index, value)),
        2 => (0..VARIABLES).prop_map(Statement::Hit),
        3 => number().prop_map(Statement::Tally),
        1 => test().prop_map(Statement::BreakIf),
    ]
    .boxed();
    let branching = || {
        let block = |len| vec(simple.clone(), len);
        let choice = (test(), block(1..3), block(0..2));
        prop_oneof![2 => simple.clone(), 1 => choice.prop_map(|(test, yes, no)| Statement::If(test, yes, no))]
    };
    let statement = prop_oneof![
        2 => branching(),
        1 => (0_i64..4, vec(branching(), 1..4)).prop_map(|(turns, body)| Statement::For(turns, body)),
        1 => (test(), vec(branching(), 1..3)).prop_map(|(test, body)| Statement::While(test, body)),
    ];
    vec(statement, 2..5)
}

pub(super) fn text_of(statements: &[Statement]) -> String {
    format!(
        "function swing(a)
             if chance(50%) then return 0 end
             return min(a, 2) + d2
         end
         v0 = 3; v1 = 2; v2 = 1; bag = {{1, 2}}; total = 5
         {}
         result ahead = v0 > v1
         result weighted = v2 + 2 * bag[1]
         result total
         result scaled = 3 * total - v0 when ahead
         result is_odd = mod(total, 2) = 1",
        block(statements, false)
    )
}

fn block(statements: &[Statement], is_in_loop: bool) -> String {
    let line = |statement: &Statement| match statement {
        Statement::Set(variable, value) => format!("v{variable} = mod({value}, 4)"),
        Statement::SetEntry(index, value) => {
            format!("bag[mod({index}, {LIST_LEN}) + 1] = mod({value}, 3)")
        }
        Statement::Hit(variable) => format!("v{variable} -= d4; v{variable} = max(v{variable}, 0)"),
        Statement::Tally(gain) => format!("total += {gain}"),
        Statement::If(test, yes, no) => format!(
            "if {test} then\n{}else\n{}end",
            block(yes, is_in_loop),
            block(no, is_in_loop)
        ),
        Statement::For(turns, body) => {
            format!("for i = 1, 0 + {turns} do\n{}end", block(body, true))
        }
        Statement::While(test, body) => {
            format!("while {test} and chance(25%) do\n{}end", block(body, true))
        }
        Statement::BreakIf(test) if is_in_loop => format!("if {test} then break end"),
        Statement::BreakIf(_) => String::new(),
    };
    statements
        .iter()
        .map(|statement| line(statement) + "\n")
        .collect()
}

impl Display for Number {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(number) => write!(out, "{number}"),
            Self::Variable(variable) => write!(out, "v{variable}"),
            Self::Entry(index) => write!(out, "bag[mod({index}, {LIST_LEN}) + 1]"),
            Self::Die(sides) => write!(out, "d{sides}"),
            Self::Between(low, high) => write!(out, "randbetween({low}, {high})"),
            Self::Binomial(trials) => write!(out, "binomial({trials}, 50%)"),
            Self::Pick => write!(out, "pick({{1, 0, 3}})"),
            Self::RollBag => write!(out, "roll(bag)"),
            Self::Swing(argument) => write!(out, "swing({argument})"),
            Self::Add(left, right) => write!(out, "({left} + {right})"),
            Self::Max(left, right) => write!(out, "max({left}, {right})"),
            Self::If(test, yes, no) => write!(out, "if({test}, {yes}, {no})"),
        }
    }
}

impl Display for Test {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chance(quarters) => write!(out, "chance({}%)", 25 * quarters),
            Self::Less(left, right) => write!(out, "{left} < {right}"),
            Self::Equal(left, right) => write!(out, "{left} = {right}"),
            Self::Not(test) => write!(out, "(not {test})"),
            Self::And(left, right) => write!(out, "({left} and {right})"),
            Self::Or(left, right) => write!(out, "({left} or {right})"),
        }
    }
}
