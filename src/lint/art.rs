//! Whether there is a picture, a clip, an effect and a sound for all that can happen.

use crate::content::show::puppet::{Cue, FOE_CLIPS, HERO_CLIPS};
use crate::content::show::sprites::names_in;
use crate::content::show::status::STATUS_SHEET;
use crate::content::{Content, Id, Problem, Report, suggestion};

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
        unit.puppet.iter().for_each(|id| _ = report.field("puppet").refers(id, &content.puppets));
    });
    content.skins.check_each(problems, |skin, report| {
        skin.puppet.iter().for_each(|id| _ = report.field("puppet").refers(id, &content.puppets));
    });
    check_statuses(content, problems);
    content.arenas.check_each(problems, |arena, report| {
        report.field("scenery").refers(&arena.scenery, &content.sceneries);
    });
    content.heroes.check_each(problems, |hero, report| {
        // Any gear can be worn, so she must be able to show any skill that can be granted.
        let granted = content.skills.iter().filter(|it| it.action.slot.is_some()).map(|it| &it.id);
        require_clips(&hero.unit, HERO_CLIPS, hero.moves.skills().chain(granted), content, report);
    });
    content.foes.check_each(problems, |foe, report| {
        require_clips(&foe.unit, FOE_CLIPS, foe.skills(), content, report);
    });
    content.skills.check_each(problems, |skill, report| {
        skill
            .grid
            .iter()
            .flat_map(|it| &it.effect)
            .for_each(|id| _ = report.field("grid").field("effect").refers(id, &content.effects));
        report.field("action").each("cues", &skill.action.cues, |cue, report| {
            if let Some(blow) = cue.1.blow() {
                report.index(1).field("blow").field("look").refers(&blow.look, &content.looks);
            }
        });
    });
    content.terrains.check_each(problems, |terrain, report| {
        let known = names_in(content, &terrain.sheet).unwrap_or_default();
        let own = ["top", "side"].map(|face| format!("{}-{face}", terrain.ground));
        for sprite in own.iter().chain(&terrain.prop).filter(|&it| !known.contains(it)) {
            report.problem(format!(
                "{} has no sprite `{sprite}`{}",
                terrain.sheet,
                suggestion(sprite, &known)
            ));
        }
    });
    content.battles.check_each(problems, |battle, report| {
        report.field("scenery").refers(&battle.scenery, &content.sceneries);
        battle.after.iter().for_each(|id| _ = report.field("after").refers(id, &content.fights));
        for unit in content.reached_in_battle(battle, &[]).units {
            require_clips(&unit.id, &["idle"], std::iter::empty(), content, report);
        }
    });
    content.bonds.check_each(problems, |bond, report| {
        let mut report = report.field("puppet");
        if let Some(puppet) = report.refers(&bond.puppet, &content.puppets) {
            ["idle", content.skills[&bond.special].clip()]
                .iter()
                .for_each(|clip| puppet.require_clip(clip, &mut report));
        }
    });
    content.puppets.check_each(problems, |puppet, report| {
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
    let (unit, mut report) = (&content.units[unit], report.field("unit"));
    if unit.puppet.is_none() {
        report.problem(format!("`{}` has no `puppet`, so it cannot be drawn", unit.id));
    }
    let moves: std::collections::BTreeSet<_> = skills.map(|id| content.skills[id].clip()).collect();
    let worn = unit.skins.iter().flat_map(|id| &content.skins[id].puppet);
    for puppet in unit.puppet.iter().chain(worn).filter_map(|id| content.puppets.get(id)) {
        stock.iter().chain(&moves).for_each(|clip| puppet.require_clip(clip, &mut report));
    }
}

fn check_statuses(content: &Content, problems: &mut Vec<Problem>) {
    let icons = names_in(content, STATUS_SHEET).unwrap_or_default();
    content.statuses.check_each(problems, |status, report| {
        report.field("id").refers(&status.id, &content.status_looks);
        if !icons.contains(&*status.id) {
            report.field("id").problem(format!("{STATUS_SHEET} has no icon `{}`", status.id));
        }
    });
}
