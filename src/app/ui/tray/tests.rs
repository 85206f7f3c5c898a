//! The tray under real widgets, on a phone of 390 by 844 pixels.

use macroquad::prelude::WHITE;

use super::*;
use crate::app::gfx::Role;
use crate::app::input::Controls;
use crate::app::sound::Sounds;
use crate::app::ui::{Art, Form, FormField, List, Menu, MenuButton, Theme, Value};

const PHONE: Vec2 = vec2(390.0, 844.0);
const PANEL: Rect = Rect { x: 300.0, y: 100.0, w: 200.0, h: 200.0 };
const ROWS: Rect = Rect { x: 20.0, y: 100.0, w: 200.0, h: 100.0 };
const SENTENCE: &str = "Guard just as a blow lands to Flash Guard, and then strike back at once.";

fn tray_in(window: Vec2, draw: impl FnOnce(&mut Gfx, &Theme)) -> Tray {
    let content = Content::shipped();
    let mut gfx =
        Gfx::as_if_in_window(window, content.art(crate::app::LETTERING).unwrap()).unwrap();
    let (theme, mut tray) = (Theme::load(&mut gfx, &content).unwrap(), Tray::default());
    gfx.transcribed(|gfx| draw(gfx, &theme));
    tray.arrange(&gfx, 1.0, None, false);
    tray
}

fn place(tray: &Tray, name: &str) -> Vec2 {
    tray.places().find(|(own, _)| own == name).unwrap_or_else(|| panic!("no {name}")).1
}

/// What the screen sees on each frame, while a finger goes along `path` and then lifts.
fn stroke(tray: &mut Tray, path: &[Vec2]) -> Vec<Pointer> {
    let frames = path.iter().chain(path.last()).enumerate().map(|(nth, &position)| {
        let (clicked, is_down) = (nth == 0, nth < path.len());
        Pointer { position, moved: is_down, clicked, is_down, ..Pointer::default() }
    });
    frames.map(|pointer| tray.update(pointer, 0.1).unwrap()).collect()
}

fn tap(tray: &mut Tray, name: &str) -> Pointer {
    let at = place(tray, name);
    let [down, up] = stroke(tray, &[at])[..] else { panic!() };
    assert!(!down.clicked && up.clicked);
    up
}

fn fields() -> [FormField<u8>; 3] {
    [
        FormField::new(0, "Damage taken", Value::Slider(75, 25)),
        FormField::new(1, "Guard stays up", Value::Choice("Off".to_owned())),
        FormField::new(2, "Restore", Value::None),
    ]
}

fn draw_list(list: &List, gfx: &mut Gfx, theme: &Theme) {
    list.draw(gfx, |gfx, index, row| {
        gfx.text(&format!("Row {index}"), row.center(), &theme.label(6.0, 90.0));
    });
}

fn draw_card(gfx: &mut Gfx, theme: &Theme) {
    theme.frame(gfx, Art::Panel, PANEL);
    gfx.text("120", vec2(490.0, 250.0), &theme.label(6.0, 50.0).right());
    gfx.text("Attack", vec2(310.0, 250.5), &theme.label(6.0, 50.0));
    theme.paragraph(gfx, SENTENCE, vec2(310.0, 120.0), &theme.label(6.0, 80.0).coloured(WHITE));
    gfx.text("In no panel", vec2(10.0, 10.0), &theme.label(6.0, 50.0));
}

#[test]
fn a_crowded_screen_has_large_letters_and_targets_in_panes_that_are_apart() {
    for window in [PHONE, vec2(390.0, 664.0), vec2(768.0, 1024.0)] {
        let tray = tray_in(window, |gfx, theme| {
            for nth in 0..10 {
                let area = Rect::new(70.0 * (nth % 8) as f32, 320.0 * (nth / 8) as f32, 70.0, 24.0);
                theme.button(gfx, "Talismans", area, false);
            }
            Form::new(Rect::new(0.0, 40.0, 300.0, 14.0)).draw(&fields(), gfx, theme);
            draw_list(&List::new(ROWS, 20.0, vec![false; 40]), gfx, theme);
            draw_card(gfx, theme);
        });
        let (pixels, mut foot) = (tray.point * window.x / VIEW.w, 0.0);
        for Pane { area, column, .. } in &tray.panes {
            assert!(area.y >= foot && area.h >= TARGET, "{area:?} in {window}");
            foot = area.bottom();
            assert!(column.lines.iter().all(|line| line.style.size * pixels >= 14.0));
            assert!(
                column.targets.iter().all(|own| own.area.size().min_element() * pixels >= 44.0)
            );
        }
        assert!(foot * tray.point <= tray.area.h);
    }
}

#[test]
fn wrapped_lines_are_one_paragraph_again_and_a_value_follows_its_name() {
    tray_in(PHONE, |gfx, theme| {
        draw_card(gfx, theme);
        let [card] = gfx.transcript() else { panic!() };
        let texts = |passage: Vec<reading::Run>| passage.into_iter().map(|run| run.text).collect();
        let read: Vec<Vec<String>> = reading::passages(card).into_iter().map(texts).collect();
        assert_eq!(card.role, Role::Card);
        assert_eq!(read, [&[SENTENCE][..], &["Attack", "120"]]);
    });
}

#[test]
fn a_tap_chooses_from_a_menu_as_the_finger_lifts() {
    let buttons = ["Resume", "Retry"].map(|label| MenuButton::new(label, label));
    let (mut menu, mut controls) =
        (Menu::new(buttons.into(), PANEL.point(), 90.0), Controls::default());
    let mut tray = tray_in(PHONE, |gfx, theme| menu.draw(gfx, theme, &controls));
    let (tapped, mut sounds) = (tap(&mut tray, "Retry"), Sounds::open(&Content::shipped()));
    let chosen = controls.pointing(Some(tapped), |own| menu.update(own, true, &mut sounds, 0.1));
    assert_eq!(chosen, Some("Retry"));
}

#[test]
fn a_drag_scrolls_with_no_click_and_a_tap_then_selects_a_row_that_the_picture_had_hidden() {
    let mut list = List::new(ROWS, 20.0, vec![false; 40]);
    let mut tray = tray_in(PHONE, |gfx, theme| draw_list(&list, gfx, theme));
    assert!(tray.places().all(|(name, _)| name != "Row 15"));
    let path = ["Row 9", "Row 5", "Row 1"].map(|name| place(&tray, name));
    assert!(stroke(&mut tray, &path).iter().all(|pointer| !pointer.clicked && !pointer.is_down));
    let tapped = tap(&mut tray, "Row 15");
    Controls::default().pointing(Some(tapped), |controls| list.update(controls, 0.1));
    assert_eq!(list.selected(), 15);
    assert!(list.selected_area().contains(tapped.position));
}

#[test]
fn a_name_changes_nothing_an_arrow_takes_a_step_and_a_slider_follows_the_finger() {
    let (mut form, mut sounds) = (Form::new(ROWS), Sounds::open(&Content::shipped()));
    let mut tray = tray_in(PHONE, |gfx, theme| form.draw(&fields(), gfx, theme));
    let mut works = |pointer| {
        Controls::default().pointing(Some(pointer), |own| form.update(&fields(), own, &mut sounds))
    };
    assert_eq!(works(tap(&mut tray, "Guard stays up")), None);
    assert_eq!(works(tap(&mut tray, "Guard stays up: previous")), Some((1, -1)));
    assert_eq!(works(tap(&mut tray, "Restore")), Some((2, 1)));
    let bar = place(&tray, "Damage taken: 75%");
    let seen = stroke(&mut tray, &[bar, bar - vec2(30.0, 0.0), bar - vec2(300.0, 80.0)]);
    assert_eq!(seen.into_iter().filter_map(works).last(), Some((0, -3)));
}

#[test]
fn a_lying_window_has_no_tray_and_the_picture_keeps_its_own_taps() {
    let press = |position| Pointer { position, clicked: true, is_down: true, ..Pointer::default() };
    let mut lying = tray_in(vec2(1024.0, 768.0), draw_card);
    assert_eq!(lying.update(press(vec2(320.0, 400.0)), 0.1), None);
    assert_eq!(tray_in(PHONE, draw_card).update(press(VIEW.center()), 0.1), None);
}
