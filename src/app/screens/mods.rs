//! The Mods screen: add, switch and remove. A desktop has no file dialog, so it lists the zips at hand.

use std::path::PathBuf;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::question::Question;
use super::{Request, Response, Screen, ScreenContext, Shared};
use crate::app::gfx::{Gfx, TextStyle, rgb};
use crate::app::input::{Action, Controls};
use crate::app::mods::{LoadedMod, ModInUse};
use crate::app::sound::Music;
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, MINT};
use crate::app::ui::{Art, List, Toolbar, is_clicked};
use crate::base::printable;
use crate::campaign::Destination;
use crate::language::Message;
use crate::platform::exchange;
use crate::platform::mods::{Manifest, library};
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;

const PANEL: Rect = Rect { x: 24.0, y: 42.0, w: 592.0, h: 290.0 };
const ROWS: Rect = Rect { x: 38.0, y: 56.0, w: 568.0, h: 240.0 };
const PITCH: f32 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ModsTool {
    Choose,
    Add,
    Remove,
    Leave,
}

fn tools() -> Toolbar<ModsTool> {
    Toolbar {
        first: Rect { x: 124.0, y: 336.0, w: 98.0, h: 22.0 },
        step: vec2(98.0, 0.0),
        tools: vec![
            (ModsTool::Choose, msg!("mods-choose"), Action::Confirm),
            (ModsTool::Add, msg!("mods-add"), Action::Skill),
            (ModsTool::Remove, msg!("mods-remove"), Action::Special),
            (ModsTool::Leave, msg!("back"), Action::Back),
        ],
    }
}

#[derive(Clone)]
enum Row {
    NoMod,
    Mod(Manifest),
    /// A zip that could be added.
    File(PathBuf),
}

pub struct ModsScreen {
    /// Never empty. They are all files, or none is.
    rows: Vec<Row>,
    list: List,
}

impl Row {
    /// Its name, and what stands beside that.
    fn words(&self) -> (String, String) {
        let shown = |text: &std::ffi::OsStr| printable(&text.to_string_lossy());
        match self {
            Self::NoMod => (tr!("mods-game"), tr!("mods-none")),
            Self::Mod(manifest) if manifest.author.is_empty() => (manifest.title(), String::new()),
            Self::Mod(manifest) => {
                (manifest.title(), tr!("mods-author", author = &manifest.author))
            }
            Self::File(path) => {
                let folder = path.parent().and_then(|folder| folder.file_name());
                (
                    shown(path.file_name().unwrap_or_default()),
                    tr!("mods-folder", folder = shown(folder.unwrap_or_default())),
                )
            }
        }
    }

    fn is_in_use(&self, shared: &Shared) -> bool {
        match (self, &shared.mod_in_use) {
            (Self::Mod(own), ModInUse::Added(used)) => own.id == used.id,
            (row, used) => matches!((row, used), (Self::NoMod, ModInUse::None)),
        }
    }
}

impl ModsScreen {
    /// It opens at the mod with this id, or else at the one in use.
    pub fn new(shared: &mut Shared, id: Option<&str>) -> Self {
        let listed = shared.or_say(library::list(&Storage::Settings), |cause| {
            msg!("mods-cannot-list", cause = cause)
        });
        let mods = listed.into_iter().flatten().map(|listing| Row::Mod(listing.manifest));
        let mut screen = Self::of([Row::NoMod].into_iter().chain(mods).collect());
        let is_wanted = |row: &Row| match (row, id) {
            (Row::Mod(own), Some(id)) => own.id == id,
            (_, id) => id.is_none() && row.is_in_use(shared),
        };
        screen.list.select(screen.rows.iter().position(is_wanted).unwrap_or(0));
        screen
    }

    fn of(rows: Vec<Row>) -> Self {
        Self { list: List::new(ROWS, PITCH, vec![false; rows.len()]), rows }
    }

    fn selected(&self) -> &Row {
        &self.rows[self.list.selected()]
    }

    fn is_picking_a_file(&self) -> bool {
        matches!(self.rows[0], Row::File(_))
    }

    fn choose(&self, shared: &mut Shared) -> Request {
        let loaded = match (self.selected(), &shared.mod_in_use) {
            (Row::File(path), _) => {
                let zip = shared
                    .or_say(exchange::read(path), |cause| msg!("mods-cannot-add", cause = cause));
                return zip.map_or(Request::Stay, |zip| add_mod(&zip, shared));
            }
            #[cfg(not(target_arch = "wasm32"))]
            (_, ModInUse::Named) => Err(msg!("trouble-mod-named")),
            (Row::NoMod, _) => Ok(None),
            (Row::Mod(manifest), _) => LoadedMod::open(&manifest.id).map(Some),
        };
        shared.notice = None;
        shared
            .or_say(loaded, |cause| msg!("mods-cannot-switch", cause = cause))
            .map_or(Request::Stay, Request::PlayMod)
    }

    fn ask_to_remove(&self, shared: &Shared) -> Request {
        let Row::Mod(manifest) = self.selected().clone() else { return Request::Stay };
        let words = msg!("mods-remove-about", name = manifest.title());
        let is_in_use = self.selected().is_in_use(shared);
        let question = Question::new(msg!("mods-remove-heading"), words, msg!("mods-remove-no"));
        Request::push(question.answer(msg!("mods-remove-yes"), move |cx| {
            let removed = library::remove(&mut Storage::Settings, &manifest.id);
            let is_gone = cx
                .shared
                .or_say(removed, |cause| msg!("mods-cannot-remove", cause = cause))
                .is_some();
            Ok(if is_gone && is_in_use { Request::PlayMod(None) } else { Request::Pop })
        }))
    }
}

/// Checks and keeps a zip that was picked or dropped, and shows it in the list.
pub fn add_mod(zip: &[u8], shared: &mut Shared) -> Request {
    let kept = LoadedMod::from_zip(zip).and_then(|loaded| loaded.keep(zip, None).map(|()| loaded));
    let Some(loaded) = shared.or_say(kept, |cause| msg!("mods-cannot-add", cause = cause)) else {
        return Request::Stay;
    };
    if Row::Mod(loaded.manifest.clone()).is_in_use(shared) {
        shared.tell(msg!("mods-updated", name = loaded.manifest.title()));
        return Request::PlayMod(Some(loaded));
    }
    shared.tell(msg!("mods-added", name = loaded.manifest.title()));
    Request::replace(ModsScreen::new(shared, Some(&loaded.manifest.id)))
}

impl Screen for ModsScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let before = self.list.selected();
        self.list.update(cx.controls, cx.seconds);
        if self.list.selected() != before {
            cx.sounds.play("menu-move");
        }
        let is_picked_again =
            self.list.selected() == before && is_clicked(cx.controls, self.list.selected_area());
        let tool = tools().picked(cx.controls, |action| cx.controls.pressed(action));
        let Some(tool) = tool.or(is_picked_again.then_some(ModsTool::Choose)) else {
            return Ok(Request::Stay);
        };
        cx.sounds.play("menu-confirm");
        Ok(match tool {
            ModsTool::Choose => self.choose(cx.shared),
            ModsTool::Remove => self.ask_to_remove(cx.shared),
            ModsTool::Leave if self.is_picking_a_file() => {
                Request::replace(Self::new(cx.shared, None))
            }
            ModsTool::Leave => Request::Go(Destination::Title),
            ModsTool::Add if exchange::pick() => Request::Stay,
            ModsTool::Add => match exchange::zips_at_hand() {
                zips if zips.is_empty() => {
                    cx.shared.tell(msg!("mods-no-zips"));
                    Request::Stay
                }
                zips => Request::replace(Self::of(zips.into_iter().map(Row::File).collect())),
            },
        })
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        let (heading, help) = match self.is_picking_a_file() {
            true => (tr!("mods-add-heading"), tr!("mods-add-help")),
            false => (tr!("mods-heading"), tr!("mods-help")),
        };
        theme.backdrop(gfx, rgb(0x8078c0));
        let style = TextStyle::heavy(17.0).outlined().tracked(8.0).gradient(WHITE, AMBER.base);
        gfx.text(&heading, vec2(PANEL.x + 8.0, 24.0), &style.fit(PANEL.w - 16.0));
        theme.frame(gfx, Art::Panel, PANEL);
        self.list.draw(gfx, |gfx, index, row| {
            let ((name, beside), is_selected) =
                (self.rows[index].words(), index == self.list.selected());
            let at = |x: f32| vec2(row.x + x, row.center().y);
            if is_selected {
                theme.frame(gfx, Art::Row, Rect { y: row.y + 1.0, h: row.h - 2.0, ..row });
            }
            gfx.text(
                &name,
                at(10.0),
                &theme.label(8.0, 280.0).coloured(if is_selected { GOLD } else { WHITE }),
            );
            gfx.text(&beside, at(300.0), &theme.label(6.6, 185.0).coloured(CREAM));
            if self.rows[index].is_in_use(shared) {
                gfx.text(
                    &tr!("mods-in-use"),
                    at(548.0),
                    &theme.heading(6.6, 56.0).right().coloured(MINT),
                );
            }
        });
        let style = theme.label(6.6, PANEL.w - 40.0).centred().coloured(DIM);
        gfx.text(&help, vec2(PANEL.center().x, PANEL.bottom() - 20.0), &style);
        tools().draw(gfx, theme, controls, |_| false);
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let (name, beside) = self.selected().words();
        let row = match beside.is_empty() {
            true => msg!("sentence", words = name),
            false => msg!("mods-summary", name = name, beside = beside),
        };
        let used = self.selected().is_in_use(shared).then(|| msg!("mods-summary-in-use"));
        ScreenStatus::plain("mods", Message::sentences([row].into_iter().chain(used)).local())
    }

    fn music(&self) -> Music {
        Music::Title
    }

    fn resume(&mut self, cx: &mut ScreenContext<'_>) {
        let id =
            if let Row::Mod(manifest) = self.selected() { Some(manifest.id.clone()) } else { None };
        *self = Self::new(cx.shared, id.as_deref());
    }

    fn takes_files(&self) -> bool {
        true
    }
}
