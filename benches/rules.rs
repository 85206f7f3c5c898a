//! The rules alone, on one core. `docs/performance.md` has the figures and their targets.

use std::hint::black_box;
use std::sync::Arc;

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use flashguard::internals::{self, BattleTurn, Played};
use flashguard::{Button, Content, Fight, Input, Setup};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn builtin() -> Arc<Content> {
    flashguard::builtin_content().unwrap()
}

#[divan::bench(sample_count = 20)]
fn load_the_content() -> Arc<Content> {
    builtin()
}

/// An item is a tick, so real time is 60 items a second.
#[divan::bench]
fn replay_the_first_boss(bencher: Bencher<'_, '_>) {
    let played = Played::first_boss(&builtin());
    bencher.counter(ItemsCount::new(played.ticks())).bench_local(|| played.play_again());
}

/// On the terrain of all three of its arenas.
#[divan::bench(sample_count = 30)]
fn replay_the_last_boss_as_two(bencher: Bencher<'_, '_>) {
    let played = Played::last_boss_as_two(&builtin());
    bencher.counter(ItemsCount::new(played.ticks())).bench_local(|| played.play_again());
}

/// Each sample is another moment of the fight, so `slowest` is its busiest.
#[divan::bench(sample_count = 1_000, sample_size = 1)]
fn roll_back_8_ticks_as_two(bencher: Bencher<'_, '_>) {
    let played = Played::last_boss_as_two(&builtin());
    let mut ticks = (0..played.ticks()).step_by(7).cycle();
    bencher
        .with_inputs(|| played.seek(ticks.next().unwrap()))
        .bench_local_refs(|fight| played.roll_back(fight, 8));
}

/// To the last tick of each second, which is the furthest from a keyframe.
#[divan::bench(sample_count = 600, sample_size = 1)]
fn seek_in_ten_minutes(bencher: Bencher<'_, '_>) {
    let played = Played::for_minutes(&builtin(), 10);
    let mut ticks = (59..played.ticks()).step_by(60).cycle();
    bencher.bench_local(|| played.seek(ticks.next().unwrap()));
}

#[divan::bench(args = [1, 10], sample_count = 20)]
fn open_a_replay_of_minutes(bencher: Bencher<'_, '_>, minutes: u32) {
    let file = Played::for_minutes(&builtin(), minutes).to_file();
    bencher.bench_local(|| flashguard::verify_replay(&file).unwrap());
}

/// The starter boss, with a move that keeps `shots` in the air over the hero's head.
fn hail(shots: usize) -> Arc<Content> {
    const FLIGHT: usize = 600;
    const VOLLEY_GAP: usize = 40;
    // A move has at most 128 cues, so it takes two to fill the air.
    let cue = |tick| {
        format!(
            r#"({tick}, Shoot(from: (0, 300), size: (8, 8), aim: Straight(10), blow: (look: "ember")))"#
        )
    };
    let volley = |tick| vec![cue(tick); shots * VOLLEY_GAP / FLIGHT];
    let volleys = (60..60 + FLIGHT * 4 / 5).step_by(VOLLEY_GAP);
    let cues = Vec::from_iter(volleys.flat_map(volley)).join(",");
    let skill = format!(
        r#"skills: [(id: "hail", name: "Hail", effects: [Damage(power: 1)],
        action: (windup: 60, active: 480, recovery: 1, clip: "spark", cues: [{cues}])),"#
    );
    let boss = include_str!("../docs/starter/assets/bosses/starter.ron")
        .replace("skills: [", &skill)
        .replace(r#"["starter-hammer"]"#, r#"["hail"]"#);
    flashguard::content_with([
        ("assets/bosses/starter.ron", &*boss),
        ("assets/puppets/starter.ron", include_str!("../docs/starter/assets/puppets/starter.ron")),
        ("assets/art/starter.svg", include_str!("../docs/starter/assets/art/starter.svg")),
    ])
    .unwrap()
}

/// A copy of the fight, and ten seconds of its steps and scenes. Content allows no denser fire.
#[divan::bench(args = [15, 150], sample_count = 30)]
fn fight_among_projectiles(bencher: Bencher<'_, '_>, shots: usize) {
    let start = internals::repeating(&hail(shots), "starter", "hail", 20);
    let flying = internals::hazards_in_view(&start);
    assert!((shots * 4 / 5..=shots).contains(&flying), "{flying} are in the air");
    bencher.bench_local(|| {
        let mut fight = start.clone();
        for _ in 0..600 {
            fight.step(Input::NONE);
            black_box(internals::hazards_in_view(&fight));
        }
    });
}

/// A stage of this many stretches, each 400 units long. The game's own are about 25 of them.
fn road(stretches: u32) -> Arc<Content> {
    let object = |class: &str, x: u32, (y, width, height): (u32, u32, u32), properties: &[_]| {
        let property =
            |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
        let properties = String::from_iter(properties.iter().map(property));
        format!(
            r#"<object type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"><properties>{properties}</properties></object>"#
        )
    };
    let stretch = |x: u32| {
        [
            object("solid", x, (400, 400, 64), &[]),
            object("platform", x, (280, 64, 8), &[("move_x", "80"), ("move_ticks", "90")]),
            object("platform", x + 200, (280, 64, 8), &[("on_for", "90"), ("off_for", "60")]),
            object("coin", x + 40, (370, 288, 16), &[]),
            object("solid", x + 280, (260, 96, 16), &[]),
            object("foe", x + 310, (228, 24, 32), &[("foe", "jarra")]),
        ]
        .concat()
    };
    let length = 400 * stretches;
    let objects = String::from_iter((0..length).step_by(400).map(stretch).chain([
        object("walls", 0, (0, length, 464), &[]),
        object("hero", 40, (368, 16, 32), &[]),
        object("exit", length - 80, (304, 64, 96), &[]),
    ]));
    let map = format!(
        r#"<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <properties><property name="scenery" value="bakers-row"/></properties>
        <objectgroup name="road">{objects}</objectgroup></map>"#
    );
    let stage = include_str!("../docs/starter-stage/levels/starter.ron");
    flashguard::content_with([("levels/starter.ron", stage), ("levels/starter.tmx", &*map)])
        .unwrap()
}

/// Twenty seconds of steps and scenes, as she runs along it.
#[divan::bench(args = [25, 250], sample_count = 30)]
fn run_along_a_stage(bencher: Bencher<'_, '_>, stretches: u32) {
    let content = road(stretches);
    let start = Fight::new(&content, Setup::new(&content, "starter", 1).unwrap()).unwrap();
    bencher.with_inputs(|| start.clone()).bench_local_refs(|fight| {
        for _ in 0..1_200 {
            fight.step(Input::from_iter([Button::Right]));
            black_box(internals::hazards_in_view(fight));
        }
    });
}

/// The largest that content allows: 16 by 16 tiles, with a party of 5 against 24.
fn largest_battle() -> Arc<Content> {
    let row = |y| Vec::from_iter((0..16).map(|x| format!("{}m", (x / 3 + y / 3) % 3))).join(" ");
    let tiles = Vec::from_iter((0..16).map(row));
    let troop = |place: usize| {
        let (unit, x, y) = (["zill", "bakhur", "dabba"][place % 3], place % 8 * 2, place / 8 * 2);
        format!(
            r#"(unit: "{unit}", loadout: (level: 8, job: ("{unit}-job", 2)), at: ({x}, {y}), facing: South)"#
        )
    };
    let troops = Vec::from_iter((0..24).map(troop)).join(",");
    let shipped = include_str!("../levels/battles/last-shadow.ron");
    let party = &shipped[shipped.find("party: [").unwrap()..shipped.find("mercenary:").unwrap()];
    let battle = format!(
        r#"(version: 1, battles: [(id: "largest", name: "Largest", order: 99, site: (99, 99),
        scenery: "observatory", map: (legend: {{'m': "marble"}}, tiles: {tiles:?}),
        objective: Rout, clock_limit: 200, {party} troops: [{troops}], enemy_ep: 1,
        goals: (par_clock: 1, combo: 1, damage_allowance: 1, specials: 1))])"#
    );
    flashguard::content_with([("levels/largest.ron", &*battle)]).unwrap()
}

/// Each sample is another turn of the battle, so `slowest` is its hardest.
#[divan::bench(args = ["kite-road", "last-shadow", "largest"], sample_count = 1_000, sample_size = 1)]
fn decide_a_turn(bencher: Bencher<'_, '_>, battle: &str) {
    let turns = BattleTurn::all_of(&largest_battle(), battle);
    assert!((1..=1_000).contains(&turns.len()));
    let mut turns = turns.iter().cycle();
    bencher.with_inputs(|| turns.next().unwrap().clone()).bench_local_refs(|turn| turn.play(false));
}

/// The same for the planner, over the party's turns.
#[divan::bench(args = ["kite-road", "last-shadow", "largest"], sample_count = 100, sample_size = 1)]
fn plan_a_turn(bencher: Bencher<'_, '_>, battle: &str) {
    let mut turns = BattleTurn::all_of(&largest_battle(), battle);
    turns.retain(BattleTurn::is_the_partys);
    assert!((1..=100).contains(&turns.len()));
    let mut turns = turns.iter().cycle();
    bencher.with_inputs(|| turns.next().unwrap().clone()).bench_local_refs(|turn| turn.play(true));
}
