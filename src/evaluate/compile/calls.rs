//! Reads the calls of a formula: of Excel's functions, of models, and of the user's `LAMBDA`s.

use super::FormulaError;
use super::names::did_you_mean;
use super::parser::{Parsed, Parser};
use crate::evaluate::excel::{Expression, Function, Lambda, Value, function_named};
use crate::evaluate::functions::{Caller, ModelCall, UNREPEATABLE, function_names, model_function};
use crate::formula::{self, TAKE_FUNCTIONS, TokenKind, is_among};
use crate::grid::ErrorCode;
use crate::model::Model;
use crate::text::msg;

impl<'a> Parser<'a> {
    /// From after the function's name.
    pub(super) fn call(&mut self, typed: &str) -> Parsed {
        self.expect_symbol('(')?;
        if let Some(variable) = self.variable(typed) {
            return Ok(Expression::Apply(variable.into(), self.arguments()?));
        }
        let name = typed.to_uppercase();
        let name = name
            .trim_start_matches("_XLFN.")
            .trim_start_matches("_XLWS.");
        match name {
            "LET" => return self.let_call(),
            "LAMBDA" => return self.lambda(),
            "PANEL" => return self.panel_call(),
            _ => {}
        }
        if let Some(called) = model_function(&self.compiler.session.catalog, name) {
            let call = ModelCall {
                caller: self.model_caller(),
                model: called.model.clone(),
                output: called.output.to_owned(),
            };
            return Ok(Expression::External(Box::new(call), self.arguments()?));
        }
        if let Some(function) = excel_function(name)? {
            return self.call_of_excel(name, function);
        }
        match self.defined_name(typed)? {
            Some(named) => self.call_of_name(typed, named),
            None => Err(self.unknown_function(typed, name)),
        }
    }

    fn call_of_name(&mut self, name: &str, named: Expression) -> Parsed {
        let arguments = self.arguments()?;
        if let Expression::Name(index) = named
            && let definition = &self.definitions[index]
            && let Some(Expression::Lambda(lambda)) = &definition.expression
            && !(lambda.required..=lambda.parameters).contains(&arguments.len())
        {
            let parameters = formula::parameters_of_lambda(definition.text).unwrap_or_default();
            let why = msg!(
                "formula-lambda-arguments",
                name = name,
                parameters = parameters.join(", ")
            );
            return Err(ErrorCode::Value.because(why));
        }
        Ok(Expression::Apply(named.into(), arguments))
    }

    pub(super) fn model_caller(&mut self) -> Caller {
        self.calls_model = true;
        Caller::new(&self.compiler.channel, &self.compiler.session.catalog)
    }

    fn call_of_excel(&mut self, name: &str, function: &'static Function) -> Parsed {
        let arguments = if is_among(name, TAKE_FUNCTIONS) {
            self.list_of(Self::argument_or_function)?
        } else {
            self.arguments()?
        };
        if !function.takes_count(arguments.len()) {
            let why = msg!(
                "formula-argument-count",
                name = name,
                count = arguments.len()
            );
            return Err(ErrorCode::Value.because(why));
        }
        self.reads_hidden_rows |= function.is_subtotal();
        self.omission_tests += usize::from(name == "ISOMITTED");
        Ok(Expression::Call(function, arguments))
    }

    /// From after the opening bracket.
    pub(super) fn arguments(&mut self) -> Parsed<Vec<Expression>> {
        self.list_of(Self::argument)
    }

    fn list_of(&mut self, argument: fn(&mut Self) -> Parsed) -> Parsed<Vec<Expression>> {
        if self.take_symbol(')') {
            return Ok(Vec::new());
        }
        let mut arguments = vec![argument(self)?];
        while self.take_symbol(',') {
            arguments.push(argument(self)?);
        }
        self.expect_symbol(')')?;
        Ok(arguments)
    }

    fn argument(&mut self) -> Parsed {
        if self.is_at(0, ",)") {
            return Ok(Expression::Constant(Value::Omitted));
        }
        self.expression()
    }

    fn argument_or_function(&mut self) -> Parsed {
        if let Some(name) = self.lone_name(",)")
            && self.known_name(name)?.is_none()
            && let Some(function) = excel_function(&name.to_uppercase())?
        {
            self.skip(1);
            self.reads_hidden_rows |= function.is_subtotal();
            return Ok(Expression::Constant(Value::Function(function)));
        }
        self.argument()
    }

    /// The next token, if it is a name and one of these symbols follows it.
    fn lone_name(&self, followers: &str) -> Option<&'a str> {
        let token = self.peek(0).filter(|_| self.is_at(1, followers))?;
        match token.kind {
            TokenKind::Name => Some(token.text),
            _ => None,
        }
    }

    fn let_call(&mut self) -> Parsed {
        let mut values = Vec::new();
        while let Some(name) = self.lone_name(",") {
            self.skip(2);
            values.push(self.expression()?);
            self.source.variables.push(name);
            if !self.take_symbol(',') {
                return Err(ErrorCode::Value.because(msg!("formula-let")));
            }
        }
        let body = self.body(values.len(), "formula-let")?;
        Ok(Expression::Let(values, body.into()))
    }

    fn lambda(&mut self) -> Parsed {
        let mut parameters = 0;
        let mut required = 0;
        while let Some(name) = self.lone_name(",").or_else(|| self.optional_parameter()) {
            parameters += 1;
            if self.optional_parameter().is_none() {
                required = parameters;
            }
            self.skip(2);
            self.source.variables.push(name);
        }
        let tests_before = self.omission_tests;
        let body = self.body(parameters, "formula-lambda")?;
        // One that asks what was left out means its parameters to be optional, brackets or not.
        if self.omission_tests > tests_before {
            required = 0;
        }
        Ok(Expression::Lambda(
            Lambda {
                parameters,
                required,
                body,
            }
            .into(),
        ))
    }

    /// One in square brackets.
    fn optional_parameter(&self) -> Option<&'a str> {
        let token = self.peek(0).filter(|_| self.is_at(1, ","))?;
        token.text.strip_prefix('[')?.strip_suffix(']')
    }

    /// The last argument of `LET` or `LAMBDA`, after which its variables are gone.
    fn body(&mut self, variables: usize, usage: &'static str) -> Parsed {
        let body = self.expression()?;
        if self.is_at(0, ",") {
            return Err(ErrorCode::Value.because(msg!(usage)));
        }
        self.expect_symbol(')')?;
        let declared = &mut self.source.variables;
        declared.truncate(declared.len() - variables);
        Ok(body)
    }

    fn unknown_function(&self, typed: &str, name: &str) -> FormulaError {
        let session = self.compiler.session;
        let catalog = &session.catalog;
        let model = name
            .split_once('.')
            .and_then(|(model, _)| catalog.named(model).ok());
        if let Some(mistake) = model.and_then(Model::mistake) {
            return ErrorCode::Name.because(mistake.clone());
        }

        // A model is called through one of its results.
        let headline = catalog
            .named(name)
            .ok()
            .map(|model| format!("{name}.{}", model.headline().name.to_uppercase()));
        let functions = function_names(catalog);
        let own = session.names.iter().map(|defined| &defined.name);
        let known = functions.iter().chain(own).map(String::as_str);
        let remedy = did_you_mean(headline.as_deref().unwrap_or(name), known);
        let remedy = remedy.unwrap_or_else(|| msg!("formula-function-remedy"));
        ErrorCode::Name.because(msg!(
            "formula-function-unknown",
            name = typed,
            remedy = remedy
        ))
    }
}

fn excel_function(name: &str) -> Parsed<Option<&'static Function>> {
    if UNREPEATABLE.contains(&name) {
        return Err(ErrorCode::Name.because(msg!("formula-unrepeatable", name = name)));
    }
    Ok(function_named(name))
}
