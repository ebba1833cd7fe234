//! Answers a question to rules: exactly where the states fit, and by an estimate where they do not.

use super::{Compiled, remarks};
use crate::chart::{Column, Table};
use crate::model::{Compute, ComputeError, Inputs, Previewing, Sink, ViewPart};
use crate::rules::estimate::estimate;
use crate::rules::findings::{Finding, Findings, Method, Request, Spread};
use crate::rules::limits::MOST_STEPS_IN_A_RUN;
use crate::rules::run::{Halt, Setup};
use crate::rules::solve::{solve, widest_variables};
use crate::rules::track;
use crate::text::number::Unit;
use crate::text::{Message, msg};

pub(super) const NEVER: &str = "never";
// No result can have these names, and so no result's view has.
pub(super) const TRACK_VIEW: &str = "track";
pub(super) const TEXT_VIEW: &str = "the rules";
pub(super) const RESULTS_VIEW: &str = "all results";
const EXACT: &str = "exact";
pub(super) const ESTIMATED: &str = "estimated";
pub(super) const METHODS: [&str; 3] = ["auto", EXACT, ESTIMATED];

/// Enough for a first impression, and quickly played.
const PREVIEW_RUNS: u64 = 3_000;

impl Compute for Compiled {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let question = Question::new(self, inputs, sink)?;
        let preview = |sink: &mut Sink<'_>| {
            let runs = PREVIEW_RUNS.min(question.runs);
            let findings = estimate(&question.setup, &question.request, runs, sink.progress);
            question.warn_of_doubts(sink);
            question.give(findings.map_err(|halt| question.error(halt))?, sink)?;
            Ok(Previewing::Done)
        };
        question.warn_of_doubts(sink);
        let findings = sink
            .previews()
            .during(|| question.findings(sink), preview)?;
        question.give(findings, sink)
    }
}

/// The text as a table of numbered lines.
fn listing(text: &str) -> ViewPart {
    let columns = vec![
        Column::new(msg!("rules-text-line"), Unit::Plain),
        Column::new(msg!("rules-text-view"), Unit::Plain),
    ];
    let row = |(line, number): (&str, u32)| {
        // A web page would drop plain spaces.
        let indent = "\u{A0}".repeat(line.len() - line.trim_start().len());
        vec![
            f64::from(number).into(),
            (indent + line.trim_start()).as_str().into(),
        ]
    };
    ViewPart::Table {
        title: msg!("rules-text-view"),
        table: Table::of_rows(columns, text.lines().zip(1..).map(row).collect()),
    }
}

struct Question<'a> {
    compiled: &'a Compiled,
    inputs: &'a Inputs,
    setup: Setup<'a>,
    request: Request,
    method: &'a str,
    runs: u64,
}

impl<'a> Question<'a> {
    fn new(
        compiled: &'a Compiled,
        inputs: &'a Inputs,
        sink: &Sink<'_>,
    ) -> Result<Self, ComputeError> {
        let program = &compiled.program;
        let name_of = |result: &usize| program.results[*result].name.as_str();
        let all = 0..program.results.len();
        // A distribution has the name of its result, and to ask for that name alone is to ask for
        // the result.
        let wants_distribution = |result: &usize| {
            (sink.wants_words() || sink.wants_whole_distribution())
                && !program.is_chance(*result)
                && sink.wants_distribution(name_of(result))
        };
        let request = Request {
            results: all
                .clone()
                .filter(|result| sink.wants_any(&[name_of(result)]))
                .collect(),
            distributions: all.filter(wants_distribution).collect(),
        };

        let [method, runs] = inputs.model.more_inputs() else {
            unreachable!("rules have two settings after their own inputs");
        };
        Ok(Self {
            compiled,
            inputs,
            setup: Setup::new(program, inputs, sink.progress)?,
            request,
            method: inputs.text(&method.name)?,
            runs: inputs.whole(&runs.name)?,
        })
    }

    fn warn_of_doubts(&self, sink: &mut Sink<'_>) {
        if sink.wants_words() {
            for warning in remarks::doubts(&self.setup, self.inputs) {
                sink.warn(warning);
            }
        }
    }

    fn findings(&self, sink: &mut Sink<'_>) -> Result<Findings, ComputeError> {
        if self.method == ESTIMATED {
            return self.estimate(&self.request, sink);
        }
        match solve(&self.setup, &self.request, sink.progress) {
            Err(Halt::Exhausted) => {}
            solved => return solved.map_err(|halt| self.error(halt)),
        }

        let progress = sink.progress;
        let why = || {
            let widest = widest_variables(&self.setup, &self.request.results, progress);
            widest
                .map(remarks::too_many_states)
                .map_err(|halt| self.error(halt))
        };
        if self.method == EXACT {
            let name = &self.compiled.source.name;
            return Err(msg!("rules-not-exact", name = name, why = why()?).into());
        }
        let findings = self.estimate(&self.request, sink)?;
        if sink.wants_words() {
            sink.warn(msg!("rules-why-estimated", why = why()?));
        }
        Ok(findings)
    }

    fn estimate(&self, request: &Request, sink: &Sink<'_>) -> Result<Findings, ComputeError> {
        estimate(&self.setup, request, self.runs, sink.progress).map_err(|halt| self.error(halt))
    }

    fn error(&self, halt: Halt) -> ComputeError {
        let source = &self.compiled.source;
        match halt {
            Halt::Fault(mistake) | Halt::Overflow(mistake) => source.error(*mistake).into(),
            Halt::Exhausted => msg!(
                "rules-endless",
                name = &source.name,
                steps = MOST_STEPS_IN_A_RUN
            )
            .into(),
            Halt::Cancelled => ComputeError::Cancelled,
        }
    }

    fn give(&self, mut findings: Findings, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        findings.results.sort_by_key(|finding| finding.result);
        sink.sentence(|| remarks::sentence(self.inputs.model.headline(), &findings));
        if let Some(warning) = remarks::unended(&findings) {
            sink.warn(warning);
        }
        sink.add_error_bound(findings.error_bound);
        if let Method::Estimated { runs, .. } = findings.method {
            sink.set_runs(runs);
        }

        for finding in findings.results {
            self.give_one(finding, sink)?;
        }
        sink.result(NEVER, || findings.never);
        self.give_views(sink)
    }

    fn give_views(&self, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        sink.view(TEXT_VIEW, || Ok([listing(&self.compiled.source.text)]))?;
        sink.view(RESULTS_VIEW, || {
            Ok([remarks::how_to_call(&self.inputs.model)])
        })?;
        let progress = sink.progress;
        sink.view(TRACK_VIEW, || {
            let chart = track::chart(&self.setup, progress);
            Ok([chart.map_err(|halt| self.error(halt))?.into()])
        })
    }

    fn give_one(&self, mut finding: Finding, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let name = &self.compiled.program.results[finding.result].name;
        if finding.is_approximate {
            sink.mark_estimates(&[name]);
        }
        sink.result(name, || finding.datum.clone());
        let is_mean = !self.compiled.program.is_chance(finding.result);
        sink.caption(name, || is_mean.then(|| msg!("on-average")));

        if matches!(finding.spread, Spread::LeftToRuns)
            && self.request.wants_distribution(finding.result)
        {
            let remark = self.spread_from_runs(&mut finding, sink)?;
            sink.warn(remark.with("name", name));
        }
        if !sink.wants_whole_distribution() {
            finding.spread.pool();
        }
        if matches!(finding.spread, Spread::Approximate(_)) {
            sink.mark_rough_distribution(name);
        }
        if let Spread::Exact(distribution) | Spread::Approximate(distribution) = finding.spread {
            sink.distribution(name, || distribution);
        }
        Ok(())
    }

    /// Gives a finding the distribution that the solver could not, and says how that went.
    fn spread_from_runs(
        &self,
        finding: &mut Finding,
        sink: &Sink<'_>,
    ) -> Result<Message, ComputeError> {
        let request = Request {
            results: vec![finding.result],
            distributions: vec![finding.result],
        };
        match estimate(&self.setup, &request, self.runs, sink.progress) {
            // Runs that were cut short would be missing from it.
            Ok(Findings {
                method: Method::Estimated { runs, .. },
                mut results,
                never,
                ..
            }) if never.number() == Some(0.0) && results[0].datum.number().is_some() => {
                let solved = std::mem::replace(finding, results.remove(0));
                finding.take_mean_from(solved);
                Ok(msg!("rules-spread-from-runs", runs = runs))
            }
            Ok(_) | Err(Halt::Exhausted) => Ok(msg!("rules-no-spread")),
            Err(halt) => Err(self.error(halt)),
        }
    }
}
