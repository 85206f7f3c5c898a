//! What the review needs of a fight or a battle: to play it, wind it, and explain its moments.

use crate::app::gfx::Gfx;
use crate::app::input::Controls;
use crate::app::sound::Sounds;
use crate::app::ui::Theme;
use crate::base::Ticks;
use crate::language::Message;
use crate::replay::Run;

/// A hit taken in a fight, or a turn of a battle.
pub struct Incident {
    pub when: String,
    pub what: Message,
    /// By the party.
    pub hp_lost: i32,
}

pub trait Playback {
    fn incidents(&self) -> &[Incident];

    /// What happened, and what would have worked.
    fn explain(&self, incident: usize) -> Message;

    /// Winds to just before it. Playing then stops once it has happened.
    fn cue(&mut self, incident: usize, sounds: &mut Sounds);

    /// The incident that is being shown. Only a battle has one at every moment.
    fn showing(&self) -> Option<usize>;

    /// On the timeline.
    fn position(&self) -> Ticks;

    fn seek(&mut self, tick: Ticks, sounds: &mut Sounds);

    /// Moves by frames, or by turns.
    fn step(&mut self, by: i32, sounds: &mut Sounds);

    /// Lets `seconds` pass, and returns whether it is still playing.
    fn advance(&mut self, seconds: f32, is_playing: bool, sounds: &mut Sounds) -> bool;

    fn is_at_the_end(&self) -> bool;

    /// From here, or from as far back as the player needs to answer what is on show.
    fn taken_over(&self) -> Run;

    /// Over the whole view. With `shows_overlay`, it adds hitboxes and inputs, or the reach of foes.
    fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, shows_overlay: bool);
}
