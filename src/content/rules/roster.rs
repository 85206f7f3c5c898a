//! Who can turn up in a fight, what each can do in a phase, and when its picker allows it.

use crate::base::Point;
use crate::content::{
    Arena, Condition, Content, Difficulty, Encounter, Foe, Id, Phase, Pick, Skill,
};

impl Pick {
    /// `target` is the hero's feet, measured from the floor under the foe.
    pub fn reaches(&self, target: Point) -> bool {
        self.range.is_none_or(|range| range.contains(target.x.abs()))
            && self.height.is_none_or(|height| height.contains(target.y))
    }
}

impl Phase {
    /// The entrance and the opening: the moves that it makes before its picker starts.
    pub fn scripted_moves(&self, difficulty: Difficulty) -> impl Iterator<Item = &Id<Skill>> {
        self.entrance
            .iter()
            .chain(self.opening.iter().filter(move |id| !self.leaves_out(id, difficulty)))
    }

    /// Every move, once.
    pub fn moves(&self, difficulty: Difficulty) -> Vec<&Id<Skill>> {
        let picks =
            self.picks.iter().filter(|pick| pick.is_for(difficulty)).map(|pick| &pick.skill);
        let mut moves = Vec::new();
        let scripted = self.scripted_moves(difficulty).chain([&self.fallback]);
        let chained = self.follow_ups.iter().filter(|next| next.is_for(difficulty));
        for id in picks.chain(scripted).chain(chained.map(|next| &next.skill)) {
            if !moves.contains(&id) {
                moves.push(id);
            }
        }
        moves
    }

    /// Whether `skill` can begin with the hero at `target`, right `after` another of the foe's own
    /// moves or else at some time. Cooldowns are left out, so it errs toward yes. A follow-up counts
    /// only at some time, since the rules make it by themselves after its move.
    pub fn allows(
        &self,
        skill: &Id<Skill>,
        after: Option<&Id<Skill>>,
        (target, may_hold): (Point, impl Fn(&Condition) -> bool),
        difficulty: Difficulty,
    ) -> bool {
        let scripted_moves: Vec<_> = self.scripted_moves(difficulty).collect();
        let is_set = match after {
            Some(after) => scripted_moves.windows(2).any(|pair| pair == [after, skill]),
            None => {
                let mut chained = self.follow_ups.iter().filter(|next| next.is_for(difficulty));
                scripted_moves.contains(&skill) || chained.any(|next| next.skill == *skill)
            }
        };
        let is_picked = |pick: &Pick| {
            pick.skill == *skill
                && pick.is_for(difficulty)
                && pick.reaches(target)
                && pick.when.iter().all(&may_hold)
                && (pick.repeats > 0 || after != Some(skill))
        };
        is_set || self.fallback == *skill || self.picks.iter().any(is_picked)
    }
}

impl Encounter {
    /// Each kind of foe once: the boss, its escort, and whatever any of them summons.
    pub fn cast<'a>(&'a self, content: &'a Content) -> Vec<&'a Id<Foe>> {
        let (mut cast, mut waiting) =
            (Vec::new(), std::collections::VecDeque::from_iter(self.foes()));
        while let Some(id) = waiting.pop_front() {
            if !cast.contains(&id) {
                cast.push(id);
                let moves = content.foes[id].skills().map(|skill| &content.skills[skill].action);
                waiting.extend(moves.flat_map(|action| action.summons()).map(|(id, _)| id));
            }
        }
        cast
    }

    /// The arena while the boss is in this phase, counted from 0.
    pub fn arena_in(&self, phase: usize) -> &Id<Arena> {
        self.later_arenas.iter().take(phase).next_back().unwrap_or(&self.arena)
    }
}
