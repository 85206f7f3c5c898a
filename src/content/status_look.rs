//! How a status shows on whoever has it.

use serde::Deserialize;

use crate::content::presentation::effect::Repeat;
use crate::content::presentation::sprites::Tint;
use crate::content::rules::status::check_status_id;
use crate::content::{Content, Id, Item, Report};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusLook {
    /// The status's.
    pub id: Id<Self>,
    /// Washed over the body; its opacity is how strongly.
    #[serde(default)]
    pub wash: Option<Tint>,
    /// Played at the head.
    pub aura: Repeat,
}

impl Item for StatusLook {
    const LIST: &'static str = "status_looks";
    const NOUN: &'static str = "status look";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        check_status_id(&self.id, report);
        self.aura.check(content, &mut report.field("aura"));
    }
}
