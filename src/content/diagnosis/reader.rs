//! Hands an outline to the schema, noting each mistake and going on. `ron` reads the plain values.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};

use super::wording::{Wanted, mismatch};
use super::{Notes, Stop};
use crate::content::outline::{Member, Node, Step};
use crate::content::{choices, nearest};

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub text: &'a str,
    /// With none, it gives a stand-in of whatever kind is asked for.
    pub node: Option<&'a Node<'a>>,
    pub notes: &'a RefCell<Notes>,
}

impl<'a> Reader<'a> {
    /// Reads the value. What its type then objects to is noted for the next try.
    pub fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        let stop = match seed.deserialize(self) {
            Err(stop) if !matches!(stop, Stop::Again) => stop,
            result => return result,
        };
        let Some(node) = self.node else { return Err(Stop::NoStandIn) };
        let mut notes = self.notes.borrow_mut();
        match stop {
            Stop::Missing(field) => {
                notes.flaw(node, || format!("the field `{field}` is missing; add `{field}: …`"));
                notes.missing.entry(node.at.start).or_default().push(field);
                return Err(Stop::Again);
            }
            Stop::Refused(why) => notes.flaw(node, || why),
            Stop::NoStandIn | Stop::Again => {}
        }
        Err(if notes.refused.insert(node.at.start) { Stop::Again } else { Stop::NoStandIn })
    }

    fn child<'de, S: DeserializeSeed<'de>>(
        self,
        (step, node): Entry<'a>,
        seed: S,
    ) -> Result<S::Value, Stop> {
        self.notes.borrow_mut().path.push(step);
        let value = Self { node: node.filter(|it| !self.is_refused(it)), ..self }.read(seed);
        self.notes.borrow_mut().path.pop();
        value
    }

    fn is_refused(self, node: &Node<'_>) -> bool {
        self.notes.borrow().refused.contains(&node.at.start)
    }

    fn flaw(self, node: &Node<'_>, message: impl FnOnce() -> String) {
        self.notes.borrow_mut().flaw(node, message);
    }

    /// Notes that this is not what was `wanted`, and that a stand-in takes its place.
    fn stand_in(self, wanted: Wanted) {
        self.node.inspect(|node| self.flaw(node, || mismatch(wanted, node)));
        self.notes.borrow_mut().doubt(wanted.is_plain());
    }

    /// An entry of this list or map is left out.
    fn lose_entry(self) {
        let mut notes = self.notes.borrow_mut();
        notes.path.push(Step::Index(0));
        notes.doubt(false);
        notes.path.pop();
    }

    fn plain<T: DeserializeOwned>(self, wanted: Wanted, stand_in: T) -> T {
        let written = self.node.filter(|it| it.bracket.is_none());
        written.and_then(|it| ron::from_str(&self.text[it.at.clone()]).ok()).unwrap_or_else(|| {
            self.stand_in(wanted);
            stand_in
        })
    }

    /// The members, if it has this bracket and they all have names, or all have none.
    fn members(self, bracket: char, are_named: bool) -> Option<&'a [Member<'a>]> {
        let node = self.node.filter(|it| it.bracket == Some(bracket))?;
        node.members.iter().all(|it| it.key.is_some() == are_named).then_some(&node.members)
    }

    /// The field that `member` gives: the one that it names, or else the free one that it nearly does.
    fn field_of(
        self,
        member: &Member<'_>,
        fields: Names,
        owner: &Node<'_>,
    ) -> Option<&'static str> {
        let Some((key, name)) = member.key.as_ref().zip(member.name()) else {
            self.flaw(&member.value, || {
                "this value has no field's name; write `name: value`, and decimals with a point"
                    .into()
            });
            return None;
        };
        let known = fields.iter().copied().find(|&field| field == name);
        if known.is_some() && key.word != name {
            self.flaw(key, || format!("a field's name takes no quotes; write `{name}:`"));
        }
        known.or_else(|| {
            let free = || fields.iter().copied().filter(|field| owner.field(field).is_none());
            self.flaw(key, || match free().next() {
                Some(_) => format!("there is no field `{name}` here{}", choices(name, free())),
                None => format!("there is no field `{name}` here; remove it"),
            });
            nearest(name, free())
        })
    }

    fn repeated(self, key: &Node<'_>) {
        self.flaw(key, || format!("`{}` is given twice; remove one", key.word.trim_matches('"')));
    }
}

type Names = &'static [&'static str];
type Entry<'a> = (Step, Option<&'a Node<'a>>);

macro_rules! whole_numbers {
    ($($method:ident $Type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            let wanted = Wanted::Whole(<$Type>::MIN.into(), <$Type>::MAX.into());
            visitor.visit_i64(self.plain::<$Type>(wanted, 1).try_into().unwrap_or(i64::MAX))
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Stop;

    whole_numbers! {
        deserialize_u8 u8, deserialize_u16 u16, deserialize_u32 u32, deserialize_u64 u64,
        deserialize_i8 i8, deserialize_i16 i16, deserialize_i32 i32, deserialize_i64 i64,
    }

    serde::forward_to_deserialize_any! { str string bytes byte_buf unit unit_struct identifier ignored_any }

    /// Of the kinds that come here, the schema has only text.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let guess = self.node.map_or("?", |it| it.word.trim_matches(['"', '\'']));
        visitor.visit_string(self.plain(Wanted::Text, guess.to_owned()))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_bool(self.plain(Wanted::Truth, false))
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_char(self.plain(Wanted::Letter, '?'))
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.plain(Wanted::Number, 1.0))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.node.map(|it| (it.word, &it.members[..])) {
            None => {
                self.stand_in(Wanted::Text);
                visitor.visit_none()
            }
            Some(("None", [])) => visitor.visit_none(),
            Some(("Some", [Member { key: None, value }])) => {
                visitor.visit_some(Self { node: Some(value), ..self })
            }
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(1, visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let members = self.members('[', false).unwrap_or_else(|| {
            self.stand_in(Wanted::List);
            &[]
        });
        let mut entries = Vec::new();
        for (index, Member { value, .. }) in members.iter().enumerate() {
            match self.is_refused(value) {
                true => self.lose_entry(),
                false => entries.push((Step::Index(index), Some(value))),
            }
        }
        visitor.visit_seq(Elements(self, entries.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let members = self.members('(', false).filter(|it| it.len() == count);
        if members.is_none() {
            self.stand_in(Wanted::Tuple(count));
        }
        let entries = (0..count).map(|at| (Step::Index(at), members.map(|all| &all[at].value)));
        visitor.visit_seq(Elements(self, Vec::from_iter(entries).into_iter()))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let members = self.members('{', true).unwrap_or_else(|| {
            self.stand_in(Wanted::Map);
            &[]
        });
        let (mut seen, mut entries) = (BTreeSet::new(), Vec::new());
        for member in members {
            let Some((key, name)) = member.key.as_ref().zip(member.name()) else { continue };
            if !seen.insert(name) {
                self.repeated(key);
            } else if self.is_refused(key) {
                self.lose_entry();
            } else {
                entries.push((name, Some(key), Some(&member.value)));
            }
        }
        visitor.visit_map(Pairs { reader: self, entries: entries.into_iter(), value: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let has_fields = |node: &&Node<'_>| {
            node.bracket == Some('(') && node.members.first().is_none_or(|it| it.key.is_some())
        };
        let mut entries: Vec<(&str, _, _)> = Vec::new();
        if let Some(node) = self.node.filter(has_fields) {
            for member in &node.members {
                match self.field_of(member, fields, node) {
                    Some(field) if entries.iter().all(|&(name, ..)| name != field) => {
                        entries.push((field, None, Some(&member.value)));
                    }
                    Some(_) => member.key.iter().for_each(|key| self.repeated(key)),
                    None => {}
                }
            }
            let missing = self.notes.borrow().missing.get(&node.at.start).cloned();
            entries.extend(missing.into_iter().flatten().map(|field| (field, None, None)));
        } else {
            self.stand_in(Wanted::Fields(fields));
            entries.extend(fields.iter().map(|&field| (field, None, None)));
        }
        visitor.visit_map(Pairs { reader: self, entries: entries.into_iter(), value: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let name = self.node.map_or("", |it| it.word.trim_matches('"'));
        let known = variants.iter().copied().find(|&variant| variant == name);
        match self.node {
            Some(node) if known.is_none() => self.flaw(node, || match name {
                "" => format!("a name is missing before this bracket{}", choices(name, variants)),
                _ => format!("`{name}` is not one of the choices here{}", choices(name, variants)),
            }),
            Some(node) if node.word != name => {
                self.flaw(node, || format!("this choice takes no quotes; write `{name}`"));
            }
            _ => {}
        }
        visitor.visit_enum(match known.or_else(|| nearest(name, variants.iter().copied())) {
            Some(variant) => Variant(self, variant),
            None => {
                self.notes.borrow_mut().doubt(true);
                Variant(Self { node: None, ..self }, variants.first().ok_or(Stop::NoStandIn)?)
            }
        })
    }
}

struct Elements<'a>(Reader<'a>, std::vec::IntoIter<Entry<'a>>);

impl<'de> de::SeqAccess<'de> for Elements<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.1.next().map(|entry| self.0.child(entry, seed)).transpose()
    }
}

struct Pairs<'a> {
    reader: Reader<'a>,
    /// Each name, its key if this is a map, and its value.
    entries: std::vec::IntoIter<(&'a str, Option<&'a Node<'a>>, Option<&'a Node<'a>>)>,
    value: Option<Entry<'a>>,
}

impl<'de> de::MapAccess<'de> for Pairs<'_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        let Some((name, key, value)) = self.entries.next() else { return Ok(None) };
        let step = Step::Field(name.to_owned());
        self.value = Some((step.clone(), value));
        match key {
            Some(_) => self.reader.child((step, key), seed).map(Some),
            None => seed.deserialize(name.into_deserializer()).map(Some),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        self.reader.child(self.value.take().ok_or(Stop::NoStandIn)?, seed)
    }
}

struct Variant<'a>(Reader<'a>, &'static str);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Stop;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Stop> {
        Ok((seed.deserialize(IntoDeserializer::<Stop>::into_deserializer(self.1))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Stop;

    fn unit_variant(self) -> Result<(), Stop> {
        let Self(reader, name) = self;
        if let Some(node) = reader.node.filter(|it| it.bracket.is_some()) {
            reader.flaw(node, || format!("`{name}` takes no values; remove its brackets"));
        }
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        let Self(reader, name) = self;
        match (reader.members('(', false), reader.node.filter(|it| it.bracket.is_none())) {
            (Some([only]), _) => reader.child((Step::Index(0), Some(&only.value)), seed),
            (_, Some(bare)) => {
                reader.flaw(bare, || format!("`{name}` needs a value; write `{name}(…)`"));
                seed.deserialize(Reader { node: None, ..reader })
            }
            // The variant's brackets are those of the struct in it.
            _ => seed.deserialize(reader),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_tuple(self.0, count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_struct(self.0, self.1, fields, visitor)
    }
}
