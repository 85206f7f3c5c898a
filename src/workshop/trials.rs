//! The proof and the bots, which try the boss in the background while it is edited.
//!
//! Invariant: what they show is always of the rules that they were last given.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::background::Background;
use crate::action::{Fight, Setup};
use crate::base::Ticks;
use crate::bots::proof::{self, ProofFailure};
use crate::bots::{Bot, BotName, play_watched};
use crate::combat::Rank;
use crate::content::{Content, Id, Skill};

const BOTS: [BotName; 4] = [BotName::Expert, BotName::Average, BotName::Novice, BotName::Masher];
const RUNS: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofScope {
    /// The cases that begin with this skill.
    Attack(String),
    Whole,
}

enum ProofNews {
    /// A place that a hero started from: her x, and the height of her feet.
    Tried((i32, i32)),
    Failed(Box<ProofFailure>),
    /// So many parts of so many are done.
    Progress(usize, usize),
}

/// How one bot has fared so far.
#[derive(Clone, Default)]
pub struct BotFigures {
    pub runs: u32,
    /// The ticks and the rank of each win.
    pub wins: Vec<(Ticks, Rank)>,
    /// The HP that each skill took from it, over all runs.
    pub damage: BTreeMap<Id<Skill>, i64>,
}

pub struct Trials {
    pub content: Arc<Content>,
    fight: String,
    /// All the rules as text, by which to tell that an edit changed only how things look.
    rules: String,
    pub scope: ProofScope,
    /// Each place that was tried, with the index of the first flaw from there.
    pub places: BTreeMap<(i32, i32), Option<usize>>,
    pub flaws: Vec<ProofFailure>,
    /// The parts of the proof that are done, and all of them, once that is known.
    pub progress: Option<(usize, usize)>,
    pub bots: [(BotName, BotFigures); BOTS.len()],
    proving: Background<ProofNews>,
    playing: Background<(usize, BotFigures)>,
}

impl Trials {
    /// `content` has no problems, and has the `fight`.
    pub fn start(content: &Arc<Content>, fight: &str, scope: ProofScope) -> Self {
        Self {
            content: Arc::clone(content),
            fight: fight.to_owned(),
            rules: content.all_rules().to_ron(),
            places: BTreeMap::new(),
            flaws: Vec::new(),
            progress: None,
            bots: BOTS.map(|name| (name, BotFigures::default())),
            proving: prove(content, fight, scope.clone()),
            playing: play(content, fight),
            scope,
        }
    }

    /// Starts again if the rules have changed.
    pub fn take_up(&mut self, content: &Arc<Content>) {
        match content.all_rules().to_ron() == self.rules {
            true => self.content = Arc::clone(content),
            false => *self = Self::start(content, &self.fight, self.scope.clone()),
        }
    }

    /// Call it on each frame. The proof starts again if its `scope` is another.
    pub fn follow(&mut self, scope: ProofScope) {
        if scope != self.scope {
            (self.places, self.flaws, self.progress) = Default::default();
            (self.proving, self.scope) = (prove(&self.content, &self.fight, scope.clone()), scope);
        }
        for news in self.proving.news() {
            match news {
                ProofNews::Tried(place) => _ = self.places.entry(place).or_default(),
                ProofNews::Progress(done, all) => self.progress = Some((done, all)),
                ProofNews::Failed(flaw) => {
                    if flaw.is_of_a_place() {
                        self.places.entry(flaw.place).or_default().get_or_insert(self.flaws.len());
                    }
                    self.flaws.push(*flaw);
                }
            }
        }
        for (bot, figures) in self.playing.news() {
            self.bots[bot].1 = figures;
        }
    }
}

fn prove(content: &Arc<Content>, fight: &str, scope: ProofScope) -> Background<ProofNews> {
    let (content, fight) = (Arc::clone(content), Id::from(fight));
    Background::start(move |report| {
        let mut lemmas = proof::lemmas(&content.fights[&fight], &content);
        if let ProofScope::Attack(skill) = scope {
            lemmas.retain(|lemma| lemma.attack().is_some_and(|own| **own == skill));
        }
        report(ProofNews::Progress(0, lemmas.len()));
        for (done, lemma) in lemmas.iter().enumerate() {
            lemma.survey(&content, |place, flaws| {
                place.into_iter().all(|place| report(ProofNews::Tried(place)))
                    && flaws.iter().all(|flaw| report(ProofNews::Failed(Box::new(flaw.clone()))))
            });
            if !report(ProofNews::Progress(done + 1, lemmas.len())) {
                return;
            }
        }
    })
}

fn play(content: &Arc<Content>, fight: &str) -> Background<(usize, BotFigures)> {
    let (content, fight) = (Arc::clone(content), fight.to_owned());
    Background::start(move |report| {
        let mut all = BOTS.map(|_| BotFigures::default());
        for (seed, bot) in (1..=RUNS).flat_map(|seed| (0..BOTS.len()).map(move |bot| (seed, bot))) {
            let Ok(start) =
                Setup::new(&content, &fight, seed).and_then(|setup| Fight::new(&content, setup))
            else {
                return;
            };
            let player = Bot::new(BOTS[bot], &start);
            let (played, figures) = (play_watched((player, None), start, |_| {}), &mut all[bot]);
            figures.runs += 1;
            figures
                .wins
                .extend(played.fight().outcome().and_then(|end| Some((end.ticks, end.rank?))));
            for share in played.timeline().damage_taken() {
                *figures.damage.entry(share.of).or_default() += share.damage;
            }
            if !report((bot, figures.clone())) {
                return;
            }
        }
    })
}
