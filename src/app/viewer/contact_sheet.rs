//! A picture of a puppet's clips, frame by frame, drawn with no window.

use std::sync::Arc;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, vec2};
use resvg::tiny_skia::{self, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::catalogue::{BodyBoxes, Exhibit, catalogue, in_view};
use super::preview::threat_colour;
use super::silhouette::{STUDIO, attack_shapes};
use crate::app::LETTERING;
use crate::app::gfx::skia;
use crate::app::gfx::{ArtError, BOLD, CAP_HEIGHT, INK, Lettering, rgb};
use crate::app::puppet::{ClipTiming, Figure, Motion, Painter};
use crate::base::{Length, Ticks};
use crate::content::presentation::puppet::Puppet;
use crate::content::presentation::puppet::sheet::{ContactSheet, SheetOptions};
use crate::content::{Content, Cue, Verb};

/// In pixels.
const WIDTH: f32 = 2000.0;
const TALLEST: f32 = 40_000.0;
const TITLE_HEIGHT: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 16.0;
const GAP: f32 = 4.0;
/// The ticks before a blow that are each given a frame.
const SNAP: Ticks = 3;
const PAPER: Color = rgb(0xf4eefa);
const BACKDROP: Color = rgb(0xb9b0dc);

/// Why there is no sheet.
#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Art(#[from] ArtError),
    #[error(
        "the sheet would be over {TALLEST} pixels high: ask for fewer clips or frames, or a lower --height"
    )]
    TooTall,
}

/// The frames of one clip.
struct Strip<'a> {
    exhibit: &'a Exhibit,
    frames: Vec<(Ticks, Figure)>,
    /// In view units from the feet: what each frame shows.
    area: Rect,
}

pub fn contact_sheet(
    content: &Content,
    puppet: &Arc<Puppet>,
    options: &SheetOptions,
) -> Result<ContactSheet, SheetError> {
    let draft = Painter::new(content, puppet, 0.1)?;
    let standing = draft.bounds(&draft.frame("idle", 0.0, None));
    let scale = f32::from(options.height) / standing.h.max(standing.w / 2.0).max(20.0);
    let painter = Painter::new(content, puppet, scale)?;
    let (exhibits, body) = catalogue(content, puppet);
    let mut shown = Vec::new();
    let mut strips = Vec::new();
    for exhibit in &exhibits {
        let Some(clip) = exhibit.clip().filter(|&clip| puppet.clips.contains_key(clip)) else {
            continue;
        };
        let is_asked_for = |name: &String| name == clip || name == exhibit.name();
        if !shown.contains(&clip)
            && (options.clips.is_empty() || options.clips.iter().any(is_asked_for))
        {
            shown.push(clip);
            strips.push(Strip::play(&painter, puppet, exhibit, clip, options.every));
        }
    }

    let height: f32 = strips.iter().map(|strip| strip.height(scale)).sum();
    let pixmap =
        Pixmap::new(WIDTH as u32, height.clamp(1.0, TALLEST) as u32).filter(|_| height <= TALLEST);
    let mut page = Page {
        pixmap: pixmap.ok_or(SheetError::TooTall)?,
        lettering: Lettering::parse(content.art(LETTERING).unwrap_or_default())?,
        painter: &painter,
        scale,
        is_silhouette: options.is_silhouette,
    };
    page.pixmap.fill(colour(PAPER));
    let mut top = 0.0;
    for strip in &strips {
        page.draw(strip, body, top);
        top += strip.height(scale);
    }
    let png = page.pixmap.encode_png().expect("a picture in memory can be encoded");
    Ok(ContactSheet { png, attacks: attack_shapes(content, puppet)? })
}

impl<'a> Strip<'a> {
    /// Plays the clip as a fight would, so that trails swing and planted feet step.
    fn play(
        painter: &Painter,
        puppet: &Arc<Puppet>,
        exhibit: &'a Exhibit,
        clip: &str,
        every: Option<u16>,
    ) -> Self {
        let action = if let Exhibit::Move(skill) = exhibit { Some(&skill.action) } else { None };
        let timing = action.map(|action| ClipTiming::of(action, action.length()));
        let (data, timing) = (&puppet.clips[clip], timing.as_ref());
        let is_shown = |tick: Ticks| match every {
            Some(every) => tick.is_multiple_of(every.into()),
            None => {
                let [before, now] = [-1.0, 0.0]
                    .map(|step| painter.clip_tick(clip, (tick as f32 + step).max(0.0), timing));
                let mut blows = timing.iter().flat_map(|timing| &timing.blows);
                tick == 0
                    || data
                        .keys
                        .iter()
                        .any(|key| before + 0.01 < key.0.into() && now + 0.01 >= key.0.into())
                    || blows.any(|&blow| (blow.saturating_sub(SNAP)..=blow + 1).contains(&tick))
            }
        };
        let driven = |tick: Ticks| {
            let speeds =
                action.iter().flat_map(|action| &action.cues).map(|Cue(at, verb)| match verb {
                    Verb::Drive { speed, ticks } if (*at..at + ticks).contains(&tick) => {
                        speed.per_tick().steps()
                    }
                    _ => 0,
                });
            speeds.map(|steps| steps as f32).sum::<f32>() / Length::STEPS_PER_UNIT as f32
        };

        let (mut animator, mut feet) = (painter.animator(), Vec2::ZERO);
        let (mut frames, mut area) = (Vec::new(), Rect::default());
        for tick in 0..action.map_or(exhibit.frames(), |action| action.length() + 1) {
            animator.advance(Motion { timing, feet, ..Motion::in_place(clip, tick as f32) }, 1.0);
            feet.x += data.speed.unwrap_or_else(|| driven(tick));
            if is_shown(tick) {
                let mut figure = animator.figure().clone();
                figure.feet = Vec2::ZERO;
                area = area.combine_with(painter.bounds(&figure));
                frames.push((tick, figure));
            }
        }
        let strikes = action.iter().flat_map(|action| &action.cues).filter_map(|cue| match cue.1 {
            Verb::Strike { area, .. } | Verb::Grab { area, .. } => Some(in_view(area.rect())),
            _ => None,
        });
        let area = strikes.fold(area, Rect::combine_with).intersect(STUDIO).unwrap_or_default();
        Self { exhibit, frames, area }
    }

    /// A frame's size in pixels, and the frames in a row.
    fn cell(&self, scale: f32) -> (Vec2, usize) {
        let size = (self.area.size() * scale)
            .ceil()
            .clamp(vec2(40.0, 1.0), Vec2::splat(WIDTH - 2.0 * GAP));
        (size, ((WIDTH - GAP) / (size.x + GAP)) as usize)
    }

    fn height(&self, scale: f32) -> f32 {
        let (size, columns) = self.cell(scale);
        TITLE_HEIGHT + self.frames.len().div_ceil(columns) as f32 * (size.y + CAPTION_HEIGHT)
    }
}

struct Page<'a> {
    pixmap: Pixmap,
    lettering: Lettering,
    painter: &'a Painter,
    /// Pixels to a view unit.
    scale: f32,
    is_silhouette: bool,
}

impl Page<'_> {
    fn draw(&mut self, strip: &Strip, body: BodyBoxes, top: f32) {
        self.write(strip.exhibit.name(), vec2(GAP, top + TITLE_HEIGHT - 6.0), 13.0);
        let (size, columns) = strip.cell(self.scale);
        let to_cell = Affine2::from_scale(Vec2::splat(self.scale))
            * Affine2::from_translation(-strip.area.point());
        for (index, (tick, figure)) in strip.frames.iter().enumerate() {
            let mut cell = Pixmap::new(size.x as u32, size.y as u32).expect("a cell fits the page");
            self.painter.paint(figure, to_cell, &mut cell);
            if self.is_silhouette {
                fill(&mut cell, INK, tiny_skia::BlendMode::SourceIn);
            }
            fill(&mut cell, BACKDROP, tiny_skia::BlendMode::DestinationOver);
            let floor = [strip.area.left(), strip.area.right()].map(|x| vec2(x, 0.0));
            stroke(&mut cell, [floor], to_cell, 1.0 / self.scale, INK.with_alpha(0.5));
            for hitbox in strip.exhibit.hitboxes(body, *tick).iter().filter(|hitbox| hitbox.is_live)
            {
                let area = in_view(hitbox.area);
                let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
                    .map(|corner| area.point() + area.size() * corner);
                let sides = (0..4).map(|side| [corners[side], corners[(side + 1) % 4]]);
                stroke(&mut cell, sides, to_cell, 1.5 / self.scale, threat_colour(hitbox.threat));
            }
            let place = vec2((index % columns) as f32, (index / columns) as f32);
            let at = vec2(GAP, top + TITLE_HEIGHT) + place * (size + vec2(GAP, CAPTION_HEIGHT));
            let paint = PixmapPaint::default();
            self.pixmap.draw_pixmap(
                at.x as i32,
                at.y as i32,
                cell.as_ref(),
                &paint,
                Transform::identity(),
                None,
            );
            self.write(&tick.to_string(), at + vec2(2.0, size.y + CAPTION_HEIGHT - 4.0), 10.0);
        }
    }

    /// From the left end of its baseline, with capitals `size` pixels high.
    fn write(&mut self, text: &str, mut at: Vec2, size: f32) {
        for glyph in text.chars().map(|character| self.lettering.glyph(character)) {
            let place =
                Affine2::from_scale_angle_translation(Vec2::splat(size / CAP_HEIGHT), 0.0, at);
            stroke(&mut self.pixmap, glyph.lines(), place, BOLD, INK);
            at.x += glyph.advance * size / CAP_HEIGHT;
        }
    }
}

fn colour(colour: Color) -> tiny_skia::Color {
    let [red, green, blue, alpha] = colour.into();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn solid(with: Color) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(colour(with)), ..Paint::default() }
}

fn fill(pixmap: &mut Pixmap, with: Color, blend_mode: tiny_skia::BlendMode) {
    let all = tiny_skia::Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32);
    let paint = Paint { blend_mode, ..solid(with) };
    pixmap.fill_rect(all.expect("a pixmap has a size"), &paint, Transform::identity(), None);
}

fn stroke(
    pixmap: &mut Pixmap,
    lines: impl IntoIterator<Item = [Vec2; 2]>,
    place: Affine2,
    width: f32,
    with: Color,
) {
    let mut path = PathBuilder::new();
    for [from, to] in lines {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    let pen = Stroke { width, line_cap: tiny_skia::LineCap::Round, ..Stroke::default() };
    path.finish().inspect(|path| pixmap.stroke_path(path, &solid(with), &pen, skia(place), None));
}
