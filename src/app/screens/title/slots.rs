//! The save slots on the title screen: their menu, and the questions that erase or restore one.

use macroquad::prelude::vec2;

use super::TitleItem;
use crate::app::input::Action;
use crate::app::screens::question::Question;
use crate::app::screens::{Request, ScreenContext};
use crate::app::ui::{Menu, MenuButton, plural};
use crate::campaign::{Backup, Save, SaveSlot};

/// As many backups as one question has room for.
const PAGE: usize = 4;

fn progress(save: &Save) -> String {
    match save.fights_won() {
        0 if *save == Save::default() => "new game".to_owned(),
        0 => "just begun".to_owned(),
        won => format!("{} won, {}", plural(won, "fight"), plural(save.coins, "coin")),
    }
}

fn name(slot: &SaveSlot) -> String {
    format!("Slot {}: {}", slot.number, progress(slot.save()))
}

pub(super) fn menu(slots: &[SaveSlot]) -> Menu<TitleItem> {
    let button = |slot: &SaveSlot| MenuButton::new(TitleItem::Slot(slot.number), name(slot));
    Menu::new(slots.iter().map(button).collect(), vec2(440.0, 204.0), 250.0)
        .and(MenuButton::new(TitleItem::Manage, "Erase or restore"))
        .and(MenuButton::new(TitleItem::Back, "Back").or(Action::Back))
}

pub(super) fn ask_which(slots: &[SaveSlot]) -> Question {
    slots.iter().fold(Question::new("SAVES", "Which slot?", "Back"), |question, slot| {
        let number = slot.number;
        question.answer(name(slot), move |cx| Ok(Request::replace(ask_what(number, cx))))
    })
}

fn ask_what(number: usize, cx: &mut ScreenContext<'_>) -> Question {
    let has_backups = !cx.shared.playthrough.backups(number).is_empty();
    let slot = &cx.shared.playthrough.slots()[number - 1];
    let words = match (slot.is_empty(), has_backups) {
        (true, false) => "There is nothing to erase, and no earlier save to restore.",
        (true, true) => "It has held other saves, which can be restored.",
        (false, _) => {
            "Erasing it starts a new game. The save is kept as a backup, which can be restored."
        }
    };
    let mut question = Question::new("SAVES", format!("{}. {words}", name(slot)), "Back");
    if has_backups {
        question = question.answer("Restore an earlier save", move |cx| {
            Ok(Request::replace(ask_which_backup(number, 0, cx)))
        });
    }
    if slot.is_empty() {
        return question;
    }
    question.answer(format!("Erase slot {number}"), move |cx| {
        let erased = cx.shared.playthrough.erase(number);
        if cx.shared.or_tell("erase it", erased).is_some() {
            cx.shared.tell(format!("Slot {number} is erased."));
        }
        Ok(Request::Pop)
    })
}

fn ask_which_backup(number: usize, first: usize, cx: &mut ScreenContext<'_>) -> Question {
    let words =
        format!("Which save goes into slot {number}? What it holds now is kept as a backup.");
    let (mut question, backups) =
        (Question::new("RESTORE", words, "Back"), cx.shared.playthrough.backups(number));
    let has_older = backups.len() > first + PAGE;
    for backup in backups.into_iter().skip(first).take(PAGE) {
        question = question.answer(backup_name(&backup), move |cx| {
            let restored = cx.shared.playthrough.restore(number, &backup);
            if cx.shared.or_tell("restore it", restored).is_some() {
                cx.shared.tell(format!("Slot {number} is restored."));
            }
            Ok(Request::Pop)
        });
    }
    if !has_older {
        return question;
    }
    question
        .answer("Older", move |cx| Ok(Request::replace(ask_which_backup(number, first + PAGE, cx))))
}

fn backup_name(Backup { number, save, .. }: &Backup) -> String {
    let which =
        number.map_or("Before the last change".to_owned(), |number| format!("Backup {number}"));
    format!("{which}: {}", progress(save))
}
