//! Each attribute and faculty that only a grid reads changes a battle.

use super::*;
use crate::combat::GRID_ATTRIBUTES;
use crate::content::Faculty;

/// All that pawn 0 could do from beside a step, and what comes of its attack and of one on it.
fn prospects(battle: Battle) -> String {
    let lob = format!(
        "{HIT}, grid: (range: (1, 2), height: 1, shape: Diamond(1), timing: CastAtTile(100))"
    );
    let counter = format!("{HIT}, grid: (timing: Reaction(100))");
    let battle = battle.knowing(0, "lob", &lob).knowing(0, "counter", &counter);
    let battle = battle.at(1, (0, 1), East).begun();
    let (user, tiles) = (&battle.soldiers[0], || battle.rules.board.tiles());
    let can = (battle.awaits_the_player(), battle.check(&using("salve", 0, 0)), battle.reach(user));
    let lobs: Vec<_> = tiles()
        .filter(|aim| battle.check(&using("lob", aim.0, aim.1)).is_ok())
        .map(|aim| battle.plan(user, user.tile, &user.skills[1], aim).area)
        .collect();
    let helpers = [Tile(0, 0), Tile(0, 3)].map(|at| battle.helpers(user, at, &user.skills[0]));
    let answered = battle.clone().passed_to(2).then(using("strike", 0, 0)).hurt();
    format!("{:?}", (can, lobs, helpers, answered))
}

fn stepped(content: &Arc<Content>) -> Battle {
    bench_in(content, 1, |scenario| scenario.map.tiles[2] = "2s 2s 2s 0s".to_owned()).with(
        0,
        Stat::Combo,
        128,
    )
}

#[test]
fn no_attribute_that_needs_a_grid_is_unwired() {
    let control = prospects(stepped(&CONTENT));
    let is_unwired = |&stat: &Stat| {
        let value = if stat == Stat::Combo { 0 } else { 2 };
        prospects(stepped(&CONTENT).with(0, stat, value)) == control
    };
    assert_eq!(Vec::from_iter(GRID_ATTRIBUTES.into_iter().filter(is_unwired)), []);
}

#[test]
fn no_faculty_that_needs_a_grid_is_unwired() {
    let disabling = |faculty: &str| {
        let rule = format!(
            r#"statuses: [(id: "blind", name: "", text: "", lasts: Eternal, disables: [{faculty}])], {PROPS}"#
        );
        prospects(
            stepped(&Arc::new(Content::shipped_with(&rule).unwrap()))
                .under(0, "Inflict(status: Blind)"),
        )
    };
    let control = disabling("");
    let unwired = Faculty::OF_THE_GRID
        .into_iter()
        .filter(|faculty| disabling(&format!("{faculty:?}")) == control);
    assert_eq!(Vec::from_iter(unwired), []);
}
