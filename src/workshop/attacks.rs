//! The edits that a foe's attacks need in several places at once: adding one, and timing its cues.

use super::documents::{Documents, Place};
use super::keys::ClipPlace;
use super::value::{Value, quoted};
use crate::base::Ticks;

/// A new attack's timing, and its one blow.
const NEW_PHASES: [Ticks; 3] = [44, 6, 40];
const NEW_BLOW: &str =
    r#"Strike(area: (x: (20, 100), y: (0, 60)), ticks: 6, blow: (look: "punch"))"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovePhase {
    Windup,
    Active,
    Recovery,
}

impl MovePhase {
    pub const ALL: [Self; 3] = [Self::Windup, Self::Active, Self::Recovery];

    pub fn field(self) -> &'static str {
        ["windup", "active", "recovery"][self as usize]
    }
}

/// How long a verb occupies its performer.
pub fn verb_ticks(verb: &Value) -> Ticks {
    match &*verb.word {
        "Erupt" => 1,
        "Beam" => verb.ticks_of("delay") + verb.ticks_of("ticks"),
        _ => verb.ticks_of("ticks").max(1),
    }
}

/// The foe that is being edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub foe: String,
}

impl Boss {
    pub fn of_fight(fight: &str, documents: &Documents) -> Option<Self> {
        let boss =
            Self { foe: documents.get(&Place::item("fights", fight))?.text_of("boss")?.to_owned() };
        documents.get(&boss.place()).map(|_| boss)
    }

    pub fn place(&self) -> Place {
        Place::item("foes", &self.foe)
    }

    pub fn unit(&self, documents: &Documents) -> Place {
        Place::item(
            "units",
            documents.get(&self.place()).and_then(|foe| foe.text_of("unit")).unwrap_or_default(),
        )
    }

    pub fn puppet(&self, documents: &Documents) -> Place {
        let unit = documents.get(&self.unit(documents));
        Place::item("puppets", unit.and_then(|unit| unit.text_of("puppet")).unwrap_or_default())
    }

    /// The skills of its file that have a move, and any others that its phases name.
    pub fn attacks(&self, documents: &Documents) -> Vec<String> {
        let mut ids = documents.ids_beside(&self.place(), "skills");
        for named in documents.get(&self.place().field("phases")).iter().flat_map(|all| all.texts())
        {
            if !ids.iter().any(|id| id == named) {
                ids.push(named.to_owned());
            }
        }
        ids.retain(|id| documents.get(&Place::item("skills", id).field("action")).is_some());
        ids
    }

    /// The clip that it plays for a skill.
    pub fn clip_of(&self, skill: &str, documents: &Documents) -> ClipPlace {
        let puppet = self.puppet(documents);
        let places = [
            puppet.field("plays").key(skill),
            Place::item("skills", skill).field("action").field("clip"),
        ];
        let name = places.iter().find_map(|place| documents.get(place)?.text.clone());
        ClipPlace { puppet, name: name.unwrap_or(skill.to_owned()) }
    }

    /// Adds an attack with a clip of its own, which the first phase may pick, and returns its id.
    /// It is a copy of the attack `like`, or else a plain strike.
    pub fn add_attack(&self, name: &str, like: Option<&str>, documents: &mut Documents) -> String {
        let words =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let word =
            String::from_iter(Vec::from_iter(words).join("-").to_lowercase().chars().take(20));
        let (word, puppet) =
            (if word.is_empty() { "attack" } else { &word }, self.puppet(documents));
        let names =
            [word.to_owned()].into_iter().chain((2..).map(|number| format!("{word}-{number}")));
        let mut names = names.map(|word| {
            (format!("{}-{word}", self.foe), ClipPlace { puppet: puppet.clone(), name: word })
        });
        let is_free = |(id, clip): &(String, ClipPlace)| {
            documents.get(&Place::item("skills", id)).or(documents.get(&clip.place())).is_none()
        };
        let (id, clip) = names.find(is_free).expect("the numbers never run out");
        let (skill, [windup, active, recovery]) = (Place::item("skills", &id), NEW_PHASES);
        let original = like.and_then(|like| {
            let text = documents.written(&Place::item("skills", like))?.replacen(
                &quoted(like),
                &quoted(&id),
                1,
            );
            Some((text, documents.written(&self.clip_of(like, documents).place())?))
        });
        match original {
            Some((text, keys)) => {
                documents.add_item(&self.place(), "skills", &text);
                documents.set(&skill.field("name"), &quoted(name));
                documents.set(&skill.field("action").field("clip"), &quoted(&clip.name));
                documents.set(&clip.place(), &keys);
            }
            None => {
                let [id, name, clip_name] = [&*id, name, &clip.name].map(quoted);
                let text = format!(
                    "(\n    id: {id},\n    name: {name},\n    effects: [Damage(power: 100, attack_type: Strike)],\n    \
                    action: (windup: {windup}, active: {active}, recovery: {recovery}, clip: {clip_name}, cues: [\n        \
                    ({windup}, {NEW_BLOW}),\n    ]),\n)"
                );
                documents.add_item(&self.place(), "skills", &text);
                clip.start(NEW_PHASES, documents);
            }
        }
        let picks = self.place().field("phases").index(0).field("picks");
        documents.push(&picks, &format!("(skill: {}, weight: 4)", quoted(&id)));
        id
    }

    /// Takes an attack out of every phase and removes it, with any clip that only it plays.
    /// A phase that fell back on it falls back on another of the foe's attacks.
    pub fn remove_attack(&self, skill: &str, documents: &mut Documents) {
        let others = Vec::from_iter(self.attacks(documents).into_iter().filter(|id| id != skill));
        let Some(other) = others.first() else {
            return documents.trouble = Some("a foe needs at least one attack".to_owned());
        };
        let names_it = |place: &Place, documents: &Documents| {
            documents.get(place).is_some_and(|value| value.texts().contains(&skill))
        };
        let count = |place: &Place, documents: &Documents| {
            documents.get(place).map_or(0, |list| list.entries.len())
        };
        let phases = self.place().field("phases");
        for phase in (0..count(&phases, documents)).map(|index| phases.index(index)) {
            let lists = ["picks", "opening", "follow_ups"].map(|name| phase.field(name));
            let entries = lists
                .iter()
                .flat_map(|list| (0..count(list, documents)).rev().map(|index| list.index(index)));
            let named =
                entries.chain([phase.field("entrance")]).filter(|place| names_it(place, documents));
            Vec::from_iter(named).iter().for_each(|place| documents.remove(place));
            if names_it(&phase.field("fallback"), documents) {
                documents.set(&phase.field("fallback"), &quoted(other));
            }
        }
        let clip = self.clip_of(skill, documents);
        documents.remove(&Place::item("skills", skill));
        // The game's own skill of that id shows through, and others may still use it.
        let is_gone = documents.get(&Place::item("skills", skill)).is_none();
        if is_gone && others.iter().all(|other| self.clip_of(other, documents) != clip) {
            clip.remove(documents);
        }
    }
}

fn action(skill: &str) -> Place {
    Place::item("skills", skill).field("action")
}

impl Documents {
    /// The lengths of a skill's windup, active part and recovery.
    pub fn phases_of(&self, skill: &str) -> [Ticks; 3] {
        MovePhase::ALL
            .map(|phase| self.get(&action(skill)).map_or(0, |own| own.ticks_of(phase.field())))
    }

    /// Each cue's tick and verb.
    pub fn cues_of(&self, skill: &str) -> Vec<(Ticks, &Value)> {
        let cues = self.get(&action(skill)).into_iter().flat_map(|own| own.list("cues"));
        cues.map_while(|cue| Some((cue.tick(), cue.index(1)?))).collect()
    }

    /// The cues that come after the phase keep their distance from its end.
    pub fn set_phase(&mut self, skill: &str, phase: MovePhase, length: Ticks) {
        let phases = self.phases_of(skill);
        let end: Ticks = phases[..=phase as usize].iter().sum();
        let new_end = end - phases[phase as usize] + length;
        let ticks = Vec::from_iter(self.cues_of(skill).into_iter().map(|(tick, _)| tick));
        self.set(&action(skill).field(phase.field()), &length.to_string());
        for (index, tick) in ticks.into_iter().enumerate() {
            let moved = if tick >= end { tick - end + new_end } else { tick.min(new_end) };
            self.set(&action(skill).field("cues").index(index).index(0), &moved.to_string());
        }
        self.fit_phases(skill);
    }

    /// Returns its index.
    pub fn add_cue(&mut self, skill: &str, tick: Ticks, verb: &str) -> usize {
        let index = self.cues_of(skill).iter().take_while(|&&(other, _)| other <= tick).count();
        self.insert(&action(skill).field("cues"), index, &format!("({tick}, {verb})"));
        self.fit_phases(skill);
        index
    }

    /// The cues stay in order of tick. Returns this one's new index.
    pub fn move_cue(&mut self, skill: &str, mut index: usize, tick: Ticks) -> usize {
        let (cues, ticks) = (
            action(skill).field("cues"),
            Vec::from_iter(self.cues_of(skill).into_iter().map(|cue| cue.0)),
        );
        self.set(&cues.index(index).index(0), &tick.to_string());
        while index > 0 && ticks.get(index - 1).is_some_and(|&earlier| earlier > tick) {
            index -= 1;
            self.swap_with_next(&cues.index(index));
        }
        while ticks.get(index + 1).is_some_and(|&later| later < tick) {
            self.swap_with_next(&cues.index(index));
            index += 1;
        }
        self.fit_phases(skill);
        index
    }

    /// Widens the active phase until it holds every blow, and the recovery until it holds every cue.
    pub fn fit_phases(&mut self, skill: &str) {
        let [mut windup, active, recovery] = self.phases_of(skill);
        let (mut active_end, mut last) = (windup + active, 0);
        for (tick, verb) in self.cues_of(skill) {
            last = last.max(tick + verb_ticks(verb));
            if verb.field("blow").is_some() {
                (windup, active_end) = (windup.min(tick), active_end.max(tick + verb_ticks(verb)));
            }
        }
        let lengths = [windup, active_end - windup, recovery.max(last.saturating_sub(active_end))];
        for (phase, length) in MovePhase::ALL.into_iter().zip(lengths) {
            self.set(&action(skill).field(phase.field()), &length.to_string());
        }
    }
}
