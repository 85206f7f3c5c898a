//! What can be done to keys and cues at the playhead: add, move, copy, paste and delete.
//!
//! Invariant: every tick that the designer sees or gives is one of the move's, however its clip is stretched.

use egui_macroquad::egui;

use super::{Editor, Picked};
use crate::app::puppet::ClipTiming;
use crate::base::Ticks;
use crate::workshop::{ClipPlace, Documents, Place, Value};

pub(super) enum Copied {
    /// With the text of each pose, since deleting the key may remove that.
    Key {
        ease: String,
        poses: Vec<String>,
        texts: Vec<Option<String>>,
    },
    Cue(String),
}

/// The timing of the move, and that which its clip was keyed for.
pub(super) struct Warp(Option<[ClipTiming; 2]>);

impl Warp {
    pub fn to_clip(&self, tick: f32) -> f32 {
        self.0.as_ref().map_or(tick, |[real, keyed]| real.carry(tick, keyed))
    }

    pub fn to_move(&self, tick: f32) -> f32 {
        self.0.as_ref().map_or(tick, |[real, keyed]| keyed.carry(tick, real))
    }
}

impl Editor {
    pub(super) fn warp(&self, documents: &Documents) -> Warp {
        let timings = self.attack().and_then(|skill| {
            let clip = documents.get(&self.clip(documents).place())?;
            let keyed = [0, 1, 2].map(|phase| {
                clip.field("phases").and_then(|all| all.index(phase)).map(Value::ticks)
            });
            let cues = documents
                .cues_of(&skill)
                .into_iter()
                .filter(|(_, verb)| verb.field("blow").is_some());
            let real =
                ClipTiming::new(documents.phases_of(&skill), cues.map(|(tick, _)| tick).collect());
            Some([
                real,
                ClipTiming::new(
                    [keyed[0]?, keyed[1]?, keyed[2]?],
                    clip.list("blows").map(Value::ticks).collect(),
                ),
            ])
        });
        Warp(timings)
    }

    /// The tick of the move on which each key is shown.
    pub(super) fn key_times(&self, documents: &Documents) -> Vec<f32> {
        let warp = self.warp(documents);
        self.clip(documents)
            .ticks(documents)
            .into_iter()
            .map(|tick| warp.to_move(tick as f32))
            .collect()
    }

    pub(super) fn pick_key(&mut self, key: usize) {
        let time = self.key_times(&self.documents()).get(key).copied();
        (self.picked, self.time, self.is_playing) =
            (Picked::Key(key), time.unwrap_or(self.time), false);
    }

    /// Makes a change to the clip, at the tick of it that is shown on this `tick` of the move. A clip
    /// that is stretched too far to have such a tick is first keyed afresh for the move's timing.
    pub(super) fn edit_clip_at<T>(
        &mut self,
        tick: Ticks,
        gesture: Option<egui::Id>,
        change: impl FnOnce(&ClipPlace, Ticks, &mut Documents) -> T,
    ) -> Option<T> {
        let documents = &self.documents();
        let (clip, warp) = (self.clip(documents), self.warp(documents));
        let (nearest, to_move) = (warp.to_clip(tick as f32).round() as Ticks, |tick| {
            warp.to_move(tick as f32).round() as Ticks
        });
        let stretched = self.attack().filter(|_| to_move(nearest) != tick);
        self.edit(gesture, |documents| match stretched {
            Some(skill) => {
                clip.retime(documents.phases_of(&skill), to_move, documents);
                change(&clip, tick, documents)
            }
            None => change(&clip, nearest, documents),
        })
    }

    pub(super) fn add_key(&mut self) {
        let key = self
            .edit_clip_at(self.tick(), None, |clip, tick, documents| clip.add_key(tick, documents));
        key.into_iter().for_each(|key| self.pick_key(key));
    }

    pub(super) fn move_key(&mut self, key: usize, tick: Ticks, gesture: Option<egui::Id>) {
        self.edit_clip_at(tick, gesture, |clip, tick, documents| {
            clip.move_key(key, tick, documents)
        });
        self.pick_key(key);
    }

    pub(super) fn add_cue(&mut self, verb: &str) {
        let (Some(skill), tick) = (self.attack(), self.tick()) else { return };
        let cue = self.edit(None, |documents| documents.add_cue(&skill, tick, verb));
        self.picked = cue.map_or(self.picked, Picked::Cue);
    }

    fn picked_cue(&self) -> Option<Place> {
        let Picked::Cue(cue) = self.picked else { return None };
        Some(Place::item("skills", &self.attack()?).field("action").field("cues").index(cue))
    }

    pub(super) fn copy_picked(&mut self) {
        let documents = &self.documents();
        let (clip, cue) = (self.clip(documents), self.picked_cue());
        let copied = match self.picked {
            Picked::Key(key) => documents.written(&clip.key(key).index(1)).map(|ease| {
                let poses = clip.poses(key, documents);
                let texts = poses.iter().map(|pose| documents.written(&clip.pose(pose))).collect();
                Copied::Key { ease, poses, texts }
            }),
            _ => cue.and_then(|cue| documents.written(&cue.index(1))).map(Copied::Cue),
        };
        self.timeline.copied = copied.or(self.timeline.copied.take());
    }

    /// At the playhead.
    pub(super) fn paste(&mut self) {
        let copied = self.timeline.copied.take();
        match &copied {
            Some(Copied::Key { ease, poses, texts }) => {
                let key = self.edit_clip_at(self.tick(), None, |clip, tick, documents| {
                    for (pose, text) in poses.iter().map(|pose| clip.pose(pose)).zip(texts) {
                        if let (None, Some(text)) = (documents.get(&pose), text) {
                            documents.set(&pose, text);
                        }
                    }
                    clip.put_key(tick, ease, poses, documents)
                });
                key.into_iter().for_each(|key| self.pick_key(key));
            }
            Some(Copied::Cue(verb)) => self.add_cue(verb),
            None => {}
        }
        self.timeline.copied = copied;
    }

    pub(super) fn remove_picked(&mut self) {
        let (clip, cue) = (self.clip(&self.documents()), self.picked_cue());
        match (std::mem::replace(&mut self.picked, Picked::Nothing), cue) {
            (Picked::Key(key), _) => self.edit(None, |documents| clip.remove_key(key, documents)),
            (_, cue) => {
                self.edit(None, |documents| cue.iter().for_each(|cue| documents.remove(cue)))
            }
        };
    }
}
