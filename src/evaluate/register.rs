//! Adds a function to the engine.

use std::ops::RangeInclusive;
use std::sync::Arc;

use formualizer_common::{ExcelError, LiteralValue};
use formualizer_workbook::{CustomFnOptions, Workbook};

/// Excel's limit on the arguments of one call.
pub(super) const MOST_ARGUMENTS: usize = 255;

/// The function takes the place of any built-in one of that name.
pub(super) fn add_function(
    workbook: &mut Workbook,
    name: &str,
    argument_count: RangeInclusive<usize>,
    function: impl Fn(&[LiteralValue]) -> Result<LiteralValue, ExcelError> + Send + Sync + 'static,
) {
    let options = CustomFnOptions {
        min_args: *argument_count.start(),
        max_args: Some(*argument_count.end()),
        allow_override_builtin: true,
        ..CustomFnOptions::default()
    };
    workbook
        .register_custom_function(name, options, Arc::new(function))
        .expect("our functions' names are valid and unique");
}
