//! A fingerprint of chosen numbers.
//!
//! Each number is hashed as eight little-endian bytes, so the result depends neither on the
//! machine nor on the Rust type that happens to hold it.

use xxhash_rust::xxh64::Xxh64;

use super::Point;

#[derive(Clone, Default)]
pub struct Checksum(Xxh64);

impl Checksum {
    pub fn number(&mut self, number: impl Into<i64>) -> &mut Self {
        self.bits(number.into().cast_unsigned())
    }

    pub fn bits(&mut self, bits: u64) -> &mut Self {
        self.0.update(&bits.to_le_bytes());
        self
    }

    pub fn point(&mut self, point: Point) -> &mut Self {
        self.number(point.x.steps()).number(point.y.steps())
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.bits(bytes.len() as u64).0.update(bytes);
        self
    }

    pub fn finish(&self) -> u64 {
        self.0.digest()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_checksum_is_the_published_xxh64_of_nothing() {
        assert_eq!(Checksum::default().finish(), 0xEF46_DB37_51D8_E999);
    }

    #[test]
    fn the_width_of_a_number_does_not_matter_but_order_does() {
        let sum = |a: i64, b: i64| Checksum::default().number(a).number(b).finish();
        assert_eq!(Checksum::default().number(1_u8).number(2_i32).finish(), sum(1, 2));
        assert_ne!(sum(1, 2), sum(2, 1));
    }
}
