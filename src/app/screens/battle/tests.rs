//! Whole battles on screen, with no window.

use macroquad::prelude::Rect;

use super::event_player::BattleView;
use super::isometric::HALF;
use super::token::Token;
use super::{forecast, orders, panels};
use crate::app::LETTERING;
use crate::app::gfx::Gfx;
use crate::app::sound::Sounds;
use crate::base::Tile;
use crate::bots::General;
use crate::combat::Landed;
use crate::content::{Content, Skirmish, SkirmishSize};
use crate::replay::Journal;
use crate::tactics::{Battle, BattleEvent};

/// A battle that the scripts have played, and a view of its start.
struct Showing {
    journal: Journal,
    view: BattleView,
    sounds: Sounds,
}

impl Showing {
    fn of(battle: &str) -> Self {
        let content = Content::shipped();
        let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
        let mut sounds = Sounds::on(None, &content);
        let journal = General::Auto.play_out(Battle::of(&content, battle, 1));
        let view = BattleView::load(&mut gfx, &mut sounds, journal.after(0), &[]).unwrap();
        Self { journal, view, sounds }
    }

    /// The game's own, and a large skirmish.
    fn all() -> impl Iterator<Item = Self> {
        let large = Skirmish { size: SkirmishSize::Large, ..Skirmish::default() }.battle_id();
        let ids = Vec::from_iter(Content::shipped().battles.iter().map(|own| own.id.clone()));
        ids.into_iter().chain([large]).map(|id| Self::of(&id))
    }

    fn run(&mut self, ticks: f32) {
        self.view.update(ticks, None, &mut self.sounds);
    }

    /// Cuts to just before the first command of which such an event comes, and begins to show it.
    fn cue(&mut self, is_wanted: impl Fn(&BattleEvent) -> bool) -> usize {
        let mut history = self.journal.history();
        let commands = history.position(|battle| battle.events().iter().any(&is_wanted)).unwrap();
        self.view.cut_to(self.journal.after(commands - 1));
        self.view.follow(self.journal.after(commands));
        commands
    }
}

#[test]
fn everyone_fits_their_tiles_and_is_clear_of_the_panels_on_every_turn_from_all_four_sides() {
    let own = [orders::MENU, forecast::ROOM];
    let covered = [&own[..], &panels::ALWAYS].concat();
    for Showing { journal, mut view, .. } in Showing::all() {
        for token in &view.tokens {
            let (drawn, tiles) = (token.drawn(), f32::from(token.soldier.size()));
            assert!(
                drawn.w <= 2.0 * HALF.x * tiles && -drawn.y <= 3.4 * HALF.y * tiles,
                "{drawn:?}"
            );
        }
        for battle in journal.history().filter(|battle| battle.awaits_the_player()).step_by(3) {
            view.cut_to(battle);
            for _ in 0..4 {
                view.turn();
                view.frame(battle, &battle.reach(battle.actor().unwrap()), &own);
                let present = battle.soldiers().iter().filter(|soldier| soldier.is_on_the_map());
                let rooms = Vec::from_iter(present.map(|own| Token::room(own, &view.field)));
                assert!(view.camera.now.shows(&rooms, &covered), "{}", battle.rules.scenario.id);
            }
        }
    }
}

#[test]
fn the_fallen_fade_away_and_stay_away_when_the_view_goes_back_to_a_later_turn() {
    let mut showing = Showing::of("yard-drill");
    let commands = showing.cue(|event| matches!(event, BattleEvent::Fell(_)));
    let soldiers = showing.journal.after(commands).soldiers();
    let fallen = soldiers.iter().position(|soldier| soldier.combatant.is_fallen()).unwrap();
    assert_eq!(showing.view.tokens[fallen].opacity, 1.0);
    (0..600).for_each(|_| showing.run(1.0));
    showing.view.cut_to(showing.journal.after(commands));
    for _ in 0..120 {
        assert_eq!(showing.view.tokens[fallen].opacity, 0.0);
        showing.run(1.0);
    }
}

#[test]
fn the_camera_moves_in_on_a_blow_and_everyone_stops_for_its_tier() {
    let mut showing = Showing::of("yard-drill");
    let commands = showing.cue(|event| matches!(event, BattleEvent::Hit(_)));
    let battle = showing.journal.after(commands).clone();
    let tier = battle.events().iter().find_map(|event| match event {
        BattleEvent::Hit(Landed { tier, .. }) => Some(*tier),
        _ => None,
    });
    showing.view.frame(&battle, &[], &[]);
    let (wide, mut closest, mut still) = (showing.view.camera.now.zoom, 0.0f32, 0);
    while !showing.view.is_idle() {
        let poses =
            |view: &BattleView| Vec::<Rect>::from_iter(view.tokens.iter().map(Token::drawn));
        let before = poses(&showing.view);
        showing.run(1.0);
        still += u32::from(poses(&showing.view) == before);
        closest = closest.max(showing.view.camera.now.zoom);
    }
    assert_eq!(still, battle.rules.content.tuning().feel.hit_stop[tier.unwrap() as usize]);
    showing.run(120.0);
    assert!(still > 0 && closest > 1.2 * wide && showing.view.camera.now.zoom == wide);
}

#[test]
fn whoever_stands_before_the_unit_of_interest_fades_until_it_is_no_longer_looked_at() {
    // Habiba stands at (6, 6), which is straight before (5, 5).
    let mut showing = Showing::of("yard-drill");
    let mut veiled = |focus: &[Tile]| {
        showing.view.focus = focus.to_vec();
        showing.run(60.0);
        [0, 1, 2].map(|who| showing.view.tokens[who].veil > 0.9)
    };
    assert_eq!(veiled(&[Tile(5, 5)]), [false, true, false]);
    assert_eq!(veiled(&[Tile(6, 6)]), [false; 3]);
    assert_eq!(veiled(&[]), [false; 3]);
}
