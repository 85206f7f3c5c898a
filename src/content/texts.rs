//! Every name and text in the data files that a player reads, for translators.

use std::collections::BTreeSet;

use super::{Content, Item, PieceKind, Table};

/// One thing to translate.
pub struct Text {
    pub words: String,
    /// The first item that has it, such as ``skill `slash` ``.
    pub item: String,
}

impl Content {
    /// Each is listed once.
    pub(crate) fn texts(&self) -> Vec<Text> {
        fn of<T: Item>(table: &Table<T>, texts: fn(&T) -> Vec<&str>) -> Vec<Text> {
            let of_item = |item: &T| {
                let named = format!("{} `{}`", T::NOUN, item.id());
                let text = |words: &str| Text { words: words.to_owned(), item: named.clone() };
                Vec::from_iter(texts(item).into_iter().map(text))
            };
            table.iter().flat_map(|item| of_item(item)).collect()
        }
        let all = [
            of(&self.units, |unit| {
                let sorts = unit.origin.iter().chain(&unit.kind);
                [&unit.name, &unit.title].into_iter().chain(sorts).map(String::as_str).collect()
            }),
            of(&self.backstories, |backstory| vec![&backstory.text]),
            of(&self.statuses, |status| vec![&status.name, &status.text]),
            of(&self.jobs, |job| vec![&job.name, &job.text]),
            of(&self.skins, |skin| vec![&skin.name]),
            of(&self.passives, |passive| vec![&passive.name]),
            of(&self.items, |loot| vec![&loot.name]),
            of(&self.gear, |gear| vec![&gear.name, &gear.text]),
            of(&self.talismans, |talisman| vec![&talisman.name, &talisman.text]),
            of(&self.bonds, |bond| {
                let ranks = bond.ranks.iter().map(|rank| &*rank.text);
                [&*bond.name, &bond.title, &bond.ability].into_iter().chain(ranks).collect()
            }),
            of(&self.upgrades, |upgrade| vec![&upgrade.name, &upgrade.text]),
            of(&self.skills, |skill| vec![&skill.name, &skill.text]),
            of(&self.stages, |stage| vec![&stage.name, &stage.title]),
            of(&self.arenas, |arena| {
                let signs = arena.pieces.iter().filter_map(|piece| match &piece.kind {
                    PieceKind::Sign { text, .. } => Some(&**text),
                    _ => None,
                });
                signs.collect()
            }),
            of(&self.secrets, |secret| vec![&secret.says]),
            of(&self.terrains, |terrain| vec![&terrain.name]),
            of(&self.battles, |battle| {
                let tips = battle.tips.iter().chain(battle.timed_tips.iter().map(|(_, tip)| tip));
                [&battle.name].into_iter().chain(tips).map(String::as_str).collect()
            }),
            of(&self.titles, |title| vec![&title.name]),
            of(&self.chapters, |chapter| {
                let lines = chapter.before.iter().chain(&chapter.after).map(|line| line.text());
                let credits = chapter.credits.iter().flat_map(|(head, text)| [&**head, text]);
                lines.chain([&*chapter.taunt]).chain(credits).collect()
            }),
        ];
        let mut seen = BTreeSet::new();
        let is_wanted = |text: &Text| {
            text.words.contains(char::is_alphabetic) && seen.insert(text.words.clone())
        };
        all.into_iter().flatten().filter(is_wanted).collect()
    }
}
