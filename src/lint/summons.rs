//! No foe may summon itself, or one that leads back to it: such a brood can outlast any party.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::content::{Content, Cue, Findings, Foe, Id, Verb};

/// By foe: all that it can summon.
type Broods<'a> = BTreeMap<&'a Id<Foe>, BTreeSet<&'a Id<Foe>>>;

pub(super) fn check(content: &Content, findings: &mut Findings) {
    let (mut broods, mut users) = (Broods::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for foe in content.foes.iter() {
        for skill in
            BTreeSet::from_iter(foe.skills()).into_iter().filter_map(|id| content.skills.get(id))
        {
            users.entry(&skill.id).or_default().insert(&foe.id);
            broods.entry(&foe.id).or_default().extend(skill.action.summons().map(|(id, _)| id));
        }
    }
    let mut descents = BTreeMap::new();
    content.skills.check_each(findings, |skill, report| {
        let Some(users) = users.get(&skill.id) else { return };
        report.field("action").each("cues", &skill.action.cues, |Cue(_, verb), report| {
            let Verb::Summon { foe, .. } = verb else { return };
            let Some(foe) = content.foes.get(foe).map(|foe| &foe.id) else { return };
            let summoners = descents.entry(foe).or_insert_with(|| descent(foe, &broods));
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
fn descent<'a>(
    first: &'a Id<Foe>,
    broods: &Broods<'a>,
) -> BTreeMap<&'a Id<Foe>, Option<&'a Id<Foe>>> {
    let (mut summoners, mut open) = (BTreeMap::from([(first, None)]), VecDeque::from([first]));
    while let Some(foe) = open.pop_front() {
        for &young in broods.get(foe).into_iter().flatten() {
            summoners.entry(young).or_insert_with(|| {
                open.push_back(young);
                Some(foe)
            });
        }
    }
    summoners
}
