use super::{Metric, Variable};
use crate::chart::{Axis, Datum};
use crate::evaluate::Evaluator;
use crate::model::{ComputeError, DeclaredResult, Inputs, Number, Value, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Session, Setting};
use crate::text::Message;

/// One number as a function of some others.
pub(crate) struct Study {
    subject: Subject,
    pub dimensions: Vec<Dimension>,
    pub result: Axis,
}

/// One of the numbers that a study varies.
#[derive(Clone, Debug)]
pub(crate) struct Dimension {
    pub title: Message,
    pub number: Number,
    pub value: f64,
}

enum Subject {
    /// Straight through the model, where nothing else depends on the inputs that vary.
    Model(Inputs, Vec<usize>, DeclaredResult),
    /// Through the whole session, on an evaluator of its own.
    Session(Session, Box<Evaluator>, Vec<Variable>, Metric),
}

impl Dimension {
    pub(crate) fn axis(&self) -> Axis {
        Axis {
            is_whole: self.number.is_whole,
            ..Axis::new(self.title.clone(), self.number.unit)
        }
    }
}

impl Study {
    pub(crate) fn of_model(inputs: Inputs, varied: Vec<usize>, output: &DeclaredResult) -> Self {
        let model = &inputs.model;
        let dimension = |index: &usize| {
            let number = *model.inputs()[*index].as_number()?;
            Some(Dimension {
                title: model.input_title(&model.inputs()[*index]),
                number,
                value: inputs.values()[*index]
                    .number()
                    .unwrap_or(number.slider.from),
            })
        };
        let result = Axis::new(model.output_title(&output.name), output.unit);
        Self {
            dimensions: varied.iter().filter_map(dimension).collect(),
            result,
            subject: Subject::Model(inputs, varied, output.clone()),
        }
    }

    /// `evaluator` has followed the session, and gives the present values.
    pub(crate) fn new(
        session: &Session,
        evaluator: &mut Evaluator,
        variables: Vec<Variable>,
        metric: Metric,
    ) -> Self {
        if let Metric::Result(id, ref output) = metric
            && let Some(panel) = session.panel(id)
            && let Some(varied) = variables
                .iter()
                .map(|variable| {
                    if let Variable::Input(of, index) = *variable {
                        (of == id).then_some(index)
                    } else {
                        None
                    }
                })
                .collect::<Option<Vec<_>>>()
            && let Ok(inputs) = evaluator.read(panel).inputs
        {
            let cell = |index: usize| {
                session
                    .linked_constant(&panel.settings[index])
                    .map(|(sheet, at, _)| (sheet, at))
            };
            let may_follow = |other: usize, index: usize| {
                matches!(
                    panel.settings[other],
                    Setting::Formula(_) | Setting::Roster(_)
                ) && cell(other).is_none_or(|at| Some(at) == cell(index))
            };
            if varied.iter().all(|&index| {
                cell(index).is_none()
                    || (0..panel.settings.len())
                        .all(|other| other == index || !may_follow(other, index))
            }) {
                return Self::of_model(inputs, varied, output);
            }
        }
        let dimension = |variable: &Variable| {
            let value = variable.value(session, evaluator).unwrap_or(0.0);
            Dimension {
                title: variable.title(session),
                number: variable.number(session, value),
                value,
            }
        };
        Self {
            dimensions: variables.iter().map(dimension).collect(),
            result: metric.axis(session),
            subject: Subject::Session(session.clone(), Box::default(), variables, metric),
        }
    }

    /// Whether it is the same function, wherever the dimensions now stand.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        match (&self.subject, &other.subject) {
            (Subject::Model(a, varied, output), Subject::Model(b, same, also)) => {
                let mut pairs = a.values().iter().zip(b.values()).enumerate();
                (&a.model, varied, output) == (&b.model, same, also)
                    && pairs.all(|(index, (a, b))| varied.contains(&index) || a == b)
            }
            (Subject::Session(a, _, variables, metric), Subject::Session(b, _, same, also)) => {
                let levelled = |session: &Session| {
                    let mut session = session.clone();
                    variables
                        .iter()
                        .for_each(|variable| variable.set(&mut session, 0.0));
                    session
                };
                (variables, metric) == (same, also) && levelled(a) == levelled(b)
            }
            _ => false,
        }
    }

    /// The result with the dimensions at these values; undefined, with the reason, where one is refused.
    pub(crate) fn measure(
        &mut self,
        values: &[f64],
        progress: &Progress,
    ) -> Result<Datum, Cancelled> {
        progress.check()?;
        match &mut self.subject {
            Subject::Model(inputs, varied, output) => {
                let set = varied
                    .iter()
                    .zip(values)
                    .try_for_each(|(index, value)| inputs.set(*index, Value::Number(*value)));
                Ok(
                    match ComputeError::unless_cancelled(
                        set.map_err(ComputeError::from)
                            .and_then(|()| inputs.answer(&Wanted::one(&output.name), progress)),
                    )? {
                        Ok(answer) => answer.datum(&output.name).cloned().unwrap_or(Datum::Blank),
                        Err(refusal) => Datum::Undefined(refusal.message),
                    },
                )
            }
            Subject::Session(session, evaluator, variables, metric) => {
                variables
                    .iter()
                    .zip(values)
                    .for_each(|(variable, value)| variable.set(session, *value));
                evaluator.follow(session, progress)?;
                metric.read(session, evaluator, progress)
            }
        }
    }
}
