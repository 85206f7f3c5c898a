//! The viewer's layout: the list of what can be shown, the stand, and the bar of a move's ticks.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::Viewer;
use super::catalogue::{Exhibit, span};
use super::preview::{self, AREA, threat_colour};
use crate::app::gfx::{Gfx, INK, VIEW, View};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{AMBER, BLUE, CREAM, DIM, GOLD, PANEL, RED, RULE, VIOLET};
use crate::app::ui::{Art, Theme};
use crate::base::Ticks;
use crate::content::Threat;

const SIDE: Rect = Rect { x: 6.0, y: 6.0, w: 148.0, h: 330.0 };
pub const LIST: Rect = Rect { x: 16.0, y: 62.0, w: 132.0, h: 266.0 };
pub const PITCH: f32 = 14.0;
const BAR: Rect = Rect { x: 160.0, y: 272.0, w: 474.0, h: 64.0 };
/// The phases lie along its top, and the cues under them.
pub const TRACK: Rect = Rect { x: 176.0, y: 304.0, w: 442.0, h: 22.0 };
const BAND: f32 = 12.0;
const CUE_LANES: usize = 3;

pub const PREVIOUS: (Action, Rect) = (Action::Tag, Rect { x: 14.0, y: 36.0, w: 64.0, h: 20.0 });
pub const NEXT: (Action, Rect) = (Action::Inspect, Rect { x: 78.0, y: 36.0, w: 70.0, h: 20.0 });
pub const PLAY: (Action, Rect) = (Action::Confirm, Rect { x: 374.0, y: 280.0, w: 92.0, h: 20.0 });
pub const PIVOTS: (Action, Rect) = (Action::Attack, Rect { x: 466.0, y: 280.0, w: 78.0, h: 20.0 });
pub const BOXES: (Action, Rect) = (Action::Guard, Rect { x: 544.0, y: 280.0, w: 78.0, h: 20.0 });

impl Viewer {
    pub(super) fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.backdrop(gfx, WHITE);
        gfx.wash(VIEW, PANEL.with_alpha(0.7), INK.with_alpha(0.85));
        self.draw_stand(gfx, theme, View::of_window().locate(controls.pointer().position));
        self.draw_list(gfx, theme, controls);
        self.draw_bar(gfx, theme, controls);
        let hints: [(&[Action], &str); 4] = [
            (&[Action::Up, Action::Down], "Choose"),
            (&[Action::Skill], "Next section"),
            (&[Action::Left, Action::Right], "Step a frame"),
            (&[Action::Back], "Close"),
        ];
        theme.hints(gfx, controls, &hints, vec2(320.0, 348.0));
        if let Some(trouble) = &self.trouble {
            let style = theme.label(6.0, AREA.w - 32.0).coloured(RED.light);
            let lines = gfx.wrap(trouble, &style, style.max_width).len() as f32;
            theme.frame(gfx, Art::Panel, Rect::new(AREA.x, AREA.y, AREA.w, 26.0 + 10.2 * lines));
            theme.paragraph(gfx, trouble, AREA.point() + vec2(16.0, 18.0), &style);
        }
    }

    fn draw_stand(&self, gfx: &mut Gfx, theme: &Theme, pointer: Vec2) {
        let (subject, tick) = (&self.subject, self.tick());
        let (stand, exhibit) = (&subject.stand, subject.exhibit());
        let (first, last) = (AREA.point(), AREA.point() + AREA.size());
        let corners = [first, vec2(last.x, first.y), last, vec2(first.x, last.y)];
        let figure = stand.figure(exhibit, tick);
        gfx.clipped(&corners, |gfx| {
            gfx.wash(AREA, RULE.with_alpha(0.25), RULE.with_alpha(0.6));
            stand.draw(gfx, &figure);
            if self.shows_boxes {
                stand.draw_boxes(gfx, exhibit, subject.body, tick);
            }
            if self.shows_pivots {
                stand.draw_pivots(gfx, &figure, pointer);
            }
        });
        gfx.outline(&corners, 1.2, RULE);
        let title = if let Exhibit::Move(skill) = exhibit { &skill.name } else { exhibit.name() };
        let style = theme.heading(10.0, 300.0).outlined().gradient(WHITE, AMBER.light);
        gfx.text(title, first + vec2(12.0, 15.0), &style);
        if self.shows_boxes {
            draw_legend(gfx, theme);
        }
    }

    fn draw_list(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.frame(gfx, Art::Panel, SIDE);
        let style = theme.heading(10.0, SIDE.w - 28.0).outlined().centred();
        gfx.text(&self.subject.id, vec2(SIDE.center().x, 24.0), &style.gradient(WHITE, AMBER.base));
        for (label, (action, area)) in [("Back", PREVIOUS), ("Next", NEXT)] {
            theme.shortcut(gfx, controls, (label, action), area);
        }
        self.subject.list.draw(gfx, |gfx, row, area| {
            let (exhibit, at) = (&self.subject.exhibits[row], vec2(area.x + 6.0, area.center().y));
            let style = match exhibit {
                Exhibit::Heading(_) => theme.heading(7.0, area.w - 10.0).coloured(GOLD),
                _ if row == self.subject.list.selected() => {
                    theme.frame(gfx, Art::Row, area);
                    theme.label(6.5, area.w - 12.0)
                }
                _ => theme.label(6.5, area.w - 12.0).coloured(DIM),
            };
            gfx.text(exhibit.name(), at, &style);
        });
    }

    fn draw_bar(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.frame(gfx, Art::Panel, BAR);
        gfx.text(&self.moment(), vec2(TRACK.x, 290.0), &theme.heading(8.0, 190.0).coloured(CREAM));
        for (label, (action, area), is_lit) in [
            ("Play", PLAY, self.is_playing),
            ("Pivots", PIVOTS, self.shows_pivots),
            ("Boxes", BOXES, self.shows_boxes),
        ] {
            theme.lit_shortcut(gfx, controls, (label, action), area, is_lit);
        }
        let exhibit = self.subject.exhibit();
        let x = |tick: Ticks| TRACK.x + TRACK.w * tick as f32 / exhibit.frames() as f32;
        let band = |from, to, y, height| Rect::new(x(from), y, (x(to) - x(from)).max(1.0), height);
        gfx.wash(band(0, exhibit.frames(), TRACK.y, BAND), RULE, RULE);
        if let Exhibit::Move(skill) = exhibit {
            let action = &skill.action;
            let phases = [
                ("Windup", 0, action.windup, AMBER),
                ("Active", action.windup, action.recovery_start(), RED),
                ("Recovery", action.recovery_start(), action.length(), BLUE),
            ];
            for (name, from, to, ramp) in phases.into_iter().filter(|(_, from, to, _)| from < to) {
                let area = band(from, to, TRACK.y, BAND);
                gfx.wash(area, ramp.base, ramp.shade);
                let label = if area.w > 56.0 {
                    format!("{name} {}", to - from)
                } else {
                    (to - from).to_string()
                };
                gfx.text(&label, area.center(), &theme.heading(5.5, area.w).outlined().centred());
            }
            for (index, cue) in action.cues.iter().enumerate() {
                let colour = cue.1.blow().map_or(VIOLET.base, |blow| threat_colour(blow.threat));
                let y = TRACK.y + BAND + 1.5 + 3.0 * (index % CUE_LANES) as f32;
                gfx.wash(band(span(cue).start, span(cue).end, y, 2.2), colour, colour);
            }
        } else if let Some(clip) = self.content.puppets[&self.subject.id].clips.get(exhibit.name())
            && matches!(exhibit, Exhibit::Clip(..))
        {
            for key in clip.keys.iter().map(|key| Ticks::from(key.0)) {
                gfx.disc(band(key, key + 1, TRACK.y, BAND).center(), 2.5, GOLD);
            }
        }
        let head = band(self.tick(), self.tick() + 1, 0.0, 0.0).center().x;
        for (width, colour) in [(3.0, INK), (1.4, WHITE)] {
            gfx.polyline(&[vec2(head, TRACK.y - 2.5), vec2(head, TRACK.bottom())], width, colour);
        }
    }
}

fn draw_legend(gfx: &mut Gfx, theme: &Theme) {
    let keys: [(&str, Color); 6] = [
        ("Hurt box", preview::HURT),
        ("Push box", preview::PUSH),
        ("Weak point", preview::WEAK_POINT),
        ("Blockable", threat_colour(Threat::Blockable)),
        ("Unblockable", threat_colour(Threat::Unblockable)),
        ("Reflectable", threat_colour(Threat::Reflectable)),
    ];
    for (index, (name, colour)) in keys.into_iter().enumerate() {
        let at = vec2(AREA.x + 20.0 + 74.0 * index as f32, AREA.bottom() - 10.0);
        gfx.wash(Rect::new(at.x, at.y - 3.0, 6.0, 6.0), colour, colour);
        gfx.text(name, at + vec2(10.0, 0.0), &theme.label(5.5, 60.0).coloured(CREAM));
    }
}
