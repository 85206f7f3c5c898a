//! What heroes and foes have in common: a combatant, a barrier, and one thing that they are doing.

use std::sync::Arc;

use hecs::Query;

use super::Input;
use super::body::KinematicBody;
use super::context::{Context, Serial};
use super::foe::{FoeRow, FoeState, Triggers};
use super::hero::{HeroRow, HeroState};
use super::world::Cast;
use crate::base::{Length, Point, Rect, Ticks, count_down};
use crate::combat::{Combatant, Refusal, Side};
use crate::content::{ActionTuning, Cue, Skill, Status, Trigger, Verb};

/// Why a skill is being performed, which decides what it earns and what can follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRole {
    /// This strike of the ground string, counted from 0.
    String(usize),
    CrouchStrike,
    AirStrike,
    Skill,
    Special,
    BondSpecial,
    FoeAttack,
    /// A harmful body.
    Contact,
}

impl MoveRole {
    pub fn is_special(self) -> bool {
        matches!(self, Self::Special | Self::BondSpecial)
    }

    pub fn is_normal_strike(self) -> bool {
        matches!(self, Self::String(_) | Self::CrouchStrike | Self::AirStrike)
    }
}

#[derive(Clone, Debug)]
pub enum Activity {
    /// Standing, running or in the air.
    Free,
    Crouching,
    Dashing,
    Guarding,
    Hurt,
    /// A status has taken its turn away.
    Stunned,
    Turning,
    Recoiling,
    Staggered,
    Down,
    Performing(ActiveMove),
}

#[derive(Clone, Debug)]
pub struct ActiveMove {
    pub skill: Arc<Skill>,
    pub role: MoveRole,
    /// Begun within the second after a Flash Guard.
    pub empowered: bool,
    /// A guard has stopped its drive.
    pub(super) halted: bool,
    /// Where its leap, flight or burrow set off from, and where it ends.
    pub(super) trip: Option<(Point, Point)>,
    /// What has come of it so far.
    pub(super) triggers: Triggers,
}

impl ActiveMove {
    /// The verbs that hold on tick `now`, each with the ticks since its cue.
    pub fn verbs_at(&self, now: Ticks) -> impl Iterator<Item = (Ticks, &Verb)> {
        self.skill.action.cues.iter().filter_map(move |Cue(at, verb)| {
            now.checked_sub(*at).filter(|&age| age < verb.ticks()).map(|age| (age, verb))
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Fighter {
    pub serial: Serial,
    pub side: Side,
    pub combatant: Combatant,
    /// Relative to the feet.
    pub hurt_box: Rect,
    pub barrier: Ticks,
    pub activity: Activity,
    /// Ticks since the activity began.
    pub elapsed: Ticks,
    /// With none, the activity lasts until something ends it.
    pub lasts: Option<Ticks>,
    /// Counts activities, so that a hitbox can tell when the swing that made it is over.
    pub act: u32,
    /// The body of the opponent that it is after.
    pub target: Option<Rect>,
    /// How far to one side its present move is aimed.
    pub aim_error: Length,
    /// Since its last whole stride.
    pub travelled: Length,
    /// The ticks for which paralysis still holds it.
    pub seizure: Ticks,
    /// While this runs, no status can restrain it.
    pub freedom: Ticks,
}

/// Any fighter.
#[derive(Query)]
pub(super) struct FighterRow<'a> {
    pub body: &'a mut KinematicBody,
    pub fighter: &'a mut Fighter,
    pub hero: Option<&'a mut HeroState>,
    pub foe: Option<&'a mut FoeState>,
}

impl FighterRow<'_> {
    #[inline]
    pub fn reborrow(&mut self) -> FighterRow<'_> {
        let (hero, foe) = (self.hero.as_deref_mut(), self.foe.as_deref_mut());
        FighterRow { body: self.body, fighter: self.fighter, hero, foe }
    }

    #[inline]
    pub fn as_hero(&mut self) -> Option<HeroRow<'_>> {
        Some(HeroRow { hero: self.hero.as_mut()?, body: self.body, fighter: self.fighter })
    }

    #[inline]
    pub fn as_foe(&mut self) -> Option<FoeRow<'_>> {
        Some(FoeRow { foe: self.foe.as_mut()?, body: self.body, fighter: self.fighter })
    }
}

/// However slowed or hastened, a fighter's pace stays within these percents.
const PACES: (i32, i32) = (25, 200);

impl Fighter {
    pub fn new(serial: Serial, side: Side, combatant: Combatant, hurt_box: Rect) -> Self {
        Self {
            serial,
            side,
            combatant,
            hurt_box,
            barrier: 0,
            activity: Activity::Free,
            elapsed: 0,
            lasts: None,
            act: 0,
            target: None,
            aim_error: Length::ZERO,
            travelled: Length::ZERO,
            seizure: 0,
            freedom: 0,
        }
    }

    /// A move that is left after its windup, whether cut short or not, counts as a skill used.
    pub fn begin(&mut self, activity: Activity, lasts: Option<Ticks>) {
        if let Activity::Performing(left) = std::mem::replace(&mut self.activity, activity)
            && self.elapsed >= left.skill.action.windup
        {
            self.combatant.finish_skill(&left.skill);
        }
        (self.elapsed, self.lasts, self.aim_error) = (0, lasts, Length::ZERO);
        self.act += 1;
    }

    /// The side that its blows help.
    pub fn fights_for(&self) -> Side {
        self.combatant.fights_for(self.side)
    }

    pub fn can_hurt(&self, other: &Self) -> bool {
        other.serial != self.serial
            && other.side != self.fights_for()
            && self.combatant.rage_target().is_none_or(|target| target == other.combatant.id)
    }

    /// Where its move is aimed. With nobody to aim at, that is itself.
    pub fn aim(&self, body: &KinematicBody) -> Rect {
        self.target.unwrap_or(body.area()).shifted(Point::new(self.aim_error, Length::ZERO))
    }

    fn pace(&self, tuning: &ActionTuning) -> i32 {
        (100 + self.combatant.haste() * tuning.haste_percent).clamp(PACES.0, PACES.1)
    }

    /// A speed of walking or dashing, under Quicken, Delay and Slow.
    pub fn paced(&self, speed: Length, tuning: &ActionTuning) -> Length {
        let slow = if self.combatant.has(Status::Slow) { tuning.slow_percent } else { 100 };
        speed * (self.pace(tuning) * slow / 100) / 100
    }

    pub fn go_free(&mut self) {
        self.begin(Activity::Free, None);
    }

    /// Pays for a move and begins it. Haste changes its recovery only, and so never a warning.
    pub fn perform(
        &mut self,
        skill: &Arc<Skill>,
        role: MoveRole,
        empowered: bool,
        tuning: &ActionTuning,
    ) -> Result<(), Refusal> {
        self.combatant.refusal(skill).map_or(Ok(()), Err)?;
        self.go_free();
        self.combatant.begin_skill(skill)?;
        let recovery = skill.action.recovery * 100 / self.pace(tuning).cast_unsigned();
        let performance = ActiveMove {
            skill: Arc::clone(skill),
            role,
            empowered,
            halted: false,
            trip: None,
            triggers: Triggers::default(),
        };
        let lasts = skill.action.recovery_start() + recovery;
        self.begin(Activity::Performing(performance), Some(lasts));
        Ok(())
    }

    /// Starts a new tick, and returns the activity that has just run out, if one has.
    pub fn advance(&mut self) -> Option<Activity> {
        self.elapsed += 1;
        self.lasts.is_some_and(|lasts| self.elapsed >= lasts).then(|| {
            let finished = self.activity.clone();
            self.go_free();
            finished
        })
    }

    pub fn touch_down(&mut self) {
        if self.performance().is_some_and(|active| active.skill.action.ends_on_landing) {
            self.go_free();
        }
    }

    pub fn performance(&self) -> Option<&ActiveMove> {
        match &self.activity {
            Activity::Performing(performance) => Some(performance),
            _ => None,
        }
    }

    /// How many ticks into a move's recovery the fighter is.
    pub fn recovering_for(&self) -> Option<Ticks> {
        self.elapsed.checked_sub(self.performance()?.skill.action.recovery_start())
    }

    pub fn is_under(&self, is_verb: impl Fn(&Verb) -> bool) -> bool {
        let holds = |Cue(at, verb): &Cue| {
            is_verb(verb) && self.elapsed.checked_sub(*at).is_some_and(|age| age < verb.ticks())
        };
        self.performance().is_some_and(|active| active.skill.action.cues.iter().any(holds))
    }

    /// Fallen, with neither another hero nor an elixir on the way.
    pub fn is_beaten(&self) -> bool {
        self.combatant.is_fallen() && self.lasts.is_none()
    }

    /// Whether blows and bodies can touch the fighter at all.
    pub fn is_present(&self) -> bool {
        let hides = |verb: &Verb| matches!(verb, Verb::Protect { .. } | Verb::Burrow { .. });
        !self.combatant.is_fallen() && !self.is_under(hides)
    }

    /// Notes what came of its move, if it is still in the one that was its `act`.
    pub fn note(&mut self, trigger: Trigger, act: u32) {
        match &mut self.activity {
            Activity::Performing(active) if self.act == act => active.triggers.note(trigger),
            _ => {}
        }
    }

    /// Whether it is upright and in control. Only then does a harmful body hurt on contact.
    pub fn is_on_its_feet(&self) -> bool {
        self.is_present()
            && matches!(self.activity, Activity::Free | Activity::Turning | Activity::Performing(_))
    }

    pub fn raise_barrier(&mut self, ticks: Ticks) {
        self.barrier = self.barrier.max(ticks);
    }
}

/// Ends the tick: every timer loses one.
pub(super) fn age(cast: &mut Cast<'_>, context: &mut Context) {
    for player in &mut context.progress.players {
        player.buttons.age();
        player.teamwork.age(player.buttons.held() == Input::NONE);
    }
    count_down(&mut context.progress.bench.cooldown);
    for FighterRow { body, fighter, hero, foe } in cast.fighters() {
        count_down(&mut fighter.barrier);
        count_down(&mut fighter.freedom);
        if let Some(hero) = hero {
            hero.age(body, &context.rules.tuning);
        }
        if let Some(foe) = foe {
            foe.age();
        }
    }
}

/// Starts the tick: each fighter picks the nearest opponent that it can hurt. Between two heroes a
/// foe keeps to its quarry, which for a stage's foe is whoever was nearer when it began its move.
pub(super) fn take_aim(cast: &mut Cast<'_>, context: &Context) {
    let rows = &mut cast.rows;
    let decoy = context.rules.setup.staging.as_ref().and_then(|staging| staging.variation.decoy);
    for index in 0..rows.len() {
        let me = &rows[index];
        let opponents = rows.iter().filter(|other| {
            me.fighter.can_hurt(other.fighter) && !other.fighter.combatant.is_fallen()
        });
        let is_set = context.progress.stage.is_none() || me.fighter.performance().is_some();
        let quarry = me.foe.as_ref().filter(|_| is_set).map(|foe| foe.quarry);
        let player = |row: &FighterRow<'_>| row.hero.as_ref().map(|hero| hero.player);
        let chosen = opponents.min_by_key(|other| {
            (
                quarry.is_some() && player(other) != quarry,
                (other.body.feet.x - me.body.feet.x).abs(),
            )
        });
        let (area, player) = (chosen.map(|other| other.body.area()), chosen.and_then(player));
        let me = &mut rows[index];
        me.fighter.target = area;
        if let Some((foe, (area, player))) = me.foe.as_mut().zip(area.zip(player)) {
            foe.quarry = player;
            me.fighter.target =
                Some(decoy.map_or(area, |at| area.shifted(at.point() - area.feet())));
        }
    }
}
