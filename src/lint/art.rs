//! Whether there is a picture, a clip, an effect and a sound for all that can happen.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::content::presentation::puppet::{ATTACK_CLIP, ClipCue, FOE_CLIPS, HERO_CLIPS, Puppet};
use crate::content::presentation::sprites::{
    EFFECTS_SHEET, FIXTURES_SHEET, Sheets, names_in, require_one,
};
use crate::content::{
    Content, Findings, Id, Mistake, PieceKind, Report, Skill, Unit, builtin_text, limits,
};

/// The game draws from these by names of its own.
const STOCK_SHEETS: [&str; 6] = [
    EFFECTS_SHEET,
    FIXTURES_SHEET,
    "assets/art/interface.svg",
    "assets/art/lettering.svg",
    "assets/art/map.svg",
    "assets/art/title.svg",
];

pub(super) fn check(content: &Content, findings: &mut Findings) {
    check_stock_sheets(content, findings);
    check_sound_lengths(content, findings);
    content.units.check_each(findings, |unit, report| {
        unit.puppet.iter().for_each(|id| _ = report.field("puppet").refers(id, &content.puppets));
    });
    content.skins.check_each(findings, |skin, report| {
        skin.puppet.iter().for_each(|id| _ = report.field("puppet").refers(id, &content.puppets));
    });
    content.statuses.check_each(findings, |status, report| {
        report.field("id").refers(&status.id, &content.status_looks);
    });
    content.arenas.check_each(findings, |arena, report| {
        report.field("scenery").refers(&arena.scenery, &content.sceneries);
    });
    content.arenas.check_each(findings, |arena, report| {
        report.each("pieces", &arena.pieces, |piece, report| {
            if let PieceKind::Secret(id) = &piece.kind {
                report.refers(id, &content.secrets);
            }
        });
    });
    content.stages.check_each(findings, |stage, report| {
        report.may_refer("leads_to", &stage.leads_to, &content.fights);
    });
    let mut shown_by = ShownBy::new();
    content.heroes.check_each(findings, |hero, report| {
        // Any gear can be worn, so she must be able to show any skill that can be granted.
        let granted = content.skills.iter().filter(|skill| skill.action.slot.is_some());
        let skills = hero.moves.skills().chain(granted.map(|skill| &skill.id));
        require_clips(&hero.unit, HERO_CLIPS, skills, &mut shown_by, content, report);
    });
    content.foes.check_each(findings, |foe, report| {
        require_clips(&foe.unit, FOE_CLIPS, foe.skills(), &mut shown_by, content, report);
    });
    content.skills.check_each(findings, |skill, report| {
        for puppet in shown_by.get(&skill.id).into_iter().flatten() {
            content.puppets[puppet]
                .require_clip(skill.clip(), &mut report.field("action").field("clip"));
        }
        for id in skill.grid.iter().flat_map(|grid| &grid.effect) {
            report.field("grid").field("effect").refers(id, &content.effects);
        }
        report.field("action").each("cues", &skill.action.cues, |cue, report| {
            if let Some(blow) = cue.1.blow() {
                report.index(1).field("blow").field("look").refers(&blow.look, &content.looks);
            }
        });
    });
    let mut sheets = Sheets::new(content);
    content.terrains.check_each(findings, |terrain, report| {
        let Some(known) = sheets.open(&terrain.sheet, report) else { return };
        for face in ["top", "side"] {
            require_one(known, &format!("{}-{face}", terrain.ground), &mut report.field("ground"));
        }
        report.each("prop", &terrain.prop, |sprite, report| require_one(known, sprite, report));
    });
    content.battles.check_each(findings, |battle, report| {
        report.field("scenery").refers(&battle.scenery, &content.sceneries);
        battle.after.iter().for_each(|id| _ = report.field("after").refers(id, &content.fights));
        let stands = |unit: &Id<Unit>, report: &mut Report<'_>| {
            for puppet in puppets_of(unit, content, report) {
                puppet.require_clip("idle", &mut report.field("unit"));
            }
        };
        report.each("party", &battle.party, |member, report| {
            stands(&member.unit(content), report);
        });
        report.each("troops", &battle.troops, |troop, report| stands(&troop.unit, report));
        battle
            .mercenary
            .iter()
            .for_each(|hired| stands(&hired.0.unit, &mut report.field("mercenary")));
    });
    content.bonds.check_each(findings, |bond, report| {
        let mut report = report.field("puppet");
        if let Some(puppet) = report.refers(&bond.puppet, &content.puppets) {
            let special = content.skills.get(&bond.special).map(|skill| skill.clip());
            special
                .into_iter()
                .chain(["idle"])
                .for_each(|clip| puppet.require_clip(clip, &mut report));
        }
    });
    content.puppets.check_each(findings, |puppet, report| {
        for (stock, own) in &puppet.restyles {
            if content.sounds.get(own).is_none() {
                report.field("restyles").field(stock).refers(own, &content.effects);
            }
        }
        for (name, clip) in &puppet.clips {
            report.field("clips").field(name).each(
                "cues",
                &clip.cues,
                |(_, cue), report| match cue {
                    ClipCue::Sound(sound) => _ = report.refers(sound, &content.sounds),
                    ClipCue::Effect(effect, _) => _ = report.refers(effect, &content.effects),
                    ClipCue::Shake(_) => {}
                },
            );
        }
    });
}

/// By skill: the puppets that must have its clip.
type ShownBy = BTreeMap<Id<Skill>, BTreeSet<Id<Puppet>>>;

/// A clip that a folder's own skill names is left to `shown_by`, to be reported where it is named.
fn require_clips<'a>(
    unit: &Id<Unit>,
    stock: &[&str],
    skills: impl Iterator<Item = &'a Id<Skill>>,
    shown_by: &mut ShownBy,
    content: &Content,
    report: &mut Report<'_>,
) {
    let (builtin, own): (BTreeSet<_>, BTreeSet<_>) =
        skills.partition(|id| content.skills.is_builtin(id));
    for puppet in puppets_of(unit, content, report) {
        let is_covered = stock == HERO_CLIPS && puppet.clips.contains_key(ATTACK_CLIP);
        let clips = builtin.iter().filter(|_| !is_covered).map(|&id| content.skills[id].clip());
        let clips = BTreeSet::from_iter(clips.chain(stock.iter().copied()));
        clips.iter().for_each(|clip| puppet.require_clip(clip, &mut report.field("unit")));
        for &skill in &own {
            shown_by.entry(skill.clone()).or_default().insert(puppet.id.clone());
        }
    }
}

/// The unit's own, which it must have, and those of its skins.
fn puppets_of<'a>(
    unit: &Id<Unit>,
    content: &'a Content,
    report: &mut Report<'_>,
) -> Vec<&'a Arc<Puppet>> {
    let Some(unit) = content.units.get(unit) else { return Vec::new() };
    if unit.puppet.is_none() {
        let message = format!("`{}` has no `puppet`, so it cannot be drawn", unit.id);
        report.field("unit").problem(message, "give the unit one");
    }
    let worn = unit.skins.iter().filter_map(|id| content.skins.get(id)?.puppet.as_ref());
    let ids = BTreeSet::from_iter(unit.puppet.iter().chain(worn));
    ids.into_iter().filter_map(|id| content.puppets.get(id)).collect()
}

fn check_stock_sheets(content: &Content, findings: &mut Findings) {
    for file in content.all_art().filter(|file| !file.is_builtin) {
        let stock = STOCK_SHEETS.into_iter().find(|path| path.eq_ignore_ascii_case(&file.path));
        let Some(own) = stock.and_then(builtin_text).filter(|&text| text != file.text) else {
            continue;
        };
        for name in names_in(own).difference(&names_in(&file.text)) {
            let message = format!("the game needs a group `{name}` here");
            findings.mistake(file, Mistake::new(0..0, message, "copy it from `flashguard export`"));
        }
    }
}

/// They are all held in memory as samples.
fn check_sound_lengths(content: &Content, findings: &mut Findings) {
    let mut total = 0.0;
    content.sounds.check_each(findings, |sound, report| {
        let ends = sound
            .layers
            .iter()
            .flat_map(|layer| layer.notes.iter().map(|note| note.0 + layer.seconds()));
        let tail = sound.reverb.as_ref().map_or(0.0, |reverb| reverb.decay);
        let (was_within, most) = (total <= limits::SOUND_SECONDS, limits::SOUND_SECONDS);
        // One sound that is out of range is reported as that.
        total += (ends.fold(0.0, f32::max) + tail).min(20.0);
        if was_within && total > most {
            let message = format!("the sounds last more than {most} seconds in all");
            report.problem(message, "leave some out");
        }
    });
}
