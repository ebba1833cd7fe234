//! A session's own models.

use std::sync::Arc;

use super::Session;
use crate::model::Model;
use crate::text::Message;

impl Session {
    /// Adds a model of the session's own, or replaces the one of its name.
    /// Panels go on with the new model, and keep their settings.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "a user cannot write a model yet")
    )]
    pub(crate) fn define_model(&mut self, model: Model) -> Result<(), Message> {
        self.catalog = self.catalog.with(model)?;
        // A `matchups` panel changes too, since it offers the model as a fight.
        for panel in &mut self.panels {
            let model = self.catalog.named(panel.model.name())?;
            if *model != panel.model {
                Arc::make_mut(panel).change_model(model);
            }
        }
        Ok(())
    }
}
