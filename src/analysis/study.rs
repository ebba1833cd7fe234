//! A metric as a function of some variables, which sweeps and goal seeks measure.

use std::sync::{Mutex, PoisonError};

use super::{Metric, Variable};
use crate::chart::{Axis, Datum};
use crate::evaluate::Evaluator;
use crate::model::{ComputeError, Figure, Inputs, Number, Value};
use crate::progress::{Cancelled, Progress};
use crate::rules::Rules;
use crate::session::{Id, Panel, Session, Setting};
use crate::text::Message;

/// A metric as a function of some variables, which a sweep or a goal seek can measure anywhere.
pub(crate) struct Study {
    subject: Subject,
    pub dimensions: Vec<Dimension>,
    /// The metric's title and unit.
    pub metric_axis: Axis,
}

/// One of the numbers that a study varies.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dimension {
    pub title: Message,
    pub number: Number,
    /// Where it stood when the study was made.
    pub value: f64,
}

enum Subject {
    Model(ModelSubject),
    Session(Box<SessionSubject>),
}

/// Measures straight through the model, where nothing else depends on the inputs that vary.
#[derive(Clone)]
struct ModelSubject {
    inputs: Inputs,
    /// The indexes of the inputs that vary.
    varied: Vec<usize>,
    figure: Figure,
}

/// Measures through the whole session, on an evaluator of its own.
struct SessionSubject {
    session: Session,
    /// The lock lets a study that is only read be shared between threads.
    evaluator: Mutex<Evaluator>,
    variables: Vec<Variable>,
    metric: Metric,
}

impl Study {
    /// `evaluator` must be up to date with `session`. It gives the present values.
    pub(crate) fn new(
        session: &Session,
        evaluator: &mut Evaluator,
        variables: Vec<Variable>,
        metric: Metric,
    ) -> Self {
        if let Some(study) = Self::within_one_panel(session, evaluator, &variables, &metric) {
            return study;
        }

        let dimension = |variable: &Variable| {
            let value = variable.value(session, evaluator).unwrap_or(0.0);
            Dimension::new(
                variable.title(session),
                variable.number(session, value),
                value,
            )
        };
        Self {
            dimensions: variables.iter().map(dimension).collect(),
            metric_axis: metric.axis(session),
            subject: Subject::Session(Box::new(SessionSubject {
                session: session.clone(),
                evaluator: Mutex::default(),
                variables,
                metric,
            })),
        }
    }

    /// One figure of a model, as the inputs at the indexes in `varied` change.
    pub(crate) fn of_model(inputs: Inputs, varied: Vec<usize>, figure: &Figure) -> Self {
        let dimension = |index: &usize| Dimension::of_input(&inputs, *index);
        Self {
            dimensions: varied.iter().filter_map(dimension).collect(),
            metric_axis: Axis::new(figure.title.clone(), figure.unit),
            subject: Subject::Model(ModelSubject {
                inputs,
                varied,
                figure: figure.clone(),
            }),
        }
    }

    /// The same study, with nothing calculated yet.
    pub(super) fn afresh(&self) -> Self {
        let subject = match &self.subject {
            Subject::Model(subject) => Subject::Model(subject.clone()),
            Subject::Session(subject) => Subject::Session(Box::new(SessionSubject {
                session: subject.session.clone(),
                evaluator: Mutex::default(),
                variables: subject.variables.clone(),
                metric: subject.metric.clone(),
            })),
        };
        Self {
            subject,
            dimensions: self.dimensions.clone(),
            metric_axis: self.metric_axis.clone(),
        }
    }

    /// The quicker kind of study, which needs only a panel's model, if that gives the same numbers.
    fn within_one_panel(
        session: &Session,
        evaluator: &mut Evaluator,
        variables: &[Variable],
        metric: &Metric,
    ) -> Option<Self> {
        let Metric::Figure(panel, figure) = metric else {
            return None;
        };
        let varied = input_indexes(variables, *panel)?;
        let panel = session.panel(*panel)?;
        let inputs = evaluator.read(panel).inputs.ok()?;
        if varied
            .iter()
            .any(|index| may_move_other_inputs(session, panel, *index))
        {
            return None;
        }
        Some(Self::of_model(inputs, varied, figure))
    }

    /// The metric with the dimensions at these values. It is undefined, with the reason, if the
    /// model refuses a value.
    pub(crate) fn measure(
        &mut self,
        values: &[f64],
        progress: &Progress,
    ) -> Result<Datum, Cancelled> {
        progress.check()?;
        match &mut self.subject {
            Subject::Model(subject) => subject.measure(values, progress),
            Subject::Session(subject) => subject.measure(values, progress),
        }
    }

    /// Has rules estimated from now on, which saves the failed tries at an exact answer.
    pub(super) fn keep_to_estimates(&mut self) {
        if let Subject::Model(subject) = &mut self.subject {
            Rules::ask_for_estimates(&mut subject.inputs);
        }
    }

    /// Whether a measurement may run the designer's own rules, and so may take seconds.
    pub(super) fn may_be_slow(&self) -> bool {
        match &self.subject {
            Subject::Model(subject) => !subject.inputs.model.is_built_in(),
            Subject::Session(subject) => subject.session.catalog.has_own(),
        }
    }

    /// Whether both give the same metric at every point. The variables' present values are ignored.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        match (&self.subject, &other.subject) {
            (Subject::Model(ours), Subject::Model(theirs)) => ours.is_same_as(theirs),
            (Subject::Session(ours), Subject::Session(theirs)) => ours.is_same_as(theirs),
            _ => false,
        }
    }
}

impl Dimension {
    fn new(title: Message, mut number: Number, value: f64) -> Self {
        // An input that was declared as 2 and now holds 1.5 is not kept to whole numbers.
        number.steps_by_one &= number.is_whole || value.fract() == 0.0;
        Self {
            title,
            number,
            value,
        }
    }

    /// `None` if the input is not a number.
    fn of_input(inputs: &Inputs, index: usize) -> Option<Self> {
        let input = &inputs.model.inputs()[index];
        let number = *input.as_number()?;
        let value = inputs.values()[index].number();
        let title = inputs.model.input_title(input);
        Some(Self::new(
            title,
            number,
            value.unwrap_or(number.slider.from),
        ))
    }

    pub(crate) fn axis(&self) -> Axis {
        Axis {
            is_whole: self.number.steps_by_one,
            ..Axis::new(self.title.clone(), self.number.unit)
        }
    }
}

impl ModelSubject {
    fn measure(&mut self, values: &[f64], progress: &Progress) -> Result<Datum, Cancelled> {
        let outcome = ComputeError::unless_cancelled(self.figure_at(values, progress))?;
        Ok(outcome.unwrap_or_else(|error| Datum::Undefined(error.message)))
    }

    fn figure_at(&mut self, values: &[f64], progress: &Progress) -> Result<Datum, ComputeError> {
        for (index, value) in self.varied.iter().zip(values) {
            self.inputs.set(*index, Value::Number(*value))?;
        }
        self.inputs.figure(&self.figure, progress)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let mut pairs = self
            .inputs
            .values()
            .iter()
            .zip(other.inputs.values())
            .enumerate();
        self.inputs.model == other.inputs.model
            && self.varied == other.varied
            && self.figure == other.figure
            && pairs.all(|(index, (ours, theirs))| self.varied.contains(&index) || ours == theirs)
    }
}

impl SessionSubject {
    fn measure(&mut self, values: &[f64], progress: &Progress) -> Result<Datum, Cancelled> {
        for (variable, value) in self.variables.iter().zip(values) {
            variable.set(&mut self.session, *value);
        }
        let evaluator = self
            .evaluator
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        evaluator.follow(&self.session, progress)?;
        self.metric.read(&self.session, evaluator, progress)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.variables == other.variables
            && self.metric == other.metric
            && self.with_variables_at_zero() == other.with_variables_at_zero()
    }

    fn with_variables_at_zero(&self) -> Session {
        let mut session = self.session.clone();
        for variable in &self.variables {
            variable.set(&mut session, 0.0);
        }
        session
    }
}

/// The index of each variable, if all of them are inputs of this panel.
fn input_indexes(variables: &[Variable], panel: Id) -> Option<Vec<usize>> {
    let index = |variable: &Variable| match *variable {
        Variable::Input(owner, index) if owner == panel => Some(index),
        _ => None,
    };
    variables.iter().map(index).collect()
}

/// Setting a linked input sets its cell. Another input changes too if it is linked to the same
/// cell, and may change if it has any other kind of formula.
fn may_move_other_inputs(session: &Session, panel: &Panel, index: usize) -> bool {
    let Some(cell) = session.linked_cell(&panel.settings[index]) else {
        return false;
    };
    let may_change = |setting: &Setting| match session.linked_cell(setting) {
        Some(linked) => linked.sheet == cell.sheet && linked.at == cell.at,
        None => matches!(setting, Setting::Formula(_) | Setting::Roster(_)),
    };
    (0..panel.settings.len()).any(|other| other != index && may_change(&panel.settings[other]))
}
