//! The puppet on the stage, kept in step with its text without waiting for the checks.
//!
//! Invariant: it is only ever made from a puppet that has passed its own check. While the text has a
//! problem, the last one that had none is shown.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::gfx::Gfx;
use crate::app::puppet::{LoadedPuppet, Purpose};
use crate::content::presentation::puppet::Puppet;
use crate::content::{Content, Item, Report, read_value};

/// Its art is sharp up to this many times its size in a fight.
const SHARP_TO: f32 = 2.0;

pub(super) struct Model {
    pub puppet: Rc<LoadedPuppet>,
    picture: String,
    /// The text and the content that were last looked at.
    seen: (String, Arc<Content>),
}

impl Model {
    /// `text` is the puppet's, and `content` has its picture.
    pub fn follow(model: &mut Option<Self>, text: &str, content: &Arc<Content>, gfx: &mut Gfx) {
        if model.as_ref().is_some_and(|own| own.seen.0 == text && Arc::ptr_eq(&own.seen.1, content))
        {
            return;
        }
        let seen = (text.to_owned(), Arc::clone(content));
        model.iter_mut().for_each(|own| own.seen = seen.clone());
        let is_sound =
            |puppet: &Puppet| Report::first_of(|report| puppet.check(content, report)).is_none();
        let Some(data) = read_value(text).filter(is_sound).map(Arc::new) else { return };
        let picture = content.art(&data.art).unwrap_or_default();
        match model {
            Some(own) if own.picture == picture => own.puppet = own.puppet.reposed(data, picture),
            _ => {
                let loaded = LoadedPuppet::from_picture(
                    gfx,
                    data,
                    (picture, &[]),
                    (SHARP_TO, Purpose::Anything),
                )
                .ok();
                loaded.iter().for_each(|puppet| puppet.hurry(gfx));
                *model = loaded.map(|puppet| Self { puppet, picture: picture.to_owned(), seen });
            }
        }
    }
}
