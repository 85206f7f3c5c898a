//! The calibration screen: it measures a player's delay by sight and by sound, and lets her adjust it.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::taps::{self, BEAT, COUNTED, LEAD_IN};
use super::{CLOSE, HELP, SHEET, draw_help, keep, settings_of};
use crate::app::gfx::{Gfx, INK, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::app::screens::{Request, Response, Screen, ScreenContext, Shared};
use crate::app::settings::{Dial, Settings};
use crate::app::sound::{Music, Sounds};
use crate::app::ui::palette::{CREAM, CYAN, GOLD, PANEL};
use crate::app::ui::{Art, Form, FormField, Theme, Value, is_clicked};
use crate::language::Message;
use crate::platform::status::ScreenStatus;

/// The seconds before the first beat.
const PAUSE: f32 = 1.5;
/// It has a sharp start, and every screen has it ready.
const CLICK: &str = "block";
/// In the view, from one spark to the next.
const SPACING: f32 = 130.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Sight,
    Sound,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TimingRow {
    Measure(Sense),
    Adjust(Sense),
    Clear,
}

/// A measurement under way.
struct Measurement {
    sense: Sense,
    /// In seconds since the first beat, as are the taps.
    time: f32,
    taps: Vec<f32>,
    last_tap: f32,
    beats_sounded: u32,
    was_touched: bool,
}

pub(super) struct TimingScreen {
    is_partners: bool,
    form: Form,
    measurement: Option<Measurement>,
    /// In place of the row's help, until the focus moves.
    verdict: Option<Message>,
}

/// The words for a delay that may not have been measured.
pub(super) fn in_words(delay: Option<u32>) -> String {
    delay.map_or(tr!("timing-not-set"), |delay| tr!("timing-delay", delay = delay))
}

impl Sense {
    fn delay(self, settings: &mut Settings) -> (&mut Option<u32>, Dial) {
        match self {
            Self::Sight => (&mut settings.sight_delay, Dial::SIGHT_DELAY),
            Self::Sound => (&mut settings.sound_delay, Dial::SOUND_DELAY),
        }
    }

    fn instruction(self) -> String {
        match self {
            Self::Sight => tr!("timing-watch"),
            Self::Sound => tr!("timing-listen"),
        }
    }
}

impl TimingRow {
    fn help(self) -> String {
        match self {
            Self::Measure(Sense::Sight) => tr!("timing-measure-sight-help"),
            Self::Measure(Sense::Sound) => tr!("timing-measure-sound-help"),
            Self::Adjust(Sense::Sight) => tr!("timing-sight-help"),
            Self::Adjust(Sense::Sound) => tr!("timing-sound-help"),
            Self::Clear => tr!("timing-clear-help"),
        }
    }
}

impl Measurement {
    fn new(sense: Sense) -> Self {
        Self {
            sense,
            time: -PAUSE,
            taps: Vec::new(),
            last_tap: 0.0,
            beats_sounded: 0,
            was_touched: true,
        }
    }

    fn advance(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) {
        self.time += seconds;
        // A finger counts as it lands, as it does on a button in a fight.
        let pointer = controls.pointer();
        let lands = (pointer.is_down || pointer.clicked) && !self.was_touched;
        self.was_touched = pointer.is_down;
        if lands || controls.newest().is_some() {
            self.last_tap = self.time;
            self.taps.extend(taps::counts(self.time).then_some(self.time));
        }
        let is_due = self.time >= self.beats_sounded as f32 * BEAT;
        if self.sense == Sense::Sound && is_due && self.beats_sounded < LEAD_IN + COUNTED {
            self.beats_sounded += 1;
            sounds.play(CLICK);
        }
    }

    /// Puts what was found in the settings, and says what it was.
    fn conclude(&self, settings: &mut Settings) -> Message {
        let Some(found) = taps::delay(&self.taps) else { return msg!("timing-unsteady") };
        let (delay, dial) = self.sense.delay(settings);
        *delay = Some(found.min(dial.most()));
        match self.sense {
            _ if found > dial.most() => msg!("timing-too-long", delay = found, most = dial.most()),
            Sense::Sight => msg!("timing-found-sight", delay = found),
            Sense::Sound => msg!("timing-found-sound", delay = found),
        }
    }

    /// Nothing here moves to a beat that is meant to be heard, and no tap makes a sound.
    fn draw(&self, gfx: &mut Gfx, theme: &Theme) {
        let (middle, words) = (SHEET.center(), Rect { y: SHEET.y + 24.0, h: 60.0, ..HELP });
        let style = theme.label(9.0, words.w).centred().coloured(CREAM);
        theme.fitted(gfx, &self.sense.instruction(), words, &style);
        gfx.ring(middle, 22.0, 3.0, CYAN.base);
        for beat in (0..LEAD_IN + COUNTED).filter(|_| self.sense == Sense::Sight) {
            let ahead = (beat as f32 - self.time / BEAT) * SPACING;
            let alpha = ((HELP.w / 2.0 - 12.0 - ahead.abs()) / 30.0).min(1.0);
            if alpha > 0.0 {
                let at = middle + vec2(ahead, 0.0);
                gfx.faded(alpha, |gfx| {
                    gfx.disc(at, 11.0, GOLD);
                    theme.draw(gfx, Art::Twinkle, placed(at, 0.0, 1.0), WHITE);
                });
            }
        }
        for tap in 0..COUNTED as usize {
            let at = middle + vec2(18.0 * (tap as f32 - (COUNTED - 1) as f32 / 2.0), 76.0);
            theme.icon(gfx, if tap < self.taps.len() { Art::Pip } else { Art::PipEmpty }, at);
        }
    }
}

impl TimingScreen {
    pub fn new(is_partners: bool) -> Self {
        let form = Form::new(Rect::new(SHEET.x + 16.0, SHEET.y + 34.0, SHEET.w - 32.0, 40.0));
        Self { is_partners, form, measurement: None, verdict: None }
    }

    /// Both players hear the same speakers, so only the first measures those.
    fn fields(&self, settings: &Settings) -> Vec<FormField<TimingRow>> {
        let button = |row, label: String| FormField::new(row, label, Value::None);
        let dial = |sense, label: String, delay| {
            FormField::new(TimingRow::Adjust(sense), label, Value::Choice(in_words(delay)))
        };
        let mut fields = vec![
            button(TimingRow::Measure(Sense::Sight), tr!("timing-measure-sight")),
            dial(Sense::Sight, tr!("timing-sight"), settings.sight_delay),
        ];
        if !self.is_partners {
            fields.push(button(TimingRow::Measure(Sense::Sound), tr!("timing-measure-sound")));
            fields.push(dial(Sense::Sound, tr!("timing-sound"), settings.sound_delay));
        }
        fields.push(button(TimingRow::Clear, tr!("timing-clear")));
        fields
    }

    fn choose(&mut self, settings: &mut Settings, controls: &Controls, sounds: &mut Sounds) {
        let fields = self.fields(settings);
        let focus = self.form.focused(&fields).key;
        let chosen = self.form.update(&fields, controls, sounds);
        self.verdict.take_if(|_| chosen.is_some() || self.form.focused(&fields).key != focus);
        match chosen {
            Some((TimingRow::Measure(Sense::Sound), _))
                if settings.effects_volume == 0 || !sounds.has_a_device() =>
            {
                self.verdict = Some(msg!("timing-no-sound"));
            }
            Some((TimingRow::Measure(sense), _)) => {
                self.measurement = Some(Measurement::new(sense))
            }
            Some((TimingRow::Adjust(sense), step)) => {
                let (delay, dial) = sense.delay(settings);
                dial.turn(delay.get_or_insert(0), step);
            }
            Some((TimingRow::Clear, _)) => {
                (settings.sight_delay, settings.sound_delay) = (None, None)
            }
            None => {}
        }
    }
}

impl Screen for TimingScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let (controls, mut edited) =
            (&*cx.controls, settings_of(cx.shared, self.is_partners).clone());
        // Guard may share its button with Back, and is what a player will tap.
        let is_a_tap = self.measurement.is_some() && controls.pressed(Action::Guard);
        let leaves = (controls.pressed(Action::Back) && !is_a_tap)
            || controls.pressed(Action::Pause)
            || is_clicked(controls, CLOSE);
        if leaves {
            cx.sounds.play("menu-back");
            return Ok(self.measurement.take().map_or(Request::Pop, |_| Request::Stay));
        }
        self.measurement.take_if(|_| controls.interrupted());
        match &mut self.measurement {
            Some(measurement) => measurement.advance(controls, cx.sounds, cx.seconds),
            None => self.choose(&mut edited, controls, cx.sounds),
        }
        // A player who taps on for a beat or two must not start it again.
        let is_over =
            |own: &mut Measurement| taps::is_over(own.time) && own.time > own.last_tap + 1.5 * BEAT;
        if let Some(measurement) = self.measurement.take_if(is_over) {
            self.verdict = Some(measurement.conclude(&mut edited));
            cx.sounds.play("menu-confirm");
        }
        keep(edited, self.is_partners, cx);
        Ok(Request::Stay)
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        gfx.wash(VIEW, PANEL, INK);
        let heading =
            if self.is_partners { tr!("timing-heading-partner") } else { tr!("timing-heading") };
        theme.dialog(gfx, &heading, SHEET);
        theme.shortcut(gfx, controls, (&tr!("back"), Action::Back), CLOSE);
        if let Some(measurement) = &self.measurement {
            if taps::is_over(measurement.time) {
                return draw_help(gfx, theme, &tr!("timing-stop"), true);
            }
            return measurement.draw(gfx, theme);
        }
        let fields = self.fields(settings_of(shared, self.is_partners));
        self.form.draw(&fields, gfx, theme);
        let help = self.form.focused(&fields).key.help();
        let words = self.verdict.as_ref().map_or(help, Message::local);
        draw_help(gfx, theme, &words, self.verdict.is_some());
    }

    fn status(&self, shared: &Shared) -> ScreenStatus {
        let summary = match (&self.measurement, &self.verdict) {
            (Some(measurement), _) if taps::is_over(measurement.time) => tr!("timing-stop"),
            (Some(measurement), _) => measurement.sense.instruction(),
            (None, Some(verdict)) => verdict.local(),
            (None, None) => self.form.summary(&self.fields(settings_of(shared, self.is_partners))),
        };
        ScreenStatus::plain("timing", summary)
    }

    /// Another beat would lead the taps astray.
    fn music(&self) -> Music {
        Music::Silence
    }
}
