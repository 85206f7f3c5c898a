//! Where the touch controls are in a window: the usual places, and those that the player has chosen.
//!
//! Invariant: every control is wholly inside the window, whatever the settings say. All places are
//! in view units, and may be outside the view.

use macroquad::math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Action;
use crate::app::gfx::{VIEW, View};

/// In percent of a control's usual size.
const SIZES: (u16, u16) = (60, 200);
const SIZE_STEP: i16 = 20;
/// How far outside its ring a button, and the stick, still take a finger.
const BUTTON_SLACK: f32 = 12.0;
const STICK_SLACK: f32 = 60.0;
/// A margin beside the picture that is this wide has room for a column of buttons.
const WIDE_MARGIN: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Control {
    Stick,
    Jump,
    Attack,
    Guard,
    Dash,
    Skill,
    Special,
    Tag,
    Pause,
}

impl Control {
    /// The stick has four.
    pub(crate) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Stick => return None,
            Self::Jump => Action::Jump,
            Self::Attack => Action::Attack,
            Self::Guard => Action::Guard,
            Self::Dash => Action::Dash,
            Self::Skill => Action::Skill,
            Self::Special => Action::Special,
            Self::Tag => Action::Tag,
            Self::Pause => Action::Pause,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ring {
    pub(crate) control: Control,
    pub(crate) centre: Vec2,
    pub(crate) radius: f32,
}

impl Ring {
    fn gap(&self, to: Vec2) -> f32 {
        to.distance(self.centre) - self.radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placement {
    control: Control,
    /// In thousandths of the window, from its top left.
    x: u16,
    y: u16,
    /// In percent of the usual size.
    size: u16,
}

/// The controls that the player has moved or resized, for each way of holding the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Placements {
    lying: Vec<Placement>,
    upright: Vec<Placement>,
}

/// The stick is first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TouchLayout(pub(crate) [Ring; 9]);

impl TouchLayout {
    pub(crate) fn usual(view: &View) -> Self {
        let rings = if view.is_upright() { upright(view) } else { lying(view.window()) };
        Self(rings.map(|(control, centre, radius)| Ring { control, centre, radius }))
    }

    pub(crate) fn ring(&self, control: Control) -> Ring {
        self.0.into_iter().find(|ring| ring.control == control).unwrap_or(self.0[0])
    }

    pub(crate) fn ring_under(&self, at: Vec2) -> Option<Ring> {
        let near = self.0.into_iter().filter(|ring| ring.gap(at) < BUTTON_SLACK);
        near.min_by(|a, b| a.gap(at).total_cmp(&b.gap(at)))
    }

    /// The control that a finger at `at` is meant for in a fight, where the stick has more reach.
    pub(super) fn control_at(&self, at: Vec2) -> Option<Ring> {
        self.ring_under(at).or(Some(self.0[0]).filter(|stick| stick.gap(at) < STICK_SLACK))
    }

    /// Whether a finger at `at` may be one that has missed a control.
    pub(crate) fn is_near(&self, at: Vec2) -> bool {
        self.0.iter().any(|ring| ring.gap(at) < 3.0 * BUTTON_SLACK)
    }

    /// The height of the highest point of any control.
    pub(crate) fn top(&self) -> f32 {
        self.0.iter().map(|ring| ring.centre.y - ring.radius).fold(f32::INFINITY, f32::min)
    }
}

/// The controls keep to the margins, and to the strip below an arena's floor. The three buttons
/// that have to be timed are the largest.
fn lying(window: Rect) -> [(Control, Vec2, f32); 9] {
    let (margin, foot) = (-window.x, window.bottom());
    let radius = (margin / 2.0 - 1.0).clamp(33.0, 44.0);
    let left = (window.x + radius + 3.0).max(-radius - 3.0);
    let is_clear = left + radius < 8.0;
    let stick = vec2(left, if is_clear { foot - 80.0 } else { foot - radius - 3.0 });
    let right = (window.right() - 31.0).min(VIEW.w + 34.0);
    let is_wide = margin >= WIDE_MARGIN;
    let at = |wide: (f32, f32), narrow: (f32, f32)| {
        vec2(right, foot) - Vec2::from(if is_wide { wide } else { narrow })
    };
    [
        (Control::Stick, stick, radius),
        (Control::Jump, at((62.0, 34.0), (5.0, 38.0)), 28.0),
        (Control::Attack, at((0.0, 40.0), (67.0, 52.0)), 28.0),
        (Control::Guard, at((0.0, 102.0), (13.0, 102.0)), 28.0),
        (Control::Dash, at((118.0, 28.0), (125.0, 76.0)), 22.0),
        (Control::Skill, at((-3.0, 158.0), (73.0, 114.0)), 22.0),
        (Control::Special, at((-3.0, 208.0), (1.0, 160.0)), 22.0),
        (Control::Tag, vec2(left - 6.0, foot - 176.0), 22.0),
        match is_wide {
            true => (Control::Pause, vec2(left - 6.0, 28.0), 21.0),
            false => (Control::Pause, vec2(250.0, 20.0), 15.0),
        },
    ]
}

/// The numbers are in points, from the lower corners.
fn upright(view: &View) -> [(Control, Vec2, f32); 9] {
    let (window, point) = (view.window(), view.point());
    // A tall phone is held above its lower end.
    let lift = (((window.bottom() - VIEW.h) / point - View::POINTS) / 4.0).clamp(0.0, 50.0);
    [
        (Control::Stick, 80.0, 100.0, 62.0),
        (Control::Jump, -52.0, 54.0, 36.0),
        (Control::Attack, -130.0, 76.0, 36.0),
        (Control::Guard, -58.0, 134.0, 36.0),
        (Control::Dash, -134.0, 148.0, 27.0),
        (Control::Skill, -106.0, 202.0, 27.0),
        (Control::Special, -42.0, 204.0, 27.0),
        (Control::Tag, 108.0, 204.0, 27.0),
        (Control::Pause, 40.0, 206.0, 23.0),
    ]
    .map(|(control, across, up, radius): (_, f32, f32, f32)| {
        let side = if across < 0.0 { window.right() } else { window.x };
        (control, vec2(side, window.bottom()) + vec2(across, -up - lift) * point, radius * point)
    })
}

impl Placements {
    pub(crate) fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn layout(&self, view: &View) -> TouchLayout {
        let window = view.window();
        let chosen = if view.is_upright() { &self.upright } else { &self.lying };
        TouchLayout(TouchLayout::usual(view).0.map(|usual| {
            let Some(own) = chosen.iter().find(|own| own.control == usual.control) else {
                return usual;
            };
            let radius = usual.radius * f32::from(own.size.clamp(SIZES.0, SIZES.1)) / 100.0;
            let inside = vec2(own.x.into(), own.y.into()) / 1_000.0 * window.size();
            let inside = inside.max(Vec2::splat(radius)).min(window.size() - radius);
            Ring { centre: window.point() + inside, radius, ..usual }
        }))
    }

    fn chosen(&mut self, view: &View) -> &mut Vec<Placement> {
        if view.is_upright() { &mut self.upright } else { &mut self.lying }
    }

    pub(crate) fn put(&mut self, view: &View, control: Control, centre: Vec2) {
        self.change(view, control, centre, 0);
    }

    /// Makes it larger by a number of steps, or smaller.
    pub(crate) fn resize(&mut self, view: &View, control: Control, steps: i16) {
        self.change(view, control, self.layout(view).ring(control).centre, steps);
    }

    fn change(&mut self, view: &View, control: Control, centre: Vec2, steps: i16) {
        let (window, chosen) = (view.window(), self.chosen(view));
        let size = chosen.iter().find(|own| own.control == control).map_or(100, |own| own.size);
        let size = size.saturating_add_signed(steps * SIZE_STEP).clamp(SIZES.0, SIZES.1);
        let share = ((centre - window.point()) / window.size()).clamp(Vec2::ZERO, Vec2::ONE);
        let [x, y] = (share * 1_000.0).round().to_array().map(|part| part as u16);
        chosen.retain(|own| own.control != control);
        chosen.push(Placement { control, x, y, size });
    }

    /// Puts back the controls for this way of holding the screen.
    pub(crate) fn reset(&mut self, view: &View) {
        self.chosen(view).clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Phones and tablets, in CSS pixels, with and without the browser's bars.
    const LYING: [(f32, f32); 6] = [
        (844.0, 390.0),
        (844.0, 320.0),
        (667.0, 375.0),
        (667.0, 320.0),
        (915.0, 412.0),
        (1024.0, 768.0),
    ];
    const UPRIGHT: [(f32, f32); 4] =
        [(390.0, 844.0), (390.0, 664.0), (360.0, 640.0), (768.0, 1024.0)];

    fn assert_inside(view: &View, ring: Ring) {
        let (window, reach) = (view.window(), Vec2::splat(ring.radius - 0.01));
        let corners = [ring.centre - reach, ring.centre + reach];
        assert!(corners.iter().all(|&at| window.contains(at)), "{ring:?} in {window:?}");
    }

    #[test]
    fn the_usual_controls_are_in_the_window_and_apart() {
        for view in LYING.into_iter().chain(UPRIGHT).map(|size| View::fit(size.into())) {
            let rings = TouchLayout::usual(&view).0;
            for (index, &ring) in rings.iter().enumerate() {
                assert_inside(&view, ring);
                let is_apart = |other: &Ring| other.gap(ring.centre) > ring.radius;
                assert!(rings[..index].iter().all(is_apart), "{ring:?} in {view:?}");
            }
        }
    }

    #[test]
    fn the_stick_never_covers_a_hero_who_stands_at_the_left_wall() {
        for size in LYING {
            let stick = TouchLayout::usual(&View::fit(size.into())).ring(Control::Stick);
            let mut hero = (230..=288).flat_map(|y| (8..60).map(move |x| vec2(x as f32, y as f32)));
            assert!(hero.all(|at| stick.gap(at) > 0.0), "{size:?}");
        }
    }

    #[test]
    fn upright_they_are_below_the_picture_and_44_pixels_across() {
        for size in UPRIGHT {
            let layout = TouchLayout::usual(&View::fit(size.into()));
            assert!(layout.top() > VIEW.h, "{size:?}");
            assert!(layout.0.iter().all(|ring| 2.0 * ring.radius * size.0 / VIEW.w >= 44.0));
        }
    }

    #[test]
    fn each_way_up_keeps_its_own_changes_until_it_is_reset() {
        let [lying, upright] = [LYING[0], UPRIGHT[0]].map(|size| View::fit(size.into()));
        let mut placements = Placements::default();
        placements.put(&lying, Control::Guard, vec2(300.0, 200.0));
        placements.resize(&lying, Control::Guard, 2);
        let guard = placements.layout(&lying).ring(Control::Guard);
        assert!(guard.centre.distance(vec2(300.0, 200.0)) < 1.0);
        assert_eq!(guard.radius, 39.2);
        assert_eq!(placements.layout(&upright), TouchLayout::usual(&upright));
        placements.reset(&upright);
        assert_eq!(placements.layout(&lying).ring(Control::Guard), guard);
        placements.reset(&lying);
        assert_eq!(placements, Placements::default());
    }

    #[test]
    fn no_stored_numbers_put_a_control_out_of_reach() {
        let stored = r#"{"lying": [{"control": "Jump", "x": 60000, "y": 0, "size": 60000},
                                   {"control": "Stick", "x": 0, "y": 1000, "size": 0}]}"#;
        let (placements, view) =
            (serde_json::from_str::<Placements>(stored).unwrap(), View::fit(LYING[0].into()));
        for ring in placements.layout(&view).0 {
            assert_inside(&view, ring);
            assert!((19.0..=56.0).contains(&ring.radius), "{ring:?}");
        }
    }
}
