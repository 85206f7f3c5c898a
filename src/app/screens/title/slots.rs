//! The save slots on the title screen: their menu, and the questions that erase or restore one.

use macroquad::prelude::vec2;

use super::TitleItem;
use crate::app::input::Action;
use crate::app::screens::question::Question;
use crate::app::screens::{Request, ScreenContext};
use crate::app::ui::{Menu, MenuButton};
use crate::campaign::{Backup, Save, SaveSlot};
use crate::language::Message;

/// As many backups as one question has room for.
const PAGE: usize = 4;

fn progress(save: &Save) -> Message {
    match save.fights_won() {
        0 if *save == Save::default() => msg!("slots-new-game"),
        0 => msg!("slots-just-begun"),
        won => Message::list([
            msg!("slots-fights-won", count = won),
            msg!("slots-coins", count = save.coins),
        ]),
    }
}

fn name(slot: &SaveSlot) -> Message {
    msg!("slots-slot", slot = slot.number, progress = progress(slot.save()))
}

pub(super) fn menu(slots: &[SaveSlot]) -> Menu<TitleItem> {
    let button = |slot: &SaveSlot| MenuButton::new(TitleItem::Slot(slot.number), name(slot));
    Menu::new(slots.iter().map(button).collect(), vec2(440.0, 204.0), 250.0)
        .and(MenuButton::new(TitleItem::Manage, msg!("slots-manage")))
        .and(MenuButton::new(TitleItem::Back, msg!("back")).or(Action::Back))
}

pub(super) fn ask_which(slots: &[SaveSlot]) -> Question {
    let question = Question::new(msg!("slots-heading"), msg!("slots-which"), msg!("back"));
    slots.iter().fold(question, |question, slot| {
        let number = slot.number;
        question.answer(name(slot), move |cx| Ok(Request::replace(ask_what(number, cx))))
    })
}

fn ask_what(number: usize, cx: &mut ScreenContext<'_>) -> Question {
    let has_backups = !cx.shared.playthrough.backups(number).is_empty();
    let slot = &cx.shared.playthrough.slots()[number - 1];
    let words = match (slot.is_empty(), has_backups) {
        (true, false) => msg!("slots-nothing"),
        (true, true) => msg!("slots-has-backups"),
        (false, _) => {
            msg!("slots-erase-about")
        }
    };
    let words = Message::sentences([msg!("sentence", words = name(slot)), words]);
    let mut question = Question::new(msg!("slots-heading"), words, msg!("back"));
    if has_backups {
        question = question.answer(msg!("slots-restore"), move |cx| {
            Ok(Request::replace(ask_which_backup(number, 0, cx)))
        });
    }
    if slot.is_empty() {
        return question;
    }
    question.answer(msg!("slots-erase", slot = number), move |cx| {
        let erased = cx.shared.playthrough.erase(number);
        if cx.shared.or_say(erased, |cause| msg!("slots-cannot-erase", cause = cause)).is_some() {
            cx.shared.tell(msg!("slots-erased", slot = number));
        }
        Ok(Request::Pop)
    })
}

fn ask_which_backup(number: usize, first: usize, cx: &mut ScreenContext<'_>) -> Question {
    let words = msg!("slots-which-backup", slot = number);
    let (mut question, backups) = (
        Question::new(msg!("slots-restore-heading"), words, msg!("back")),
        cx.shared.playthrough.backups(number),
    );
    let has_older = backups.len() > first + PAGE;
    for backup in backups.into_iter().skip(first).take(PAGE) {
        question = question.answer(backup_name(&backup), move |cx| {
            let restored = cx.shared.playthrough.restore(number, &backup);
            if cx
                .shared
                .or_say(restored, |cause| msg!("slots-cannot-restore", cause = cause))
                .is_some()
            {
                cx.shared.tell(msg!("slots-restored", slot = number));
            }
            Ok(Request::Pop)
        });
    }
    if !has_older {
        return question;
    }
    question.answer(msg!("slots-older"), move |cx| {
        Ok(Request::replace(ask_which_backup(number, first + PAGE, cx)))
    })
}

fn backup_name(Backup { number, save, .. }: &Backup) -> Message {
    match *number {
        Some(number) => msg!("slots-backup", number = number, progress = progress(save)),
        None => msg!("slots-previous", progress = progress(save)),
    }
}
