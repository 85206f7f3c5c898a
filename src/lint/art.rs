//! Whether there is a picture, a clip, an effect and a sound for all that can happen.

use crate::content::show::puppet::{BOSS_CLIPS, Cue, HERO_CLIPS};
use crate::content::{Content, Id, Problem, Report};

pub(super) fn check(content: &Content, problems: &mut Vec<Problem>) {
    for (path, text) in content.all_art() {
        if let Err(error) = roxmltree::Document::parse(text) {
            let (line, column) = (error.pos().row as usize, error.pos().col as usize);
            problems.push(Problem {
                line,
                column,
                ..Problem::in_file(path, format!("not valid SVG: {error}"))
            });
        }
    }
    content.units.check_each(problems, |unit, report| {
        report.field("puppet").refers(&unit.puppet, &content.puppets);
    });
    content.arenas.check_each(problems, |arena, report| {
        report.field("scenery").refers(&arena.scenery, &content.sceneries);
    });
    content.heroes.check_each(problems, |hero, report| {
        require_clips(&hero.unit, HERO_CLIPS, hero.moves.skills(), content, report);
    });
    content.bosses.check_each(problems, |boss, report| {
        require_clips(&boss.unit, BOSS_CLIPS, boss.skills(), content, report);
    });
    content.skills.check_each(problems, |skill, report| {
        report.field("action").each("cues", &skill.action.cues, |cue, report| {
            if let Some(blow) = cue.1.blow() {
                report.index(1).field("blow").field("look").refers(&blow.look, &content.looks);
            }
        });
    });
    content.puppets.check_each(problems, |puppet, report| {
        for (name, clip) in &puppet.clips {
            report.field("clips").field(name).each(
                "cues",
                &clip.cues,
                |(_, cue), report| match cue {
                    Cue::Sound(sound) => _ = report.refers(sound, &content.sounds),
                    Cue::Effect(effect, _) => _ = report.refers(effect, &content.effects),
                    Cue::Shake(_) => {}
                },
            );
        }
    });
}

fn require_clips<'a>(
    unit: &Id,
    stock: &[&str],
    skills: impl Iterator<Item = &'a Id>,
    content: &Content,
    report: &mut Report<'_>,
) {
    let Some(puppet) = content.puppets.get(&content.units[unit].puppet) else { return };
    let moves: std::collections::BTreeSet<_> = skills.map(|id| content.skills[id].clip()).collect();
    for clip in stock.iter().copied().chain(moves) {
        puppet.require_clip(clip, &mut report.field("unit"));
    }
}
