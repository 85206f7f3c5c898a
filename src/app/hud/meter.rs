//! The Flash Guard timing meter: a needle for the blow that is coming, and a mark for the last press.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::action::{Button, FightEvent, Happening, Input, Scene};
use crate::app::gfx::{Gfx, INK};
use crate::app::ui::palette::{CREAM, CYAN, DIM, GOLD, RED, TROUGH};
use crate::app::ui::{Art, Theme};
use crate::base::Ticks;
use crate::combat::Side;
use crate::content::Threat;

/// The frames before and after a blow that the meter spans.
const BEFORE: i32 = 40;
const AFTER: i32 = 15;
const SIZE: Vec2 = vec2(176.0, 44.0);

/// How the last press stood to its blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct MeterReading {
    /// The frames by which it came first; negative if it came after.
    lead: i32,
    has_flashed: bool,
}

#[derive(Default)]
pub struct Meter {
    /// The frames in the window.
    window: i32,
    was_held: bool,
    was_frozen: bool,
    /// A window does not age in hit-stop, but lateness does.
    since_press: Option<i32>,
    since_hit: Option<i32>,
    reading: Option<MeterReading>,
    /// The frames until the next blow that can be guarded.
    coming: Option<i32>,
    /// Of the blow that was last warned of.
    threat: Option<Threat>,
}

impl Meter {
    /// For an exercise in which a press opens this `window`, and whose first blow may be known.
    pub fn new(window: Ticks, threat: Option<Threat>) -> Self {
        Self { window: window as i32, threat, ..Self::default() }
    }

    /// Sets the needle by the scene that is shown.
    pub fn watch(&mut self, scene: &Scene) {
        let guardable = scene.dangers().filter(|(_, danger)| danger.threat != Threat::Unblockable);
        self.coming = guardable
            .filter_map(|(_, danger)| danger.arrival(scene.hero.fighter.hurt_area, &scene.terrain))
            .min()
            .map(|ticks| ticks as i32);
    }

    /// Takes in one settled step, for which `input` was held.
    pub fn tick(&mut self, input: Input, scene: &Scene, events: &[FightEvent]) {
        for event in events {
            if let Happening::Warned(threat) = event.what {
                self.threat = Some(threat);
            }
        }
        let has_flashed = events.iter().find_map(|event| match event.what {
            Happening::FlashGuarded => Some(true),
            Happening::Blocked
            | Happening::Reached(Side::Party, _, Threat::Blockable | Threat::Reflectable) => {
                Some(false)
            }
            _ => None,
        });
        self.time(input.holds(Button::Guard), has_flashed);
        self.was_frozen = scene.hit_stop > 0;
    }

    /// `met` says whether a blow that arrived on this step was Flash Guarded.
    fn time(&mut self, is_held: bool, met: Option<bool>) {
        self.since_press = self
            .since_press
            .map(|ticks| ticks + i32::from(!self.was_frozen))
            .filter(|&ticks| ticks <= BEFORE);
        self.since_hit = self.since_hit.map(|ticks| ticks + 1).filter(|&ticks| ticks <= AFTER);
        if !std::mem::replace(&mut self.was_held, is_held) && is_held {
            match self.since_hit.take() {
                Some(late) => self.reading = Some(MeterReading { lead: -late, has_flashed: false }),
                None => self.since_press = Some(0),
            }
        }
        if let Some(has_flashed) = met {
            self.reading = self.since_press.take().map(|lead| MeterReading { lead, has_flashed });
            self.since_hit = self.reading.is_none().then_some(0);
        }
    }

    pub fn words(&self) -> String {
        match self.reading {
            None if self.threat == Some(Threat::Unblockable) && self.coming.is_none() => {
                tr!("meter-unblockable")
            }
            None => tr!("meter-prompt"),
            Some(MeterReading { lead: 0, has_flashed: true }) => {
                tr!("meter-last-frame")
            }
            Some(MeterReading { lead, has_flashed: true }) => {
                tr!("meter-to-spare", count = lead)
            }
            Some(MeterReading { lead: lead @ ..0, .. }) => tr!("meter-late", count = -lead),
            Some(MeterReading { lead, .. }) if lead >= self.window => {
                tr!("meter-early", count = lead + 1 - self.window)
            }
            Some(_) => tr!("meter-not-ready"),
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, corner: Vec2) {
        theme.frame(gfx, Art::Panel, Rect::new(corner.x, corner.y, SIZE.x, SIZE.y));
        let bar = Rect::new(corner.x + 13.0, corner.y + 13.0, SIZE.x - 26.0, 8.0);
        let x = |lead: i32| bar.x + bar.w * (BEFORE - lead) as f32 / (BEFORE + AFTER) as f32;
        gfx.wash(bar, INK, TROUGH);
        let window = Rect { x: x(self.window - 1), w: x(0) - x(self.window - 1), ..bar };
        gfx.wash(window, CYAN.light, CYAN.shade);
        if let Some(lead) = self.coming.filter(|&lead| lead <= BEFORE) {
            let needle = [vec2(x(lead), bar.y - 3.0), vec2(x(lead), bar.bottom() + 3.0)];
            gfx.polyline(&needle, 3.6, INK);
            gfx.polyline(&needle, 1.8, WHITE);
        }
        if let Some(MeterReading { lead, has_flashed }) = self.reading {
            let tip = vec2(x(lead), bar.center().y);
            let mark = [tip, tip + vec2(4.0, -8.0), tip + vec2(-4.0, -8.0)];
            gfx.outline(&mark, 2.0, INK);
            gfx.polygon(&mark, if has_flashed { GOLD } else { RED.light });
        }
        let colour =
            self.reading.map_or(DIM, |reading| if reading.has_flashed { CYAN.base } else { CREAM });
        let style = theme.label(6.2, bar.w).centred().coloured(colour);
        gfx.text(&self.words(), vec2(bar.center().x, corner.y + 31.0), &style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::Fight;
    use crate::campaign::{Attack, Exercise};
    use crate::content::Content;

    /// Guard is held from step `press`, and a blow arrives on step 50.
    fn words(press: i32, has_flashed: bool) -> String {
        let mut meter = Meter { window: 10, ..Meter::default() };
        (0..70).for_each(|step| meter.time(step >= press, (step == 50).then_some(has_flashed)));
        meter.words()
    }

    #[test]
    fn it_says_to_guard_only_what_can_be_guarded() {
        let content = Content::flat();
        let (guard, avoid) =
            ("Guard as the needle crosses the band", "Unblockable: get out of its way");
        for (skill, words) in [("haymaker", guard), ("quake-stomp", avoid), ("anvil-fist", avoid)] {
            let attack = Attack { foe: "tannur".into(), skill: skill.into() };
            let setup = Exercise::new(content.campaign()[0]).demonstration(&attack, &content);
            let (mut fight, mut meter) =
                (Fight::new(&content, setup.unwrap()).unwrap(), Meter::default());
            for _ in 0..120 {
                fight.step(Input::NONE);
                meter.tick(Input::NONE, &fight.scene(), fight.events());
                assert_eq!(meter.words(), words, "{skill} at {}", fight.ticks());
            }
        }
        assert_eq!(Meter::new(10, Some(Threat::Unblockable)).words(), avoid);
    }

    #[test]
    fn a_press_is_measured_to_the_nearer_edge_of_the_window() {
        assert_eq!([words(53, false), words(40, false)], ["3 frames late", "1 frame early"]);
        assert_eq!(words(41, true), "Flash Guard, 9 frames to spare");
    }
}
