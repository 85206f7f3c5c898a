//! Whole fights on screen, with no window.

use super::*;
use crate::action::{Fight, Setup};
use crate::app::LETTERING;
use crate::app::gfx::Gfx;
use crate::app::hud::Hud;
use crate::bots::{Bot, BotName};
use crate::content::Content;

/// Plays each boss with each hero in the lead in turn, and calls `watch` after every tick,
/// with what the labels had to keep off.
fn watch_fights(bot: BotName, mut watch: impl FnMut(&str, &Renderer, Vec<Rect>)) {
    let content = Content::shipped();
    let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
    let mut sounds = Sounds::on(None, &content);
    for (number, encounter) in content.campaign().into_iter().enumerate() {
        let mut setup = Setup::new(&content, &encounter.id, 1).unwrap();
        let lead = number % setup.party.len();
        setup.party.rotate_left(lead);
        let mut fight = Fight::new(&content, setup).unwrap();
        let art = FightArt::load(&mut gfx, fight.rules(), &fight.scene()).unwrap();
        let (mut renderer, mut bot) = (Renderer::new(&art, fight.scene()), Bot::new(bot, &fight));
        while !fight.is_over() && fight.ticks() < 7200 {
            fight.step(bot.play(fight.scene()));
            renderer.covered = Hud::areas(renderer.scene());
            renderer.tick(fight.scene(), fight.events(), FightAct::Fight, &mut sounds);
            let kept_clear = renderer.kept_clear();
            renderer.animate(1.0, 1.0, &mut sounds);
            watch(&encounter.id, &renderer, kept_clear);
        }
    }
}

#[test]
fn labels_start_at_their_cause_and_cover_nothing_that_matters() {
    let mut distances = Vec::new();
    watch_fights(BotName::Expert, |id, renderer, mut taken| {
        for (age, distance, room) in renderer.popups.places() {
            assert!(!taken.iter().any(|other| other.overlaps(&room)), "{id} {}", renderer.clock);
            taken.push(room);
            distances.extend((age == 0.0).then_some(distance));
        }
    });
    distances.sort_by(f32::total_cmp);
    let (middle, far) = (distances[distances.len() / 2], distances[distances.len() * 95 / 100]);
    println!("{} labels start {middle:.1} from their cause; 95% within {far:.1}", distances.len());
    assert!(distances.len() > 500 && middle < 20.0 && far < 50.0);
}

#[test]
fn the_camera_closes_in_and_pulls_back_and_keeps_the_hero_and_every_warning_near_her_in_view() {
    /// A mark takes this many ticks to appear, and is near within this many units.
    const APPEARING: u32 = 10;
    const NEAR: f32 = 400.0;
    let (mut zooms, mut marks) = (BTreeMap::new(), 0);
    // By blow: the ticks for which its mark has been on the ground.
    let mut ages = Vec::<(crate::action::BlowId, u32)>::new();
    for bot in [BotName::Expert, BotName::Novice] {
        watch_fights(bot, |id, renderer, _| {
            let (scene, seen) = (renderer.scene(), renderer.camera.shot(1.0, 1.0).seen(1.0));
            let hero = area(scene.hero.fighter.hurt_area).center();
            let sight = area(scene.sight());
            assert!(
                sight.h <= 0.0 || seen.combine_with(sight).size().abs_diff_eq(seen.size(), 0.01),
                "{id} {}",
                renderer.clock
            );
            let waiting = scene.dangers().filter(|(_, danger)| danger.delay > 0);
            let marked = waiting.filter_map(|(blow, danger)| {
                Some((blow, signs::marked_ground(danger, &scene.terrain)?))
            });
            let age =
                |blow| ages.iter().find(|&&(other, _)| other == blow).map_or(0, |(_, age)| age + 1);
            let (now, shown): (Vec<_>, Vec<_>) =
                marked.map(|(blow, mark)| ((blow, age(blow)), (age(blow), mark))).unzip();
            ages = now;
            let all = shown.iter().fold(Rect::new(hero.x, hero.y, 0.0, 0.0), |all, (_, mark)| {
                all.combine_with(*mark)
            });
            for (_, mark) in shown.iter().filter(|&&(age, _)| age >= APPEARING && all.w < NEAR) {
                marks += 1;
                let walls = scene.terrain.arena.walls;
                let (left, right) =
                    (mark.left().max(walls.0.0 as f32), mark.right().min(walls.1.0 as f32));
                assert!(
                    seen.left() <= left && right <= seen.right(),
                    "{id} {}: {mark:?} in {seen:?} of {:?}",
                    renderer.clock,
                    renderer.camera
                );
            }
            let (least, most) = zooms.entry(id.to_owned()).or_insert((f32::MAX, 0.0f32));
            (*least, *most) = (least.min(VIEW.w / seen.w), most.max(VIEW.w / seen.w));
        });
    }
    assert!(marks > 1000);
    assert!(zooms.values().all(|&(_, most)| most > 1.2) && zooms["anqa"].0 < 1.01, "{zooms:?}");
}

#[test]
fn no_planted_foot_slides() {
    // By fight, fighter, foot and facing: where it came down, and when it was last seen there.
    let (mut holds, mut worst) = (BTreeMap::new(), BTreeMap::new());
    watch_fights(BotName::Average, |id, renderer, _| {
        let actors = [&renderer.hero].into_iter().chain(&renderer.foes);
        for (actor, view) in
            actors.zip(renderer.scene.fighters()).filter(|(actor, _)| actor.is_grounded)
        {
            let figure = actor.figure();
            let slope = actor.ground.map_or(0.0, |ground| ground.slope);
            for (foot, x) in figure.footholds(slope).into_iter().enumerate() {
                let Some(x) = x.map(|x| x - actor.ridden[1]) else { continue };
                let key = (id.to_owned(), view.serial, foot, figure.facing > 0.0);
                let (start, seen) = holds.entry(key).or_insert((x, renderer.clock));
                if renderer.clock - std::mem::replace(seen, renderer.clock) > 1.0 {
                    *start = x;
                }
                let slide = worst
                    .entry((view.combatant.unit.id.to_string(), actor.clip().to_owned()))
                    .or_insert((0.0f32, String::new()));
                if (x - *start).abs() > slide.0 {
                    *slide =
                        ((x - *start).abs(), format!("{id} {} at {}", renderer.clock, figure.feet));
                }
            }
        }
    });
    assert!(worst.len() > 40, "{worst:?}");
    worst.retain(|_, (slide, _)| *slide > 2.0);
    assert_eq!(worst, BTreeMap::new());
}

#[test]
fn every_effect_and_sound_that_an_event_asks_for_exists() {
    let content = Content::shipped();
    let mut asked = std::collections::BTreeSet::new();
    for (name, seed) in
        [BotName::Expert, BotName::Novice, BotName::Turtle, BotName::Pogo].into_iter().zip(1..)
    {
        let mut fight =
            Fight::new(&content, Setup::new(&content, "tannur", seed).unwrap()).unwrap();
        let mut bot = Bot::new(name, &fight);
        while !fight.is_over() {
            fight.step(bot.play(fight.scene()));
            asked.extend(
                fight.events().iter().map(|event| reactions::effect_and_sound(&event.what)),
            );
        }
    }
    assert!(asked.len() > 28, "{asked:?}");
    for (effect, sound) in asked {
        assert!(effect.is_empty() || content.effects.get(effect).is_some(), "{effect}");
        assert!(sound.is_empty() || content.sounds.get(sound).is_some(), "{sound}");
    }
}

#[test]
fn a_shot_from_far_out_of_view_is_shown_from_its_windup_until_it_arrives() {
    let lists = r#"skills: [(id: "snipe", name: "", effects: [Damage(power: 1)], action: (windup: 40, active: 4, recovery: 600, clip: "haymaker",
            cues: [(40, Shoot(from: (0, 20), size: (40, 24), aim: Straight(600), blow: (look: "punch", threat: Unblockable)))]))],
        foes: [(id: "far", unit: "tannur", loadout: (level: 1), push_box: (30, 40), hurt_box: (40, 90), weak_point: (x: (-20, 20), y: (0, 60)),
            gravity: 1800, turn: 9, recoil: 9, stagger: (limit: 99, ticks: 200, weak_point: (x: (-20, 20), y: (0, 60))),
            phases: [(from: 100, rest: (5, 5), walk: 0, walks_to: 9000, picks: [], fallback: "snipe")])],
        arenas: [(id: "wide", scenery: "terrace", walls: (24, 1400), hero_start: 100, boss_start: 1300)],
        fights: [(id: "far", order: 9, boss: "far", arena: "wide", elixirs: 0, enemy_ep: 0,
            party: [(hero: "nadira", loadout: (level: 12))], goals: (par_seconds: 1, combo: 1, damage_allowance: 1, specials: 1))]"#;
    let content = Arc::new(Content::shipped_with(lists).unwrap());
    let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
    let mut fight = Fight::new(&content, Setup::new(&content, "far", 1).unwrap()).unwrap();
    let art = FightArt::load(&mut gfx, fight.rules(), &fight.scene()).unwrap();
    let (mut renderer, mut sounds) =
        (Renderer::new(&art, fight.scene()), Sounds::on(None, &content));
    let (mut signs, mut pointers) = (0, 0);
    for _ in 0..150 {
        fight.step(crate::action::Input::NONE);
        renderer.tick(fight.scene(), fight.events(), FightAct::Fight, &mut sounds);
        let (shot, scene) = (renderer.shot(), renderer.scene());
        let sign = renderer.sign_place(&renderer.foes[0], &scene.the_boss().fighter, &shot);
        signs += usize::from(!scene.warnings.is_empty() && VIEW.contains(sign));
        let shown = renderer.threats_out_of_view(&shot);
        for hazard in &scene.hazards {
            let is_in_view = VIEW.overlaps(&shot.show(area(hazard.danger.area)));
            assert!(
                is_in_view != shown.iter().any(|&(_, at, toward)| at.x > 600.0 && toward.x > 0.9)
            );
        }
        pointers += shown.len();
    }
    assert!(signs == 40 && pointers > 50, "{signs} {pointers}");
}

#[test]
fn neither_of_two_heroes_is_out_of_view_for_long_whatever_they_press() {
    use strum::IntoEnumIterator;

    use crate::action::{Button, Input, Inputs};
    use crate::base::{Dice, DiceStream};
    /// In ticks: a fall or a leap that ends with her being carried back.
    const LONGEST: u32 = 30;
    let content = Content::shipped();
    let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
    let (mut sounds, mut worst) = (Sounds::on(None, &content), BTreeMap::new());
    let bosses = content.campaign().into_iter().map(|fight| fight.id.to_string());
    for id in bosses.chain(content.stages.iter().map(|stage| stage.id.to_string())) {
        let safe = crate::combat::Assists { less_damage: 100, ..Default::default() };
        let setup = Setup { assists: safe, ..Setup::new(&content, &id, 1).unwrap() };
        let mut fight = Fight::new(&content, setup.with_partner(safe, false, &content)).unwrap();
        let art = FightArt::load(&mut gfx, fight.rules(), &fight.scene()).unwrap();
        let (mut renderer, mut bot) =
            (Renderer::new(&art, fight.scene()), Bot::new(BotName::Average, &fight));
        let (mut dice, mut held, mut hidden) = (Dice::new(1, DiceStream::Bot), Input::NONE, [0; 2]);
        while !fight.is_over() && fight.ticks() < 3_000 {
            if dice.below(40) == 0 {
                held = Button::iter().filter(|_| dice.below(3) == 0).collect();
            }
            fight.step_players(Inputs { first: bot.play(fight.scene()), second: Some(held) });
            renderer.tick(fight.scene(), fight.events(), FightAct::Fight, &mut sounds);
            let seen = renderer.camera.shot(1.0, 1.0).seen(1.0);
            for (ticks, hero) in hidden.iter_mut().zip(renderer.scene().heroes()) {
                *ticks = if seen.overlaps(&area(hero.fighter.hurt_area)) { 0 } else { *ticks + 1 };
                let most = worst.entry(id.clone()).or_insert((0, 0, 0));
                *most = (*most).max((*ticks, fight.ticks(), hero.player));
            }
        }
    }
    assert!(worst.values().all(|&(ticks, ..)| ticks <= LONGEST), "{worst:?}");
}
