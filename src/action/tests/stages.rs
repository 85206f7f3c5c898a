//! What a stage adds to a fight. Nadira is 16 wide and 44 tall, and runs 3 units a tick.

use Button::*;

use super::*;
use crate::content::{Offset, Units};

pub(super) const FLOOR: &str = "(kind: Solid, area: (x: (0, 3200), y: (-60, 0)))";

/// One hero in a stage, in which the foes do as they like.
pub(super) struct Trip {
    pub fight: Fight,
    pub happened: Vec<Happening>,
}

impl Trip {
    pub fn of(hero: &str, x: i32, pieces: &str) -> Self {
        let content = Content::with_stage(pieces);
        let mut setup = Setup::new(&content, "test", 1).unwrap();
        setup.party[0].hero = hero.into();
        setup.resumes_at = (x != 100).then_some(Offset(Units(x), Units(0)));
        Self { fight: Fight::new(&content, setup).unwrap(), happened: Vec::new() }
    }

    fn on_floor(pieces: &str) -> Self {
        Self::of("nadira", 100, &format!("{FLOOR}, {pieces}"))
    }

    pub fn hold(&mut self, held: &[Button], ticks: Ticks) -> &mut Self {
        for _ in 0..ticks {
            self.fight.step(held.iter().copied().collect());
            self.happened.extend(self.fight.events().iter().map(|event| event.what.clone()));
        }
        self
    }

    pub fn hold_until(&mut self, held: &[Button], is_done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..3_000).any(|_| is_done(self.hold(held, 1))), "she is at {:?}", self.place());
        self
    }

    /// In whole units.
    pub fn place(&self) -> (i32, i32) {
        let Offset(x, y) = Offset::of(self.fight.scene().hero.fighter.feet);
        (x.0, y.0)
    }

    /// How many events have a name that starts so.
    pub fn count(&self, name: &str) -> usize {
        self.happened.iter().filter(|what| format!("{what:?}").starts_with(name)).count()
    }

    fn hp(&self) -> i32 {
        self.fight.scene().hero.fighter.combatant.hp()
    }

    fn is_on(&self, piece: usize) -> bool {
        self.fight.terrain().state(piece).is_on
    }

    fn standing_foes(&self) -> usize {
        self.fight.scene().foes().filter(|foe| !foe.fighter.combatant.is_fallen()).count()
    }

    fn fell_foes(&mut self) -> &mut Self {
        for foe in foes(&mut self.fight.world) {
            foe.fighter.combatant.share_wound(999_999);
        }
        self.hold(&[], 1)
    }

    fn put(&mut self, x: i32, y: i32) -> &mut Self {
        let body = hero_of(&mut self.fight.world, 0).body;
        (body.feet, body.grounded) = (Offset(Units(x), Units(y)).point(), y == 0);
        self.hold(&[], 1)
    }
}

fn foe(id: &str, x: i32) -> String {
    format!(r#"(kind: Foe(foe: "{id}"), area: (x: ({}, {}), y: (0, 32)))"#, x - 12, x + 12)
}

#[test]
fn the_exit_wins_and_coins_earn_the_fifth_bonus() {
    let mut trip = Trip::on_floor("(kind: Coin, area: (x: (200, 216), y: (10, 26)))");
    trip.hold_until(&[Right], |trip| trip.fight.is_over());
    let outcome = trip.fight.outcome().unwrap();
    assert_eq!(
        (outcome.won, outcome.coins, outcome.bonuses.in_order()),
        (true, 1, [3_000, 0, 1_000, 3_000, 250])
    );
}

#[test]
fn a_run_from_a_checkpoint_earns_nothing_for_its_time_or_its_lives() {
    let mut trip = Trip::of("nadira", 2_900, FLOOR);
    trip.hold_until(&[Right], |trip| trip.fight.is_over());
    assert_eq!(trip.fight.outcome().unwrap().bonuses.in_order(), [0, 0, 0, 3_000, 0]);
}

#[test]
fn a_pit_and_spikes_hurt_and_put_her_back_where_she_came_from() {
    let spikes =
        format!(r#"{FLOOR}, (kind: Spikes("terrain-spikes"), area: (x: (300, 420), y: (0, 14)))"#);
    let pit = "(kind: Solid, area: (x: (0, 300), y: (-60, 0))), (kind: Solid, area: (x: (420, 3200), y: (-300, 0)))";
    for pieces in [&*spikes, pit] {
        let mut trip = Trip::of("nadira", 100, pieces);
        let hp = trip.hp();
        trip.hold_until(&[Right], |trip| trip.count("Rescued") == 1);
        assert!((250..=280).contains(&trip.place().0) && trip.hp() < hp, "{:?}", trip.place());
    }
}

#[test]
fn a_strike_throws_a_switch_for_good_or_for_a_while_even_if_its_door_is_far_away() {
    let mut trip = Trip::on_floor(
        r#"(kind: Switch(pieces: "far"), area: (x: (120, 144), y: (0, 32))),
        (kind: Door, name: "far", area: (x: (2500, 2516), y: (0, 300))),
        (kind: Switch(pieces: "near", lasts: 60), area: (x: (120, 144), y: (0, 32))),
        (kind: Platform, name: "near", off: true, area: (x: (300, 400), y: (40, 48)))"#,
    );
    let doors = |trip: &mut Trip| [2, 4].map(|piece| trip.is_on(piece));
    assert_eq!(doors(trip.hold(&[], 5)), [true, false]);
    assert_eq!(doors(trip.hold(&[Attack], 55)), [false, true]);
    assert_eq!((doors(trip.hold(&[], 15)), trip.count("SwitchThrown")), ([false, false], 2));
    trip.hold_until(&[Right], |trip| trip.fight.is_over());
}

#[test]
fn a_breakable_wall_stops_her_until_she_strikes_it_and_stays_broken() {
    let mut trip = Trip::on_floor("(kind: Breakable, area: (x: (200, 232), y: (0, 300)))");
    assert_eq!(trip.hold(&[Right], 60).place(), (192, 0));
    trip.hold(&[Attack], 30).hold(&[Right], 700).hold(&[Left], 800);
    assert_eq!((trip.place(), trip.count("WallBroken")), ((8, 0), 1));
}

#[test]
fn a_piece_pulses_by_the_clock_whether_or_not_she_is_near_and_warns_first() {
    let pulsing = |x| {
        format!(
            "(kind: Platform, pulses: (on: 100, off: 60, head_start: 10), area: (x: ({x}, {}), y: (60, 68)))",
            x + 50
        )
    };
    let mut trip = Trip::on_floor(&[pulsing(200), pulsing(2_800)].join(","));
    for (ticks, expected) in
        [(44, (true, None)), (1, (true, Some(45))), (45, (false, None)), (60, (true, None))]
    {
        let terrain = trip.hold(&[], ticks).fight.terrain();
        assert_eq!(
            [1, 2].map(|piece| (terrain.state(piece).is_on, terrain.state(piece).flips_in)),
            [expected; 2]
        );
    }
}

#[test]
fn only_the_pieces_and_the_foes_near_her_are_in_play_and_the_beaten_stay_beaten() {
    let mut trip = Trip::on_floor(&[foe("jarra", 500), foe("jarra", 2_400)].join(","));
    let in_play = |trip: &mut Trip| (trip.standing_foes(), trip.fight.terrain().pieces().count());
    assert_eq!(in_play(&mut trip), (1, 3));
    assert_eq!(in_play(trip.put(1_450, 0)), (0, 4));
    assert_eq!(in_play(trip.put(100, 0)).0, 1);
    assert_eq!(in_play(trip.fell_foes().put(1_450, 0).put(100, 0)).0, 0);
}

#[test]
fn a_beaten_foes_coins_burst_and_fly_to_her_and_a_heart_heals() {
    let mut trip = Trip::on_floor(
        &[foe("jarra", 170), "(kind: Heart, area: (x: (30, 46), y: (10, 26)))".into()].join(","),
    );
    assert_eq!(trip.fell_foes().fight.scene().stage.unwrap().pickups.len(), 6);
    assert_eq!(trip.hold(&[], 90).fight.scene().tally.coins, 12);
    hero_of(&mut trip.fight.world, 0).fighter.combatant.start_from(1, 0, 0);
    // 15% of her 200 HP.
    assert_eq!(trip.hold(&[Left], 60).hp(), 31);
}

#[test]
fn a_foe_patrols_its_ledge_and_attacks_only_from_on_screen() {
    let ledge = "(kind: Solid, area: (x: (420, 500), y: (0, 20)))";
    let walker = r#"(kind: Foe(foe: "shawka"), area: (x: (448, 472), y: (20, 52)))"#;
    let mut trip = Trip::on_floor(&[ledge, walker, &foe("fanous", 560)].join(","));
    let xs = Vec::from_iter(
        (0..900).map(|_| Offset::of(trip.hold(&[], 1).fight.scene().escort[0].fighter.feet).0.0),
    );
    assert!(
        xs.iter().all(|x| (420..=500).contains(x))
            && xs.iter().any(|&x| x < 435)
            && xs.iter().any(|&x| x > 485)
    );
    assert_eq!(trip.count("Warned"), 0);
    trip.put(360, 0).hold_until(&[], |trip| trip.count("Warned") > 0);
}

#[test]
fn a_foe_lies_in_wait_until_she_is_near() {
    let mut trip = Trip::on_floor(&foe("jamra", 300));
    let lurks = |trip: &mut Trip| trip.fight.scene().escort[0].is_lurking;
    assert!(lurks(trip.hold(&[], 300)));
    assert!(!lurks(trip.put(200, 0).hold(&[], 2)));
    trip.hold_until(&[], |trip| trip.count("Warned") > 0);
}

const ROOM: &str = r#"(kind: Room, name: "hall", area: (x: (200, 700), y: (0, 200))),
    (kind: Door, name: "hall", off: true, area: (x: (200, 216), y: (0, 200))),
    (kind: Foe(foe: "jarra", wave: 1), name: "hall", area: (x: (588, 612), y: (0, 32))),
    (kind: Foe(foe: "jarra", wave: 2), name: "hall", area: (x: (588, 612), y: (0, 32))),
    (kind: Foe(foe: "fanous", wave: 2), name: "hall", area: (x: (488, 512), y: (0, 32)))"#;

#[test]
fn a_room_locks_behind_her_until_its_waves_are_beaten_and_then_stays_open() {
    let mut trip = Trip::on_floor(ROOM);
    let state = |trip: &mut Trip| (trip.is_on(2), trip.standing_foes());
    assert_eq!(state(trip.hold(&[Right], 30)), (false, 0));
    assert_eq!(state(trip.hold(&[Right], 30).hold(&[], 45)), (true, 1));
    assert_eq!(state(trip.fell_foes().hold(&[], 45)), (true, 2));
    assert_eq!(state(trip.fell_foes().hold(&[], 100)), (false, 0));
    assert_eq!([trip.count("RoomLocked"), trip.count("RoomCleared")], [1, 1]);
}

#[test]
fn a_room_that_she_is_put_back_outside_opens_and_locks_again() {
    let mut trip = Trip::on_floor(ROOM);
    trip.hold(&[Right], 60).hold(&[], 45).put(100, 0);
    assert_eq!((trip.is_on(2), trip.standing_foes()), (false, 0));
    assert_eq!(trip.hold(&[Right], 60).hold(&[], 45).standing_foes(), 1);
}

#[test]
fn a_down_strike_on_a_shot_and_a_flash_guard_in_the_air_both_lift_her() {
    for (held, event, from) in
        [(&[Down, Attack][..], "Bounced", (0, 44)), (&[Guard], "FlashGuarded", (-14, 2))]
    {
        let mut trip = Trip::on_floor(&foe("mahara", 330));
        let shot = |trip: &Trip| {
            trip.fight.scene().hazards.first().map(|shot| Offset::of(shot.danger.area.centre()))
        };
        trip.hold_until(&[], |trip| shot(trip).is_some_and(|at| at.0.0 < 220));
        let at = shot(&trip).unwrap();
        trip.put(at.0.0 - 8 + from.0, at.1.0 + from.1)
            .hold_until(held, |trip| trip.count(event) == 1);
        let height = trip.place().1;
        assert!((0..24).any(|_| trip.hold(&[], 1).place().1 > height + 25), "{event}");
    }
}

#[test]
fn checkpoints_and_secrets_are_announced_once() {
    let mut trip = Trip::on_floor(
        r#"(kind: Checkpoint, area: (x: (200, 232), y: (0, 160))), (kind: Secret("cache"), area: (x: (300, 324), y: (0, 32)))"#,
    );
    trip.hold(&[Right], 100).hold(&[Left], 100);
    assert_eq!([trip.count("CheckpointReached(1)"), trip.count("SecretFound")], [1, 1]);
}
