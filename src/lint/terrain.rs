//! Warns of a tile that an arena's scenery lacks, and of a name for a piece that no arena of a foe has.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Content, Cue, Findings, Foe, Id, Piece, Report, suggestion};

pub(super) fn check(content: &Content, findings: &mut Findings) {
    let mut names = BTreeMap::<&Id<Foe>, BTreeSet<&Id<Piece>>>::new();
    for fight in content.fights.iter() {
        let pieces = || fight.arenas().flat_map(|id| &content.arenas[id].pieces);
        for foe in fight.cast(content) {
            names.entry(foe).or_default().extend(pieces().flat_map(|piece| &piece.name));
        }
    }
    content.arenas.check_each(findings, |arena, report| {
        let tiles = || content.sceneries[&arena.scenery].tile_ids();
        report.each("pieces", &arena.pieces, |piece, report| {
            if let Some(id) = piece.tile.as_deref().filter(|&id| !tiles().any(|tile| tile == id)) {
                let message =
                    format!("the scenery has no tile `{id}`, so this piece is drawn plainly");
                report.field("tile").problem(
                    message,
                    suggestion(id, tiles()).unwrap_or("add it to `tiles`".into()),
                );
            }
        });
    });
    content.foes.check_each(findings, |foe, report| {
        // One of the game's own may be borrowed for a plain arena, and does without.
        let Some(known) = names
            .get(&foe.id)
            .filter(|known| !(known.is_empty() && content.foes.is_builtin(&foe.id)))
        else {
            return;
        };
        report.each("phases", &foe.phases, |phase, report| {
            let cues = phase.skills().flat_map(|id| &content.skills[id].action.cues);
            let conditions = phase.picks.iter().flat_map(|pick| &pick.when);
            let used = (cues.filter_map(|Cue(_, verb)| verb.piece()))
                .chain(conditions.filter_map(|condition| condition.piece()))
                .chain(phase.switches_on.iter().chain(&phase.switches_off));
            BTreeSet::from_iter(used).difference(known).for_each(|name| warn(name, known, report));
        });
    });
}

fn warn(name: &Id<Piece>, known: &BTreeSet<&Id<Piece>>, report: &mut Report<'_>) {
    let help = suggestion(name, known.iter().map(|name| &***name));
    report.field("from").problem(
        format!("this phase uses the name `{name}`, which no piece of the arena has"),
        help.unwrap_or("give an object of the map that name".into()),
    );
}
