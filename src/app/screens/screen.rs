//! What every screen is: something that draws, and that returns a request to the stack of screens.
//!
//! Invariant: a screen decides nothing about the campaign. It asks the [`Playthrough`].

use std::sync::Arc;

use super::ArtCache;
use super::guide_cache::GuideCache;
use super::practice::PracticeOptions;
use crate::app::StartError;
use crate::app::gfx::Gfx;
use crate::app::hud::Lesson;
use crate::app::input::{Control, Controls};
use crate::app::mods::{LoadedMod, ModInUse};
use crate::app::settings::Settings;
use crate::app::sound::{Music, Sounds};
use crate::app::ui::Theme;
use crate::bots::BotName;
use crate::campaign::{Destination, Playthrough};
use crate::content::Content;
use crate::language::Message;
use crate::platform::status::ScreenStatus;

/// The seconds for which a notice stays up.
const NOTICE_SECONDS: f32 = 6.0;

pub trait Screen {
    /// Only the top screen is updated, so all below it stand still.
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response;

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls);

    fn status(&self, shared: &Shared) -> ScreenStatus;

    /// How much it hides of the screen below.
    fn cover(&self) -> Cover {
        Cover::Whole
    }

    /// Draws what shows of it through the screens above.
    fn draw_under(&self, cover: Cover, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        if cover == Cover::Overlay {
            self.draw(gfx, shared, controls);
        }
    }

    /// Only a screen with a [`Cover::Whole`] is asked.
    fn music(&self) -> Music {
        Music::Map
    }

    /// It is on top again.
    fn resume(&mut self, _cx: &mut ScreenContext<'_>) {}

    /// A designer has edited the content folder. Only a screen with a [`Cover::Whole`] is asked.
    fn reload(&mut self, _cx: &mut ScreenContext<'_>) -> Response {
        Ok(Request::Go(Destination::Map(None)))
    }

    /// A screen that needs only a little art says whether that is there. The rest wait for all of it.
    fn is_own_art_ready(&self, _theme: &Theme) -> Option<bool> {
        None
    }

    /// The height in the view at which a notice hides least of it.
    fn notice_top(&self) -> f32 {
        62.0
    }

    /// Whether its picture may be held while nobody touches anything.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether the player is controlling a hero.
    fn is_in_play(&self) -> bool {
        false
    }

    fn touch_controls(&self) -> TouchControls {
        if self.is_in_play() { TouchControls::Shown } else { TouchControls::Hidden }
    }

    /// Whether a second player may come or go on it.
    fn takes_players(&self) -> bool {
        false
    }

    /// Whether a replay or a mod that is dropped on the window may be opened over it.
    fn takes_files(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    /// A menu, behind which the screen below is seen dimly.
    Overlay,
    /// Panels that leave only the scenery of the screen below.
    Panels,
    Whole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TouchControls {
    Hidden,
    /// To a player who is using touch.
    Shown,
    /// With the one that is being moved or resized.
    Edited(Control),
}

pub enum Request {
    Stay,
    /// Stay, behind the loading bar until the art that was asked for is made.
    Load,
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    /// Leaves this screen, with any that it lies over as a menu.
    Go(Destination),
    /// Starts again at the title, with this mod or with none.
    PlayMod(Option<LoadedMod>),
    Quit,
}

/// An error ends the program.
pub type Response = Result<Request, StartError>;

impl Request {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What outlives any one screen.
pub struct Shared {
    pub playthrough: Playthrough,
    pub mod_in_use: ModInUse,
    pub settings: Settings,
    pub partners_settings: Settings,
    pub theme: Theme,
    pub cache: ArtCache,
    pub guide_cache: GuideCache,
    /// From the command line or the page's address.
    pub seed: Option<u64>,
    /// It wins over the settings until the player chooses a language there.
    pub asked_language: Option<String>,
    pub bot: Option<BotName>,
    /// The second player, while no person is.
    pub partner_bot: Option<BotName>,
    /// How far the player has come with the first boss's prompts.
    pub lesson: Lesson,
    /// As the practice room was last left.
    pub practice_options: Option<PracticeOptions>,
    /// With the seconds that it has left.
    pub notice: Option<(Message, f32)>,
}

impl Shared {
    /// With the usual settings, and nothing asked for at the launch.
    pub fn new(playthrough: Playthrough, theme: Theme) -> Self {
        Self {
            playthrough,
            mod_in_use: ModInUse::default(),
            settings: Settings::default(),
            partners_settings: Settings::default(),
            theme,
            cache: ArtCache::default(),
            guide_cache: GuideCache::default(),
            seed: None,
            asked_language: None,
            bot: None,
            partner_bot: None,
            lesson: Lesson::default(),
            practice_options: None,
            notice: None,
        }
    }

    pub fn content(&self) -> Arc<Content> {
        Arc::clone(self.playthrough.content())
    }

    pub fn tell(&mut self, notice: impl Into<Message>) {
        self.notice = Some((notice.into(), NOTICE_SECONDS));
    }

    /// A failure becomes the notice that `say` makes of its cause, and the game goes on where it was.
    pub fn or_say<T>(
        &mut self,
        attempt: Result<T, impl Into<Message>>,
        say: impl FnOnce(Message) -> Message,
    ) -> Option<T> {
        attempt.map_err(|cause| self.tell(say(cause.into()))).ok()
    }

    /// What is wrong with the slot that is being played, in the player's language.
    pub fn trouble(&self) -> Option<String> {
        Some(self.playthrough.slot()?.trouble()?.local())
    }
}

/// What one frame's update works with.
pub struct ScreenContext<'a> {
    pub shared: &'a mut Shared,
    pub gfx: &'a mut Gfx,
    pub controls: &'a mut Controls,
    pub sounds: &'a mut Sounds,
    pub seconds: f32,
}
