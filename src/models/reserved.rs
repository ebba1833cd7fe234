//! The names that a session's own model cannot take.

use crate::model::Model;
use crate::text::{Message, msg, same_name};

/// The built-in models that there were when rules were first released, and the prefix of our
/// hidden functions. A model that is built in later stays off this list, and gives way to a
/// session's own of its name, so that the session still opens.
const MODELS: [&str; 15] = [
    "antiair",
    "battle",
    "bombard",
    "classes",
    "cost_curve",
    "duel",
    "elixir",
    "equilibrium",
    "exchange",
    "kill",
    "matchups",
    "oddsmith",
    "retreat",
    "skills",
    "trade",
];

/// Excel's functions that are named as a model's are.
pub(crate) const EXCEL_FUNCTIONS: &str = "\
    BETA.DIST BETA.INV BINOM.DIST BINOM.INV CEILING.MATH CEILING.PRECISE CHISQ.DIST CHISQ.INV \
    CHISQ.TEST CONFIDENCE.NORM CONFIDENCE.T COVARIANCE.P COVARIANCE.S ERF.PRECISE ERFC.PRECISE \
    ERROR.TYPE EXPON.DIST F.DIST F.INV F.TEST FLOOR.MATH FLOOR.PRECISE FORECAST.ETS \
    FORECAST.LINEAR GAMMA.DIST GAMMA.INV GAMMALN.PRECISE HYPGEOM.DIST ISO.CEILING LOGNORM.DIST \
    LOGNORM.INV MODE.MULT MODE.SNGL NEGBINOM.DIST NETWORKDAYS.INTL NORM.DIST NORM.INV \
    PERCENTILE.EXC PERCENTILE.INC PERCENTRANK.EXC PERCENTRANK.INC POISSON.DIST QUARTILE.EXC \
    QUARTILE.INC RANK.AVG RANK.EQ SKEW.P STDEV.P STDEV.S T.DIST T.INV T.TEST VAR.P VAR.S \
    WEIBULL.DIST WORKDAY.INTL Z.TEST";

pub(super) fn check(own: &Model) -> Result<(), Message> {
    if MODELS.iter().any(|name| same_name(name, own.name())) {
        return Err(msg!("name-taken", name = own.name()));
    }
    for result in own.results() {
        let function = format!("{}.{}", own.name(), result.name).to_uppercase();
        if EXCEL_FUNCTIONS.split(' ').any(|excel| excel == function) {
            return Err(msg!("rules-hide-excel", function = function));
        }
    }
    Ok(())
}
