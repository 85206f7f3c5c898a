//! Each sentence of advice, and that it is true of the moment that it is given for.

use std::sync::Arc;

use super::*;
use crate::base::seeds;
use crate::bots::{BotName, play_out};
use crate::campaign::{Attack, Exercise};
use crate::content::Content;
use crate::replay::MomentKind;

fn hits(recording: &Recording) -> Vec<Ticks> {
    let moments = recording.timeline().moments.iter();
    moments
        .filter(|moment| matches!(moment.beat, MomentKind::HitTaken { .. }))
        .map(|moment| moment.tick)
        .collect()
}

/// The buttons, and the steps for which each is held.
type Held<'a> = &'a [(Button, Range<Ticks>)];

/// Tannur begins `skill` on the first step. It gives the advice for each hit that she takes.
fn advice_in(content: &Arc<Content>, skill: &str, held: Held<'_>) -> Vec<String> {
    let attack = Attack { foe: "tannur".into(), skill: skill.into() };
    let mut setup = Exercise::new(content.campaign()[0]).demonstration(&attack, content).unwrap();
    setup.staging.iter_mut().for_each(|staging| staging.is_harsh = true);
    let mut recording = Recording::new(Fight::new(content, setup).unwrap());
    for step in 0..240 {
        let buttons = held.iter().filter(|(_, steps)| steps.contains(&step));
        recording.step(buttons.map(|(button, _)| *button).collect::<Input>());
    }
    let advice = |tick| diagnose(&recording, 0, tick).unwrap().words().to_string();
    hits(&recording).into_iter().map(advice).collect()
}

/// For the first hit.
fn advice(skill: &str, held: Held<'_>) -> String {
    advice_in(&Content::flat(), skill, held).remove(0)
}

/// The Haymaker becomes blows that fill the arena, each with its tick and its threat. Each one that
/// lands inflicts the `status`.
fn volley(blows: &[(Ticks, &str)], status: Option<&str>) -> Arc<Content> {
    let cue = |(tick, threat): &(Ticks, &str)| {
        format!(
            "({tick}, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: \"punch\", threat: {threat})))"
        )
    };
    let cues = Vec::from_iter(blows.iter().map(cue)).join(", ");
    let inflict = status.map_or(String::new(), |status| format!("Inflict(status: {status})"));
    let skill = format!(
        r#"skills: [(id: "haymaker", name: "Volley", effects: [Damage(power: 10), {inflict}],
            action: (windup: 44, active: 180, recovery: 10, cues: [{cues}]))]"#
    );
    Arc::new(Content::flat_with(&skill).unwrap())
}

#[test]
fn a_guard_that_is_held_facing_away_is_not_called_missing() {
    let turned = [(Button::Left, 0..1), (Button::Guard, 1..90)];
    assert!(advice("haymaker", &turned).starts_with("Your guard faced away"));
    let turned_at_the_last = [(Button::Guard, 0..90), (Button::Left, 44..45)];
    assert!(advice("haymaker", &turned_at_the_last).starts_with("Your guard faced away"));
}

#[test]
fn a_guard_that_is_held_in_the_air_facing_away_is_not_called_missing() {
    let held = [(Button::Guard, 0..90), (Button::Jump, 30..60), (Button::Left, 35..60)];
    let advice = advice_in(&volley(&[(44, "Blockable")], None), "haymaker", &held);
    assert!(advice[0].starts_with("Your guard faced away"), "{advice:?}");
}

#[test]
fn a_guard_that_is_held_through_a_dash_is_told_to_be_pressed() {
    let held = [(Button::Guard, 0..90), (Button::Dash, 38..39)];
    assert_eq!(
        advice_in(&volley(&[(44, "Blockable")], None), "haymaker", &held),
        ["Holding guard does not end your dash: press it as the blow lands."]
    );
}

#[test]
fn a_guard_that_three_blocks_broke_is_called_broken() {
    let blows = [44, 70, 96, 122].map(|tick| (tick, "Blockable"));
    assert_eq!(
        advice_in(&volley(&blows, None), "haymaker", &[(Button::Guard, 0..240)]),
        ["Your guard was broken. A Flash Guard costs no gauge."]
    );
}

#[test]
fn a_hero_who_fights_alone_is_not_told_to_tag_out() {
    let content = volley(&[(44, "Blockable"), (150, "Blockable")], Some("Berserk"));
    assert_eq!(advice_in(&content, "haymaker", &[])[1], "Berserk kept your guard down.");
}

#[test]
fn no_escape_is_advised_that_does_not_work() {
    let content = volley(&[(44, "Unblockable"), (150, "Unblockable")], Some("Bind"));
    assert_eq!(
        advice_in(&content, "haymaker", &[]),
        [
            "Unblockable, and no way out was found from where you were.",
            "Unblockable, and Bind held you in place."
        ]
    );
}

#[test]
fn what_is_said_of_the_guard_in_whole_fights_agrees_with_what_was_on_screen() {
    let (content, mut faced_away, mut unguarded) = (Content::shipped(), 0, 0);
    for boss in content.campaign() {
        for bot in [BotName::Turtle, BotName::Masher] {
            let start = Fight::of(&content, &boss.id, 1);
            let recording = play_out(bot, start);
            for tick in hits(&recording) {
                let was_up = matches!(
                    recording.seek(tick - 1).scene().hero.fighter.activity,
                    Activity::Guarding
                );
                let is_held = recording.input(tick - 1).holds(Button::Guard);
                let place = format!("{} {bot} at {tick}", boss.id);
                match diagnose(&recording, 0, tick).unwrap() {
                    Diagnosis::Unguarded { .. } => {
                        assert!(!(was_up && is_held), "{place}");
                        unguarded += 1;
                    }
                    Diagnosis::FacedAway => {
                        assert!(was_up || is_held, "{place}");
                        faced_away += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(faced_away > 0 && unguarded > 0, "{faced_away} and {unguarded}");
}

#[test]
fn each_way_of_being_hit_is_told_apart() {
    // The Haymaker lands on step 44, so the window is for presses on steps 35 to 44.
    assert_eq!(advice("haymaker", &[(Button::Guard, 47..52)]), "Guard was 3 frames late.");
    assert_eq!(advice("haymaker", &[(Button::Guard, 20..22)]), "Guard was 15 frames early.");
    assert!(advice("haymaker", &[]).starts_with("No guard was up"));
    let mashed = [(Button::Guard, 28..30), (Button::Guard, 40..42), (Button::Left, 30..60)];
    assert!(advice("haymaker", &mashed).contains("tapped too fast"));
    assert!(
        advice("haymaker", &[(Button::Skill, 36..37), (Button::Down, 36..37)])
            .ends_with("left no time to guard: hold back once the warning shows.")
    );
    assert_eq!(advice("quake-stomp", &[]), "Unblockable: jump it.");
    assert_eq!(advice("anvil-fist", &[]), "Unblockable: dash clear.");
}

#[test]
fn moving_the_press_by_the_frames_reported_turns_the_hit_into_a_flash_guard() {
    let (content, mut moved) = (Content::shipped(), [0, 0]);
    let runs = || seeds(1).flat_map(|seed| [(seed, BotName::Novice), (seed, BotName::Spammer)]);
    for (boss, (seed, bot)) in
        content.campaign().into_iter().flat_map(|boss| runs().map(move |run| (boss, run)))
    {
        let start = Fight::of(&content, &boss.id, seed);
        let recording = play_out(bot, start.clone());
        for tick in hits(&recording) {
            let (press, by) = match diagnose(&recording, 0, tick).unwrap() {
                Diagnosis::Late { press, frames } => (press as usize, -(frames as isize)),
                Diagnosis::Early { press, frames } => (press as usize, frames as isize),
                _ => continue,
            };
            // The whole fight is played again, with nothing changed but that one press.
            let mut guard = Vec::from_iter(
                (0..tick + 200).map(|step| recording.input(step).holds(Button::Guard)),
            );
            let length = guard[press..].iter().take_while(|&&held| held).count();
            guard[press..][..length].fill(false);
            let moved_press = guard.iter_mut().skip(press.strict_add_signed(by)).take(length);
            moved_press.for_each(|held| *held = true);
            let mut again = Recording::new(start.clone());
            for (step, is_held) in (0..tick + 14).zip(guard) {
                let input = recording.input(step).without(Button::Guard);
                again.step(if is_held { input.with(Button::Guard) } else { input });
            }
            let mut near =
                again.timeline().moments.iter().filter(|moment| moment.tick + 14 >= tick);
            let first = near.find(|moment| {
                matches!(moment.beat, MomentKind::FlashGuard | MomentKind::HitTaken { .. })
            });
            assert_eq!(
                first.map(|moment| &moment.beat),
                Some(&MomentKind::FlashGuard),
                "{} {seed} at {tick}",
                boss.id
            );
            moved[usize::from(by > 0)] += 1;
        }
    }
    assert!(moved[0] >= 20, "{moved:?}");
}

/// The Haymaker has these cues, and is followed up on being struck by the Hammer Song.
fn tricky(cues: &str, arena: &str) -> Arc<Content> {
    let foe = Content::flat().foes[&"tannur".into()].as_ref().clone();
    let foe = crate::content::Document { foes: vec![foe], ..Default::default() }.to_ron();
    let foe = foe[foe.find("foes").unwrap()..foe.len() - 1].replace(
        "follow_ups:[]",
        r#"follow_ups:[(after: "haymaker", on: Struck, skill: "hammer-song")]"#,
    );
    let lists = format!(
        r#"{foe}, arenas: [(id: "terrace", scenery: "yard", walls: (24, 736), hero_start: 250, boss_start: 510, {arena})],
        skills: [(id: "haymaker", name: "", effects: [Damage(power: 10)], action: (windup: 10, active: 200, recovery: 10, cues: [{cues}])),
            (id: "scald", name: "", effects: [Damage(power: 10)], action: (windup: 0, active: 1, recovery: 0, cues: [
                (0, Ignite(ticks: 1, blow: (look: "flame", threat: Unblockable)))]))]"#
    );
    Arc::new(Content::flat_with(&lists).unwrap())
}

#[test]
fn a_feint_is_blamed_only_if_she_guarded_against_it() {
    let blow = r#"area: (x: (0, 300), y: (0, 60)), blow: (look: "punch")"#;
    let content = tricky(&format!("(44, Feint({blow})), (74, Strike({blow}, ticks: 2))"), "");
    let fooled = advice_in(&content, "haymaker", &[(Button::Guard, 40..44)]).remove(0);
    assert!(fooled.starts_with("A hollow sign is a feint. "), "{fooled}");
    assert!(advice_in(&content, "haymaker", &[])[0].starts_with("No guard was up"));
}

#[test]
fn a_grab_and_a_counter_are_named() {
    let grab = r#"(50, Grab(area: (x: (0, 300), y: (0, 30)), ticks: 2, at: (70, 60), holds: 9, throw: (9, 9), blow: (look: "punch", threat: Unblockable)))"#;
    assert_eq!(advice_in(&tricky(grab, ""), "haymaker", &[])[0], "A grab. Unblockable: jump it.");
    let struck =
        advice_in(&tricky("(10, Counter(ticks: 90))", ""), "haymaker", &[(Button::Attack, 20..21)]);
    assert!(struck[0].starts_with("You struck a counter stance. No guard was up"), "{struck:?}");
}

#[test]
fn hurting_ground_and_a_fall_are_named() {
    let heat = r#"pieces: [(kind: Hurt("scald"), area: (x: (24, 736), y: (0, 8)), name: "heat", off: true)]"#;
    let heats = tricky(r#"(10, Switch(pieces: "heat", on: true, delay: 90, lasts: 5))"#, heat);
    assert!(advice_in(&heats, "haymaker", &[])[0].starts_with("That ground hurts: jump"));
    let brink = r#"no_floor: true, pieces: [(kind: Solid, area: (x: (240, 736), y: (-9, 0))), (kind: Pit("scald"), area: (x: (24, 736), y: (-99, -60)))]"#;
    assert!(
        advice_in(&tricky("", brink), "haymaker", &[(Button::Left, 0..80)])[0]
            .starts_with("You fell.")
    );
}
