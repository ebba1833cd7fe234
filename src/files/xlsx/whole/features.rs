//! What a workbook holds that we keep in its file, but do not show.

use std::collections::BTreeSet;

use crate::files::xlsx::package::Package;
use crate::files::xlsx::xml::Element;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feature {
    Charts,
    Pictures,
    Macros,
    Controls,
    Validation,
    ConditionalFormats,
    PivotTables,
    DataTables,
    Filters,
    Hyperlinks,
    Protection,
    Signature,
    DatesFrom1904,
}

impl Feature {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Charts => msg!("feature-charts"),
            Self::Pictures => msg!("feature-pictures"),
            Self::Macros => msg!("feature-macros"),
            Self::Controls => msg!("feature-controls"),
            Self::Validation => msg!("feature-validation"),
            Self::ConditionalFormats => msg!("feature-conditional-formats"),
            Self::PivotTables => msg!("feature-pivot-tables"),
            Self::DataTables => msg!("feature-data-tables"),
            Self::Filters => msg!("feature-filters"),
            Self::Hyperlinks => msg!("feature-hyperlinks"),
            Self::Protection => msg!("feature-protection"),
            Self::Signature => msg!("feature-signature"),
            Self::DatesFrom1904 => msg!("feature-dates-from-1904"),
        }
    }
}

/// What gives each away in the name of a part.
const IN_PART_NAMES: [(&str, Feature); 8] = [
    ("/charts/chart", Feature::Charts),
    ("/media/image", Feature::Pictures),
    ("vbaproject", Feature::Macros),
    ("/macrosheets/", Feature::Macros),
    ("/ctrlprops/", Feature::Controls),
    ("/activex/", Feature::Controls),
    ("/pivottables/", Feature::PivotTables),
    ("_xmlsignatures/", Feature::Signature),
];

pub(super) fn of_package(package: &Package<'_>, main: &Element<'_>) -> BTreeSet<Feature> {
    let mut features = BTreeSet::new();
    for (sign, feature) in IN_PART_NAMES {
        if package.part_names().any(|name| name.contains(sign)) {
            features.insert(feature);
        }
    }
    if let Some(settings) = main.child("workbookPr")
        && settings.flag("date1904")
    {
        features.insert(Feature::DatesFrom1904);
    }
    features
}

pub(super) fn of_sheet(sheet: &Element<'_>) -> impl Iterator<Item = Feature> {
    sheet
        .descendants()
        .filter_map(|element| match element.name() {
            "dataValidation" => Some(Feature::Validation),
            "conditionalFormatting" => Some(Feature::ConditionalFormats),
            "sparkline" => Some(Feature::Charts),
            "autoFilter" => Some(Feature::Filters),
            "hyperlink" => Some(Feature::Hyperlinks),
            "sheetProtection" if element.flag("sheet") => Some(Feature::Protection),
            _ => None,
        })
}
