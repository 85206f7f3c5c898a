//! No foe may summon itself, or one that leads back to it: endless summons can outlast any party.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::content::{Content, Cue, Findings, Foe, Id, Verb};

/// By foe: all that it can summon.
type SummonGraph<'a> = BTreeMap<&'a Id<Foe>, BTreeSet<&'a Id<Foe>>>;

pub(super) fn check(content: &Content, findings: &mut Findings) {
    let (mut graph, mut users) = (SummonGraph::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for foe in content.foes.iter() {
        for skill in
            BTreeSet::from_iter(foe.skills()).into_iter().filter_map(|id| content.skills.get(id))
        {
            users.entry(&skill.id).or_default().insert(&foe.id);
            graph.entry(&foe.id).or_default().extend(skill.action.summons().map(|(id, _)| id));
        }
    }
    let mut reachable = BTreeMap::new();
    content.skills.check_each(findings, |skill, report| {
        let Some(users) = users.get(&skill.id) else { return };
        report.field("action").each("cues", &skill.action.cues, |Cue(_, verb), report| {
            let Verb::Summon { foe, .. } = verb else { return };
            let Some(foe) = content.foes.get(foe).map(|foe| &foe.id) else { return };
            let summoners = reachable.entry(foe).or_insert_with(|| reachable_from(foe, &graph));
            if let Some(&user) = users.iter().find(|&user| summoners.contains_key(user)) {
                let back = std::iter::successors(Some(user), |id| summoners[id]);
                let mut chain = Vec::from_iter(back.chain([user]).map(|id| format!("`{id}`")));
                chain.reverse();
                report.index(1).field("foe").problem(
                    format!("the summons go round in a cycle: {}", chain.join(" summons ")),
                    "summon a foe that does not lead back",
                );
            }
        });
    });
}

/// `first` and all that it leads to, each with the foe that summons it on the shortest way there.
fn reachable_from<'a>(
    first: &'a Id<Foe>,
    graph: &SummonGraph<'a>,
) -> BTreeMap<&'a Id<Foe>, Option<&'a Id<Foe>>> {
    let (mut summoners, mut open) = (BTreeMap::from([(first, None)]), VecDeque::from([first]));
    while let Some(foe) = open.pop_front() {
        for &summoned in graph.get(foe).into_iter().flatten() {
            summoners.entry(summoned).or_insert_with(|| {
                open.push_back(summoned);
                Some(foe)
            });
        }
    }
    summoners
}
