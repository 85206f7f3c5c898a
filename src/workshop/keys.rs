//! The edits to a clip's keys and to their poses.
//!
//! Invariant: posing a key changes no other clip or portrait, and no key of its own clip but those
//! next to it that hold the same poses.

use super::documents::{Documents, Place};
use super::value::{Value, quoted};
use crate::base::Ticks;
use crate::content::presentation::puppet::FOE_CLIPS;

/// The words that tell the two of a pair of parts apart.
const SIDES: [[&str; 2]; 3] = [["near", "far"], ["left", "right"], ["front", "back"]];

/// The name that the part on the other side would have.
pub fn counterpart(part: &str) -> Option<String> {
    let other = |word| {
        SIDES.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&side| side == word)?]))
    };
    let name = Vec::from_iter(part.split('-').map(|word| other(word).unwrap_or(word))).join("-");
    (name != part).then_some(name)
}

/// One clip of a puppet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClipPlace {
    pub puppet: Place,
    pub name: String,
}

fn listed<Name: AsRef<str>>(names: &[Name]) -> String {
    format!("[{}]", Vec::from_iter(names.iter().map(|name| quoted(name.as_ref()))).join(", "))
}

impl ClipPlace {
    pub fn place(&self) -> Place {
        self.puppet.field("clips").key(&self.name)
    }

    pub fn key(&self, index: usize) -> Place {
        self.place().field("keys").index(index)
    }

    pub fn pose(&self, name: &str) -> Place {
        self.puppet.field("poses").key(name)
    }

    pub fn ticks(&self, documents: &Documents) -> Vec<Ticks> {
        documents
            .get(&self.place())
            .iter()
            .flat_map(|clip| clip.list("keys"))
            .map(Value::tick)
            .collect()
    }

    /// The poses that a key names.
    pub fn poses(&self, key: usize, documents: &Documents) -> Vec<String> {
        documents
            .get(&self.key(key).index(2))
            .iter()
            .flat_map(|list| list.texts())
            .map(str::to_owned)
            .collect()
    }

    /// Adds a pose that changes nothing yet, and returns its name.
    fn add_pose(&self, word: &str, documents: &mut Documents) -> String {
        let first = format!("{}-{word}", self.name);
        let mut names =
            [first.clone()].into_iter().chain((2..).map(|number| format!("{first}-{number}")));
        let name = names
            .find(|name| documents.get(&self.pose(name)).is_none())
            .expect("the numbers never run out");
        documents.set(&self.pose(&name), "()");
        name
    }

    /// Writes the clip for a new attack: from rest to a windup that is held, a blow that is held, and back.
    pub(super) fn start(&self, [windup, active, recovery]: [Ticks; 3], documents: &mut Documents) {
        let rest = Self { name: "idle".to_owned(), ..self.clone() }.poses(0, documents);
        let [raised, struck] = ["windup", "blow"]
            .map(|word| listed(&[&rest[..], &[self.add_pose(word, documents)]].concat()));
        let (rest, end) = (listed(&rest), windup + active + recovery);
        let keys = [
            (0, "Linear", &rest),
            (windup / 2, "Out", &raised),
            (windup - 4, "Linear", &raised),
            (windup, "In", &struck),
            (end - recovery / 2, "Linear", &struck),
            (end, "Smooth", &rest),
        ];
        let keys = String::from_iter(
            keys.map(|(tick, ease, poses)| format!("    ({tick}, {ease}, {poses}),\n")),
        );
        documents.set(
            &self.place(),
            &format!("(phases: ({windup}, {active}, {recovery}), keys: [\n{keys}])"),
        );
    }

    /// Unless every foe needs it.
    pub(super) fn remove(&self, documents: &mut Documents) {
        if !FOE_CLIPS.contains(&&*self.name) {
            let poses = Vec::from_iter(
                (0..self.ticks(documents).len()).flat_map(|key| self.poses(key, documents)),
            );
            documents.remove(&self.place());
            self.remove_unused(&poses, documents);
        }
    }

    fn uses(&self, pose: &str, documents: &Documents) -> usize {
        let named =
            |field| documents.get(&self.puppet.field(field)).into_iter().flat_map(Value::items);
        let keys = named("clips").flat_map(|clip| clip.list("keys"));
        let lists = named("poses")
            .flat_map(|pose| pose.list("like"))
            .chain(named("portraits"))
            .chain(named("last_phase"));
        keys.chain(lists).filter(|value| value.texts().contains(&pose)).count()
    }

    /// Those of `poses` that are named after this clip, and that nothing uses.
    fn remove_unused(&self, poses: &[String], documents: &mut Documents) {
        for pose in poses.iter().filter(|pose| pose.starts_with(&format!("{}-", self.name))) {
            if self.uses(pose, documents) == 0 {
                documents.remove(&self.pose(pose));
            }
        }
    }

    /// The key, with its neighbours that hold the same poses.
    pub fn run_of(&self, key: usize, documents: &Documents) -> std::ops::Range<usize> {
        let (poses, count) = (self.poses(key, documents), self.ticks(documents).len());
        let is_alike = |other: &usize| !poses.is_empty() && self.poses(*other, documents) == poses;
        key - (0..key).rev().take_while(is_alike).count()
            ..key + 1 + (key + 1..count).take_while(is_alike).count()
    }

    /// The key's topmost pose, if only its run of keys shows that.
    pub fn own_pose(&self, key: usize, documents: &Documents) -> Option<String> {
        self.poses(key, documents)
            .pop()
            .filter(|top| self.uses(top, documents) == self.run_of(key, documents).len())
    }

    /// The pose to change for this key. If its poses are shared, a new one is laid over them.
    pub fn claim_pose(&self, key: usize, documents: &mut Documents) -> Place {
        let name = self.own_pose(key, documents).unwrap_or_else(|| {
            let (run, tick) =
                (self.run_of(key, documents), self.ticks(documents).get(key).copied());
            let name = self.add_pose(&tick.unwrap_or(0).to_string(), documents);
            run.for_each(|key| documents.push(&self.key(key).index(2), &quoted(&name)));
            name
        });
        self.pose(&name)
    }

    /// Puts a key with these poses at `tick`, in place of any that is there. Returns its index.
    pub fn put_key(
        &self,
        tick: Ticks,
        ease: &str,
        poses: &[String],
        documents: &mut Documents,
    ) -> usize {
        let ticks = self.ticks(documents);
        let (index, key) = (
            ticks.partition_point(|&other| other < tick),
            format!("({tick}, {ease}, {})", listed(poses)),
        );
        match ticks.get(index) == Some(&tick) {
            true => documents.set(&self.key(index), &key),
            false => documents.insert(&self.place().field("keys"), index, &key),
        }
        index
    }

    /// Adds a key that looks like the one before it, and that is posed by itself. Returns its index.
    pub fn add_key(&self, tick: Ticks, documents: &mut Documents) -> usize {
        let ticks = self.ticks(documents);
        ticks.iter().position(|&other| other == tick).unwrap_or_else(|| {
            let mut poses = self
                .poses(ticks.partition_point(|&other| other < tick).saturating_sub(1), documents);
            poses.push(self.add_pose(&tick.to_string(), documents));
            self.put_key(tick, "Smooth", &poses, documents)
        })
    }

    /// Keys the clip for a move with these `phases`. `to_move` gives the tick of that move on which
    /// each of the clip's is shown, so it plays as it did.
    pub fn retime(
        &self,
        phases: [Ticks; 3],
        to_move: impl Fn(Ticks) -> Ticks,
        documents: &mut Documents,
    ) {
        let mut least = 0;
        for (key, tick) in self.ticks(documents).into_iter().enumerate() {
            let tick = to_move(tick).max(least);
            documents.set(&self.key(key).index(0), &tick.to_string());
            least = tick + 1;
        }
        let count =
            |list| documents.get(&self.place().field(list)).map_or(0, |own| own.entries.len());
        let cues = (0..count("cues")).map(|cue| self.place().field("cues").index(cue).index(0));
        let blows = (0..count("blows")).map(|blow| self.place().field("blows").index(blow));
        for place in Vec::from_iter(cues.chain(blows).chain([self.place().field("loop_from")])) {
            if let Some(tick) = documents.get(&place).map(Value::ticks) {
                documents.set(&place, &to_move(tick).to_string());
            }
        }
        documents.set_all(&self.place().field("phases"), &phases.map(|ticks| ticks.to_string()));
    }

    /// It stops short of its neighbours.
    pub fn move_key(&self, key: usize, tick: Ticks, documents: &mut Documents) {
        let ticks = self.ticks(documents);
        let least =
            key.checked_sub(1).and_then(|before| ticks.get(before)).map_or(0, |before| before + 1);
        let most = ticks.get(key + 1).map_or(Ticks::MAX, |after| after.saturating_sub(1));
        documents.set(&self.key(key).index(0), &tick.min(most).max(least).to_string());
    }

    pub fn remove_key(&self, key: usize, documents: &mut Documents) {
        if self.ticks(documents).len() == 1 {
            return documents.trouble = Some("a clip needs a key".to_owned());
        }
        let poses = self.poses(key, documents);
        documents.remove(&self.key(key));
        self.remove_unused(&poses, documents);
    }
}
