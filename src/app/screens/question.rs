//! A question over another screen, asked before anything is thrown away.
//!
//! Invariant: the answer that changes nothing has the focus at first, and Back gives it too.

use macroquad::prelude::{Rect, vec2};

use super::{Cover, Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::CREAM;
use crate::app::ui::{Menu, MenuButton};
use crate::campaign::{Attempt, Destination, SaveSlot};
use crate::language::Message;
use crate::platform::status::ScreenStatus;

const TOP: f32 = 76.0;
const WORDS: Rect = Rect { x: 166.0, y: TOP + 18.0, w: 308.0, h: 52.0 };
/// In seconds. The second half of a double click must not answer what the first half asked.
const IGNORE_CLICKS_FOR: f32 = 0.3;

type AnswerHandler = Box<dyn Fn(&mut ScreenContext<'_>) -> Response>;

pub struct Question {
    heading: Message,
    words: Message,
    /// Its choices are indices into `answers`. The first button, which declines, has none.
    menu: Menu<Option<usize>>,
    answers: Vec<AnswerHandler>,
    age: f32,
}

impl Question {
    /// `decline` is on the button that only closes it.
    pub fn new(
        heading: impl Into<Message>,
        words: impl Into<Message>,
        decline: impl Into<Message>,
    ) -> Self {
        let first = MenuButton::new(None, decline).or(Action::Back);
        let menu = Menu::new(vec![first], vec2(320.0, WORDS.bottom() + 16.0), 270.0);
        Self { heading: heading.into(), words: words.into(), menu, answers: Vec::new(), age: 0.0 }
    }

    /// What `then` returns is the question's own request, so it is `Pop` to go back.
    pub fn answer(
        mut self,
        label: impl Into<Message>,
        then: impl Fn(&mut ScreenContext<'_>) -> Response + 'static,
    ) -> Self {
        self.menu = self.menu.and(MenuButton::new(Some(self.answers.len()), label));
        self.answers.push(Box::new(then));
        self
    }
}

/// Goes from `attempt` to `destination`, but asks first if that would end a Boss Rush under way.
pub(super) fn leave(attempt: &Attempt, destination: Destination) -> Request {
    let wins = attempt.rush_wins_at_stake();
    if wins == 0 {
        return Request::Go(destination);
    }
    let words = msg!("question-rush", count = wins);
    let label = if matches!(destination, Destination::Play(..)) {
        msg!("question-rush-start-over")
    } else {
        msg!("question-rush-leave")
    };
    let question = Question::new(msg!("question-rush-heading"), words, msg!("question-rush-stay"));
    Request::push(question.answer(label, move |_| Ok(Request::Go(destination.clone()))))
}

/// Starts `attempt` again. Past a checkpoint it asks where from, since one slip would lose the way so far.
pub(super) fn retry(attempt: &Attempt) -> Request {
    let Some(checkpoint) = attempt.retry_from_checkpoint() else {
        return leave(attempt, attempt.retry());
    };
    let (start, stay) = (attempt.retry(), msg!("question-retry-stay"));
    Request::push(
        Question::new(msg!("question-retry-heading"), msg!("question-retry"), stay)
            .answer(msg!("question-retry-checkpoint"), move |_| Ok(Request::Go(checkpoint.clone())))
            .answer(msg!("question-retry-start"), move |_| Ok(Request::Go(start.clone()))),
    )
}

/// Quits, but asks first if there is progress that could not be saved.
pub fn quit(shared: &Shared) -> Request {
    if !shared.playthrough.has_unsaved_progress() {
        return Request::Quit;
    }
    let unsaved = shared.playthrough.slots().iter().find(|slot| slot.has_unsaved_changes());
    let trouble = unsaved.and_then(SaveSlot::trouble).unwrap_or(msg!("question-unsaved-replay"));
    let words = Message::sentences([trouble, msg!("question-unsaved")]);
    let question =
        Question::new(msg!("question-unsaved-heading"), words, msg!("question-unsaved-stay"));
    Request::push(question.answer(msg!("question-unsaved-quit"), |_| Ok(Request::Quit)))
}

impl Screen for Question {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        // A notice from before would lie over its words.
        cx.shared.notice.take_if(|_| self.age == 0.0);
        self.age += cx.seconds;
        if self.age < IGNORE_CLICKS_FOR && cx.controls.pointer().clicked {
            return Ok(Request::Stay);
        }
        match self.menu.update(cx.controls, true, cx.sounds, cx.seconds) {
            None => Ok(Request::Stay),
            Some(None) => Ok(Request::Pop),
            Some(Some(index)) => self.answers[index](cx),
        }
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        let height = WORDS.h + 58.0 + 25.0 * self.answers.len() as f32;
        theme.dialog(gfx, &self.heading.local(), Rect::new(150.0, TOP, 340.0, height));
        theme.fitted(
            gfx,
            &self.words.local(),
            WORDS,
            &theme.label(7.5, WORDS.w).centred().coloured(CREAM),
        );
        self.menu.draw(gfx, theme, controls);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let focus = msg!("sentence", words = self.menu.focused_label());
        ScreenStatus::plain("question", Message::sentences([&self.words, &focus]).local())
    }

    fn cover(&self) -> Cover {
        Cover::Overlay
    }
}
