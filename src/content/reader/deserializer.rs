//! The [`Reader`] as serde sees it.

use serde::de::{self, DeserializeSeed, IntoDeserializer, Visitor};

use super::value::{BracketedValue, Names, Reader};
use super::{Cause, Step, Stop};

macro_rules! whole_numbers {
    ($($method:ident $Type:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            visitor.visit_i64(self.whole(<$Type>::MIN.into(), <$Type>::MAX.into()))
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_, '_> {
    type Error = Stop;

    whole_numbers! {
        deserialize_u8 u8, deserialize_u16 u16, deserialize_u32 u32, deserialize_u64 u64,
        deserialize_i8 i8, deserialize_i16 i16, deserialize_i32 i32, deserialize_i64 i64,
    }

    serde::forward_to_deserialize_any! { str string bytes byte_buf unit unit_struct identifier ignored_any }

    /// Of the kinds that come here, the schema has only text.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_str(&self.text())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_bool(self.truth())
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_char(self.letter())
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.number())
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.number())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.option() {
            Some(held) => visitor.visit_some(held),
            None => visitor.visit_none(),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple_struct(name, 1, visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_seq(&mut Entries::new(self, self.list()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple_struct("", count, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_seq(&mut Entries::new(self, self.tuple(name, count)))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_map(&mut Entries::new(self, self.map()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        visitor.visit_map(Fields(&mut Entries::new(self, self.fields(name, fields))))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let (name, reader) = self.choice(variants);
        visitor.visit_enum(Variant(reader, name))
    }
}

/// Deserializes the value from [`Reader::enter`], and then calls [`Reader::leave`].
#[inline(never)]
fn read<'de, S: DeserializeSeed<'de>>(entered: Reader<'_, '_>, seed: S) -> Result<S::Value, Stop> {
    let mut result = seed.deserialize(entered);
    entered.leave(result.as_mut().err());
    result
}

/// The contents of a list, a tuple or a map.
struct Entries<'a, 'n> {
    owner: Reader<'a, 'n>,
    rest: std::vec::IntoIter<BracketedValue<'a>>,
    current: Option<BracketedValue<'a>>,
}

impl<'a, 'n> Entries<'a, 'n> {
    fn new(owner: Reader<'a, 'n>, entries: Vec<BracketedValue<'a>>) -> Self {
        Self { owner, rest: entries.into_iter(), current: None }
    }

    #[inline(never)]
    fn advance(&mut self) -> Option<BracketedValue<'a>> {
        self.current = self.rest.next();
        self.current
    }

    #[inline(never)]
    fn enter_value(&mut self) -> Reader<'a, 'n> {
        let (step, value) =
            self.current.map_or((Step::Index(0), None), |entry| (entry.step, entry.value));
        self.owner.enter(step, value)
    }
}

impl<'de> de::SeqAccess<'de> for Entries<'_, '_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        match self.advance() {
            Some(_) => read(self.enter_value(), seed).map(Some),
            None => Ok(None),
        }
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.rest.len())
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_, '_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        match self.advance() {
            Some(entry) => read(self.owner.enter(entry.step, entry.key), seed).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        read(self.enter_value(), seed)
    }
}

/// The contents of a struct, whose keys are its own names.
struct Fields<'e, 'a, 'n>(&'e mut Entries<'a, 'n>);

impl<'de> de::MapAccess<'de> for Fields<'_, '_, '_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        match self.0.advance().map(|entry| entry.step) {
            Some(Step::Field(name)) => seed.deserialize(name.into_deserializer()).map(Some),
            Some(Step::Index(_)) => Err(Cause::NoStandIn.into()),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        read(self.0.enter_value(), seed)
    }
}

struct Variant<'a, 'n>(Reader<'a, 'n>, &'static str);

impl<'de> de::EnumAccess<'de> for Variant<'_, '_> {
    type Error = Stop;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Stop> {
        Ok((seed.deserialize(IntoDeserializer::<Stop>::into_deserializer(self.1))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_, '_> {
    type Error = Stop;

    fn unit_variant(self) -> Result<(), Stop> {
        self.0.nothing(self.1);
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        match self.0.only_value(self.1) {
            (entered, true) => read(entered, seed),
            (reader, false) => seed.deserialize(reader),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_tuple(self.0, count, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Stop> {
        de::Deserializer::deserialize_struct(self.0, self.1, fields, visitor)
    }
}
