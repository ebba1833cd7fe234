//! The part of a model that does the work, and how two such parts are compared.

use std::any::Any;
use std::panic::RefUnwindSafe;

use super::{ColumnFinder, ComputeError, Inputs, PlacedStat, Sink};

/// Turns a model's inputs into its outputs.
///
/// It must be pure, and equal to another only where both give the same outputs, since answers
/// are kept for as long as the model and its inputs stay equal.
pub(crate) trait Compute: AnyEq + Send + Sync + RefUnwindSafe {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError>;

    /// The stats that it reads from a table, if those depend on its other inputs. Otherwise they
    /// are the table's declared columns.
    fn stats(
        &self,
        _inputs: &Inputs,
        _table: &str,
        _finder: &ColumnFinder,
    ) -> Option<Vec<PlacedStat>> {
        None
    }

    /// Rows to start a table from, if those depend on its other inputs. Otherwise they are the
    /// table's declared example.
    fn template(&self, _inputs: &Inputs, _table: &str) -> Option<String> {
        None
    }
}

/// Equality between values whose types are known only at run time. Every `PartialEq` type has it.
pub(crate) trait AnyEq: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> AnyEq for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A [`Compute`] of any type.
pub(crate) struct AnyCompute(Box<dyn Compute>);

impl AnyCompute {
    pub(crate) fn new(compute: impl Compute) -> Self {
        Self(Box::new(compute))
    }

    pub(super) fn get(&self) -> &dyn Compute {
        self.0.as_ref()
    }
}

impl PartialEq for AnyCompute {
    fn eq(&self, other: &Self) -> bool {
        self.get().equals(other.get())
    }
}

pub(super) type ComputeFn = fn(&Inputs, &mut Sink<'_>) -> Result<(), ComputeError>;

/// A model's work as a plain Rust function.
pub(super) struct Function(pub ComputeFn);

impl Compute for Function {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let Self(function) = self;
        function(inputs, sink)
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}
