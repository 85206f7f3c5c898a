//! Which screen stands for each place that the playthrough can lead to.

use super::battle::BattleScreen;
use super::fight::FightScreen;
use super::map::MapScreen;
use super::question::Question;
use super::skirmish::SkirmishScreen;
use super::story::StoryScreen;
use super::title::TitleScreen;
use super::{Request, Response, Screen, ScreenContext};
use crate::app::StartError;
use crate::campaign::{
    Attempt, Destination, Mission, Occasion, Opening, Start, StartOptions, StartRefusal,
};
use crate::language::Message;
use crate::replay::Run;

impl From<StartError> for Message {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Art(cause) => msg!("trouble-art", detail = cause.to_string()),
            StartError::Refused(refusal) => refusal.message(),
            other => other.to_string().into(),
        }
    }
}

/// Makes the screen for `destination`, or for a scene on the way there, and asks for its art.
pub fn screen_for(
    destination: Destination,
    cx: &mut ScreenContext<'_>,
) -> Result<Box<dyn Screen>, StartError> {
    let playthrough = &mut cx.shared.playthrough;
    Ok(match (playthrough.scene_due(&destination), destination) {
        (Some(scene), destination) => {
            Box::new(StoryScreen::load(cx.gfx, playthrough.content(), scene, destination)?)
        }
        (None, Destination::Map(Some(Mission::Skirmish(was)))) => {
            Box::new(SkirmishScreen::new(cx.shared, Some(was)))
        }
        (None, Destination::Map(was)) if playthrough.slot().is_some() => {
            Box::new(MapScreen::load(cx, was.as_ref())?)
        }
        (None, Destination::Play(occasion, opening)) => play(occasion, opening, &options(cx), cx)?,
        (None, Destination::Title | Destination::Map(_) | Destination::Back) => {
            playthrough.leave_slot();
            Box::new(TitleScreen::load(cx)?)
        }
    })
}

pub(super) fn options(cx: &ScreenContext<'_>) -> StartOptions {
    StartOptions {
        seed: cx.shared.seed,
        assists: cx.shared.settings.assists(),
        partner: super::joining::partner(cx.shared, cx.controls)
            .map(|seat| super::joining::assists(seat, cx.shared)),
        wants_ghost: cx.shared.settings.ghost,
        has_bot: cx.shared.bot.is_some(),
        ..StartOptions::default()
    }
}

pub(super) fn play(
    occasion: Occasion,
    opening: Opening,
    options: &StartOptions,
    cx: &mut ScreenContext<'_>,
) -> Result<Box<dyn Screen>, StartError> {
    let Start { run, attempt, ghost } = cx.shared.playthrough.start(occasion, options)?;
    Ok(match run {
        Run::Fight(recording) => {
            Box::new(FightScreen::load(cx, *recording, attempt, ghost, opening)?)
        }
        Run::Battle(journal) => Box::new(BattleScreen::load(cx, *journal, attempt)?),
    })
}

/// Races or takes over a replay. Leaving comes back to the screen that asked.
pub(super) fn play_over(occasion: Occasion, cx: &mut ScreenContext<'_>) -> Request {
    let screen = play(occasion, Opening::AtOnce, &options(cx), cx);
    cx.shared
        .or_say(screen, |cause| msg!("menus-cannot-play", cause = cause))
        .map_or(Request::Stay, Request::Push)
}

/// Tells the player why `destination` cannot be reached, and offers any way round.
pub fn explain(
    refusal: StartRefusal,
    destination: Destination,
    cx: &mut ScreenContext<'_>,
) -> Request {
    let StartRefusal::CannotResume { battle, why } = refusal else {
        cx.shared.tell(msg!("menus-cannot-play", cause = refusal.message()));
        return Request::Stay;
    };
    let words = msg!("question-resume", cause = why);
    let question =
        Question::new(msg!("question-resume-heading"), words, msg!("question-resume-keep"));
    Request::push(question.answer(msg!("question-resume-anew"), move |cx| {
        cx.shared.playthrough.discard_suspended(&battle);
        Ok(Request::Go(destination.clone()))
    }))
}

/// Plays a mission again after a designer's edit. A replay's fight has rules of its own, so it is left.
pub(super) fn replay_edited(
    attempt: &Attempt,
    options: &StartOptions,
    cx: &mut ScreenContext<'_>,
) -> Response {
    match attempt.occasion.mission() {
        Some(_) => {
            play(attempt.occasion.clone(), Opening::AtOnce, options, cx).map(Request::Replace)
        }
        None => Ok(Request::Go(Destination::Map(None))),
    }
}
