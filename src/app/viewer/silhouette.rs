//! Measures how well each attack reads from the figure's shape alone.

use std::sync::Arc;

use macroquad::math::{Affine2, IVec2, Rect, Vec2, ivec2};
use resvg::tiny_skia::Pixmap;

use super::catalogue::{Exhibit, catalogue, in_view};
use crate::app::gfx::ArtError;
use crate::app::puppet::{ClipTiming, Figure, Painter};
use crate::base::Ticks;
use crate::content::presentation::puppet::Puppet;
use crate::content::presentation::puppet::sheet::AttackShape;
use crate::content::{Content, Cue, Verb};

/// A windup is measured this long before its blow: during its hold, and before its snap.
const HELD_BEFORE: Ticks = 6;
/// In view units from the feet. Whatever is further away is left out.
pub const STUDIO: Rect = Rect { x: -800.0, y: -600.0, w: 1600.0, h: 700.0 };

/// The view units that a figure covers.
struct Silhouette {
    /// A pixel for each unit, starting at `corner`.
    pixmap: Pixmap,
    corner: IVec2,
    covered: Vec<IVec2>,
}

impl Silhouette {
    fn of(painter: &Painter, figure: &Figure) -> Self {
        let bounds = painter.bounds(figure).intersect(STUDIO).unwrap_or_default();
        let (corner, size) = (bounds.point().floor(), bounds.size().as_uvec2() + 2);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("the studio is small");
        painter.paint(figure, Affine2::from_translation(-corner), &mut pixmap);
        let mut shape = Self { pixmap, corner: corner.as_ivec2(), covered: Vec::new() };
        shape.covered = units_in(bounds).filter(|&unit| shape.covers(unit)).collect();
        shape
    }

    fn covers(&self, unit: IVec2) -> bool {
        let at = unit - self.corner;
        let is_within = at.min_element() >= 0 && (at.x as u32) < self.pixmap.width();
        is_within
            && self.pixmap.pixel(at.x as u32, at.y as u32).is_some_and(|pixel| pixel.alpha() > 127)
    }

    fn centroid(&self) -> Vec2 {
        self.covered.iter().sum::<IVec2>().as_vec2() / self.covered.len().max(1) as f32
    }

    /// The intersection over the union, with the two centroids in one place.
    fn overlap(&self, other: &Self) -> f32 {
        let shift = (other.centroid() - self.centroid()).round().as_ivec2();
        let shared = self.covered.iter().filter(|&&unit| other.covers(unit + shift)).count();
        shared as f32 / (self.covered.len() + other.covered.len() - shared).max(1) as f32
    }

    fn share_of(&self, area: Rect) -> f32 {
        let seen = area.intersect(STUDIO).unwrap_or_default();
        units_in(seen).filter(|&unit| self.covers(unit)).count() as f32 / (area.w * area.h).max(1.0)
    }
}

fn units_in(area: Rect) -> impl Iterator<Item = IVec2> {
    let span = |from: f32, to: f32| from.floor() as i32..to.ceil() as i32;
    span(area.top(), area.bottom())
        .flat_map(move |y| span(area.left(), area.right()).map(move |x| ivec2(x, y)))
}

/// One for each move of the puppet that deals a blow.
pub fn attack_shapes(
    content: &Content,
    puppet: &Arc<Puppet>,
) -> Result<Vec<AttackShape>, ArtError> {
    let painter = Painter::new(content, puppet, 1.0)?;
    let idle = Silhouette::of(&painter, &painter.frame("idle", 0.0, None));
    let (mut attacks, mut windups) = (Vec::new(), Vec::new());
    for exhibit in catalogue(content, puppet).0 {
        let Exhibit::Move(skill) = exhibit else { continue };
        let timing = ClipTiming::of(&skill.action, skill.action.length());
        let Some(&first_blow) =
            timing.blows.first().filter(|_| puppet.clips.contains_key(skill.clip()))
        else {
            continue;
        };
        let on = |tick: Ticks| {
            Silhouette::of(&painter, &painter.frame(skill.clip(), tick as f32, Some(&timing)))
        };
        let cover = |Cue(tick, verb): &Cue| match verb {
            Verb::Strike { area, .. } | Verb::Grab { area, .. } => {
                Some((*tick, on(*tick).share_of(in_view(area.rect()))))
            }
            _ => None,
        };
        let held_on = first_blow - HELD_BEFORE.min(first_blow.div_ceil(2));
        let windup = on(held_on);
        attacks.push(AttackShape {
            skill: skill.id.to_string(),
            held_on,
            idle_overlap: windup.overlap(&idle),
            most_like: None,
            hitbox_cover: skill.action.cues.iter().filter_map(cover).collect(),
        });
        windups.push((skill.id.to_string(), windup));
    }
    for (attack, (_, windup)) in attacks.iter_mut().zip(&windups) {
        let others = windups.iter().filter(|(skill, _)| *skill != attack.skill);
        let overlaps = others.map(|(skill, other)| (skill.clone(), windup.overlap(other)));
        attack.most_like = overlaps.max_by(|a, b| a.1.total_cmp(&b.1));
    }
    Ok(attacks)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way in which the attacks of the game's bosses, and of their own limbs, fall short.
    fn faults(content: &Content) -> Vec<String> {
        let bosses =
            ["tannur", "barq", "tinnin", "tinnin-coil", "tinnin-tail", "anqa", "shamsa", "kusuf"];
        let attacks =
            bosses.map(|id| attack_shapes(content, &content.puppets[&id.into()]).unwrap());
        assert!(attacks.iter().all(|attacks| attacks.len() > 1));
        let mut faults = Vec::new();
        for AttackShape { skill, idle_overlap, most_like, hitbox_cover, .. } in
            attacks.into_iter().flatten()
        {
            let likenesses = most_like.into_iter().chain([("idle".to_owned(), idle_overlap)]);
            let alike = likenesses.filter(|&(_, overlap)| overlap > 0.75);
            faults.extend(
                alike.map(|(other, overlap)| format!("{skill} is {overlap:.2} like {other}")),
            );
            let bare = hitbox_cover.into_iter().filter(|&(_, share)| share <= 0.5);
            faults.extend(
                bare.map(|(tick, share)| format!("{skill} covers {share:.2} on tick {tick}")),
            );
        }
        faults
    }

    #[test]
    fn every_windup_of_a_boss_has_its_own_shape_and_every_strike_covers_its_hitbox() {
        assert_eq!(faults(&Content::shipped()), [""; 0]);
    }

    #[test]
    fn a_boss_that_plays_its_idle_for_an_attack_is_found_out() {
        let path = "assets/puppets/tannur.ron";
        let lazy = crate::content::builtin_text(path).unwrap().replacen(
            "plays: {",
            r#"plays: {"haymaker": "idle", "#,
            1,
        );
        let layers = vec![
            crate::content::builtin_files(),
            vec![crate::content::SourceFile::new(path, &lazy)],
        ];
        let content = Content::load(layers).unwrap();
        let attacks = attack_shapes(&content, &content.puppets[&"tannur".into()]).unwrap();
        let haymaker = attacks.iter().find(|attack| attack.skill == "haymaker").unwrap();
        assert!(haymaker.idle_overlap > 0.75, "{}", haymaker.idle_overlap);
    }
}
