//! The title screen, with its menu, and the choice of a save slot.

mod slots;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::mods::ModsScreen;
use super::practice::PracticeScreen;
use super::records::RecordsScreen;
use super::settings::SettingsScreen;
use super::skirmish::SkirmishScreen;
use super::{Request, Response, Screen, ScreenContext, Shared, question};
use crate::action::{Fight, Setup};
use crate::app::StartError;
use crate::app::easing::{ease_out, overshoot, pulse, span};
use crate::app::gfx::{Gfx, INK, Role, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Costume, Poster};
use crate::app::sound::Music;
use crate::app::ui::palette::CREAM;
use crate::app::ui::{Art, Menu, MenuButton, Theme, rays};
use crate::campaign::{Destination, Mission, SaveSlot};
use crate::language::Message;
use crate::platform::status::ScreenStatus;

#[derive(Clone, Copy)]
enum TitleItem {
    Play,
    QuickFight,
    Skirmish,
    Practice,
    Records,
    Mods,
    Settings,
    Quit,
    /// With its number.
    Slot(usize),
    Manage,
    Back,
}

pub struct TitleScreen {
    menu: Menu<TitleItem>,
    is_choosing_a_slot: bool,
    hero: Poster,
    /// Seconds since it opened.
    age: f32,
}

fn first_menu() -> Menu<TitleItem> {
    // A page is left by closing it.
    let can_quit = cfg!(not(target_arch = "wasm32"));
    let mut buttons = vec![
        MenuButton::new(TitleItem::Play, msg!("title-play")),
        MenuButton::new(TitleItem::QuickFight, msg!("title-quick-fight")),
        MenuButton::new(TitleItem::Practice, msg!("title-practice")),
        MenuButton::new(TitleItem::Skirmish, msg!("title-skirmish")),
        MenuButton::new(TitleItem::Records, msg!("title-records")),
        MenuButton::new(TitleItem::Mods, msg!("title-mods")),
        MenuButton::new(TitleItem::Settings, msg!("settings")),
    ];
    buttons.extend(can_quit.then(|| MenuButton::new(TitleItem::Quit, msg!("title-quit"))));
    Menu::new(buttons, vec2(440.0, if can_quit { 146.0 } else { 168.0 }), 150.0)
}

impl TitleScreen {
    /// It shows the hero of the first fight.
    pub fn load(cx: &mut ScreenContext<'_>) -> Result<Self, StartError> {
        let content = cx.shared.content();
        let first = content.campaign().first().map_or("".into(), |fight| fight.id.clone());
        let opener = Fight::new(&content, Setup::new(&content, &first, 0)?)?.scene();
        let costume = Costume::worn_by(&opener.hero.fighter.combatant);
        let puppet = cx.shared.cache.poster(cx.gfx, &content, &costume)?;
        let hero = Poster::new(&puppet, "title", Poster::ZOOM * 1.15);
        puppet.hurry(cx.gfx);
        cx.shared.theme.hurry_the_title(cx.gfx);
        Ok(Self { menu: first_menu(), is_choosing_a_slot: false, hero, age: 0.0 })
    }
}

impl Screen for TitleScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        self.age += cx.seconds;
        self.hero.update(cx.seconds);
        if self.is_choosing_a_slot {
            self.menu.relabel(slots::menu(cx.shared.playthrough.slots()));
            // The map is made while the player chooses.
            cx.shared.cache.expect_the_map(cx.gfx, cx.shared.playthrough.content())?;
        }
        let Some(item) = self.menu.update(cx.controls, true, cx.sounds, cx.seconds) else {
            return Ok(Request::Stay);
        };
        let playthrough = &mut cx.shared.playthrough;
        playthrough.sync();
        Ok(match item {
            TitleItem::Quit => question::quit(cx.shared),
            TitleItem::QuickFight => {
                let first = playthrough.content().campaign()[0].id.clone();
                Request::Go(Destination::enter(Mission::Story(first)))
            }
            TitleItem::Practice => Request::replace(PracticeScreen::load(cx)?),
            TitleItem::Skirmish => Request::replace(SkirmishScreen::new(cx.shared, None)),
            TitleItem::Records => Request::replace(RecordsScreen::new(cx.shared)),
            TitleItem::Mods => Request::replace(ModsScreen::new(cx.shared, None)),
            TitleItem::Settings => Request::push(SettingsScreen::new()),
            TitleItem::Manage => Request::push(slots::ask_which(playthrough.slots())),
            TitleItem::Slot(number) => {
                playthrough.play_slot(number);
                Request::Go(Destination::Map(None))
            }
            TitleItem::Play => {
                (self.menu, self.is_choosing_a_slot) = (slots::menu(playthrough.slots()), true);
                Request::Stay
            }
            TitleItem::Back => {
                (self.menu, self.is_choosing_a_slot) = (first_menu(), false);
                Request::Stay
            }
        })
    }

    /// Under two players' keys.
    fn notice_top(&self) -> f32 {
        103.0
    }

    fn takes_players(&self) -> bool {
        true
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let focus = msg!("sentence", words = self.menu.focused_label());
        if !self.is_choosing_a_slot {
            let game = match shared.mod_in_use.manifest() {
                Some(own) => msg!("title-summary-with-mod", name = own.title()),
                None => msg!("title-summary"),
            };
            return ScreenStatus::plain("title", Message::sentences([game, focus]).local());
        }
        let slot =
            if let TitleItem::Slot(number) = self.menu.focused() { Some(number) } else { None };
        ScreenStatus {
            slot,
            ..ScreenStatus::plain(
                "slots",
                Message::sentences([msg!("slots-summary"), focus]).local(),
            )
        }
    }

    fn music(&self) -> Music {
        Music::Title
    }

    fn is_own_art_ready(&self, theme: &Theme) -> Option<bool> {
        Some(theme.can_draw_the_title() && self.hero.is_ready())
    }

    fn takes_files(&self) -> bool {
        true
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let Shared { theme, playthrough, mod_in_use, .. } = shared;
        theme.backdrop(gfx, WHITE);
        let arrived = ease_out(span(self.age, 0.0, 0.5));
        let feet = vec2(150.0 - 220.0 * (1.0 - arrived), 326.0);
        rays(gfx, feet - vec2(0.0, 110.0), 230.0, self.age, CREAM.with_alpha(0.45));
        theme.shadow(gfx, feet, 130.0);
        self.hero.draw(gfx, feet);

        if let Some(manifest) = mod_in_use.manifest() {
            let style = theme.heading(8.0, 300.0).outlined().coloured(CREAM);
            gfx.text(&tr!("title-mod", name = manifest.title()), vec2(10.0, 14.0), &style);
        }
        let logo = vec2(440.0, 70.0 + 2.0 * pulse(self.age, 0.3));
        let scale = 0.66 * overshoot(span(self.age, 0.1, 0.45));
        theme.draw(gfx, Art::Logo, placed(logo, 0.0, scale), WHITE);
        theme.twinkles(gfx, Rect::new(338.0, 16.0, 204.0, 106.0), 4, 0.7, self.age);
        gfx.faded(span(self.age, 0.2, 0.3), |gfx| {
            self.menu.draw(gfx, theme, controls);
            if !self.is_choosing_a_slot {
                let hints: [(&[Action], &str); _] = [
                    (&[Action::Left, Action::Right], &tr!("title-hint-run")),
                    (&[Action::Jump], &tr!("title-hint-jump")),
                    (&[Action::Attack], &tr!("title-hint-attack")),
                    (&[Action::Guard], &tr!("title-hint-guard")),
                    (&[Action::Dash], &tr!("title-hint-dash")),
                ];
                gfx.wash(Rect::new(0.0, 326.0, VIEW.w, 34.0), INK.with_alpha(0.0), INK);
                if controls.is_touch() {
                    let style = theme.label(7.5, 440.0).centred().outlined().coloured(CREAM);
                    gfx.note(Role::Card, Rect::new(0.0, 340.0, VIEW.w, 12.0));
                    gfx.text(&tr!("touch-title-hint"), vec2(400.0, 346.0), &style);
                } else if controls.seats.are_two() {
                    theme.frame(gfx, Art::Panel, Rect::new(6.0, 23.0, 326.0, 78.0));
                    for (player, y) in [(0, 38.0), (1, 71.0)] {
                        let style = theme.heading(7.0, 20.0).outlined().coloured(CREAM);
                        gfx.text(&tr!("title-player", number = player + 1), vec2(22.0, y), &style);
                        for (line, y) in [(&hints[..2], y), (&hints[2..], y + 15.0)] {
                            theme.hints(gfx, controls.of(player), line, vec2(172.0, y));
                        }
                    }
                } else {
                    theme.hints(gfx, controls, &hints, vec2(400.0, 346.0));
                }
            }
        });
        let slots = playthrough.slots().iter().filter(|_| self.is_choosing_a_slot);
        for (row, trouble) in slots.filter_map(SaveSlot::trouble).enumerate() {
            theme.trouble(gfx, &trouble.local(), 340.0 - 16.0 * row as f32);
        }
    }
}
