//! The sheets and sounds that one fight needs, so that it never waits for another boss's.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::look::Look;
use super::puppet::{ClipCue, Puppet};
use super::scenery::Scenery;
use super::sound::Sound;
use super::sprites::EFFECTS_SHEET;
use crate::content::presentation::effect::ParticleEffect;
use crate::content::{Content, Document, Id};

fn puppets<'a>(content: &'a Content, reached: &Document) -> Vec<&'a Arc<Puppet>> {
    let ids = (reached.units.iter().flat_map(|unit| &unit.puppet))
        .chain(reached.skins.iter().flat_map(|skin| &skin.puppet))
        .chain(reached.bonds.iter().map(|bond| &bond.puppet));
    ids.filter_map(|id| content.puppets.get(id)).collect()
}

/// A sound whose id begins with a puppet's is needed only where a puppet plays it. All others always are.
pub fn sounds(content: &Content, reached: &Document) -> Vec<Arc<Sound>> {
    let mut played = BTreeSet::new();
    for puppet in puppets(content, reached) {
        let cues = puppet.clips.values().flat_map(|clip| &clip.cues);
        played.extend(
            cues.filter_map(|(_, cue)| if let ClipCue::Sound(id) = cue { Some(id) } else { None }),
        );
        played.extend(puppet.restyles.values().filter_map(|id| Some(&content.sounds.get(id)?.id)));
    }
    let is_stock = |id: &Id<Sound>| {
        !content.puppets.iter().any(|puppet| id.starts_with(&format!("{}-", puppet.id)))
    };
    let is_needed = |id| played.contains(id) || is_stock(id);
    content.sounds.iter().filter(|sound| is_needed(&sound.id)).cloned().collect()
}

/// The effects that these play.
fn effects_of<'a>(
    content: &'a Content,
    looks: impl Iterator<Item = &'a Arc<Look>>,
    puppets: impl Iterator<Item = &'a Arc<Puppet>>,
    sceneries: impl Iterator<Item = &'a Arc<Scenery>>,
) -> BTreeSet<&'a Id<ParticleEffect>> {
    let mut named = BTreeSet::new();
    for look in looks {
        let trail = look.trail.iter().map(|trail| &trail.effect);
        named.extend(look.born.iter().chain(&look.gone).chain(trail));
    }
    for puppet in puppets {
        for (_, cue) in puppet.clips.values().flat_map(|clip| &clip.cues) {
            if let ClipCue::Effect(id, _) = cue {
                named.insert(id);
            }
        }
        named.extend(puppet.restyles.values().filter_map(|id| Some(&content.effects.get(id)?.id)));
    }
    let weather = sceneries.flat_map(|scenery| scenery.weather.iter().chain(&scenery.hot_weather));
    named.extend(weather.map(|weather| &weather.effect));
    named
}

/// The sheets of one fight. An effect that no look, puppet or scenery names is an event's, which any fight may play.
pub fn sheets<'a>(content: &'a Content, reached: &Document) -> BTreeSet<&'a str> {
    let blows = reached.skills.iter().flat_map(|skill| skill.action.blows());
    let looks: Vec<_> = blows.map(|(.., blow)| &content.looks[&blow.look]).collect();
    let sceneries = reached.arenas.iter().map(|arena| &content.sceneries[&arena.scenery]);
    let puppets = puppets(content, reached).into_iter();
    let mut here = effects_of(content, looks.iter().copied(), puppets, sceneries);
    let mut anywhere =
        effects_of(content, content.looks.iter(), content.puppets.iter(), content.sceneries.iter());
    // The grid's effects go by a name of their own, since only battles play them.
    let on_grid =
        content.effects.iter().map(|effect| &effect.id).filter(|id| id.starts_with("grid-"));
    if reached.battles.is_empty() {
        anywhere.extend(on_grid);
    } else {
        here.extend(on_grid);
        let grids = reached.skills.iter().filter_map(|skill| skill.grid.as_ref());
        let delivered = grids.filter_map(|grid| content.effects.get(grid.effect.as_ref()?));
        here.extend(delivered.map(|effect| &effect.id));
    }
    let may_play = |id| here.contains(id) || !anywhere.contains(id);
    let effects = content.effects.iter().filter(|effect| may_play(&effect.id));
    effects
        .map(|effect| &*effect.sheet)
        .chain(looks.into_iter().map(|look| &*look.sheet))
        .chain([EFFECTS_SHEET])
        .collect()
}

/// The sprites of a sheet that any effect or look draws. The rest of it may be a whole scenery.
pub fn sprites_on<'a>(content: &'a Content, sheet: &str) -> BTreeSet<&'a str> {
    let effects = content.effects.iter().filter(|effect| effect.sheet == sheet);
    let emitted = effects.flat_map(|effect| &effect.emitters).flat_map(|emitter| &emitter.sprites);
    let parts =
        content.looks.iter().filter(|look| look.sheet == sheet).flat_map(|look| &look.parts);
    let worn = parts.flat_map(|part| part.sprites.iter().chain(&part.charged));
    emitted.chain(worn).map(|id| &**id).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fight_needs_its_own_sheets_and_sounds_and_no_other_bosss() {
        let content = Content::shipped();
        let reached = content.reached(content.campaign()[1], &[], None);
        let names = sheets(&content, &reached).into_iter().map(|path| &path["assets/art/".len()..]);
        assert_eq!(
            Vec::from_iter(names),
            [
                "barq-effects.svg",
                "effects.svg",
                "idris-effects.svg",
                "rooftops.svg",
                "spire.svg",
                "statuses.svg"
            ]
        );
        let weather = sprites_on(&content, "assets/art/spire.svg");
        assert!(!weather.is_empty() && !weather.contains("sky-hot"));
        let has = |id: &str| sounds(&content, &reached).iter().any(|sound| &*sound.id == id);
        assert_eq!(["flame", "barq-zap", "sumbul-zap"].map(has), [true, true, false]);
    }
}
