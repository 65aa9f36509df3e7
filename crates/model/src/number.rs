//! Numbers as people type and read them.

use rust_decimal::{Decimal, RoundingStrategy};

const SUFFIXES: [(char, i64); 4] = [
    ('t', 1_000_000_000_000),
    ('b', 1_000_000_000),
    ('m', 1_000_000),
    ('k', 1_000),
];

/// Why a text is not the number that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Invalid,
    /// `1,5` is one and a half in some countries and a slip in others.
    Comma,
    Negative,
    TooLarge,
    NotWhole,
    /// Finer than the currency counts, which has this many decimals.
    Decimals(u32),
}

impl NumberError {
    /// For a report on a file.
    pub fn about(self, text: &str) -> String {
        let cause = match self {
            Self::Invalid => "is not a number".to_owned(),
            Self::Comma => "is ambiguous: use a point for decimals, as in 1.5".to_owned(),
            Self::Negative => "cannot be negative".to_owned(),
            Self::TooLarge => "is too large".to_owned(),
            Self::NotWhole => "must be a whole number".to_owned(),
            Self::Decimals(most) => format!("has more than the currency's {most} decimals"),
        };
        format!("`{text}` {cause}")
    }
}

/// `100`, `-3`, `2.5k`, `1m` or `1,000`.
pub fn signed(text: &str) -> Result<Decimal, NumberError> {
    let text = text.trim().to_ascii_lowercase();
    let scaled = SUFFIXES
        .iter()
        .find_map(|&(end, by)| Some((text.strip_suffix(end)?, by)));
    let (text, scale) = scaled.unwrap_or((&text, 1));
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_numeric = |part: &str| {
        part.bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b',')
    };
    if !is_numeric(whole) || !is_numeric(fraction) || !digits.contains(char::is_numeric) {
        return Err(NumberError::Invalid);
    }
    let is_grouped = whole.split_once(',').is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3)
    });
    if !is_grouped || fraction.contains(',') {
        return Err(NumberError::Comma);
    }
    let value = Decimal::from_str_exact(&text.replace(',', "")).ok();
    value
        .and_then(|value| value.checked_mul(scale.into()))
        .ok_or(NumberError::TooLarge)
}

/// As [`signed`], but refuses a negative number.
pub fn unsigned(text: &str) -> Result<Decimal, NumberError> {
    let value = signed(text)?;
    if value < Decimal::ZERO {
        return Err(NumberError::Negative);
    }
    Ok(value)
}

/// As [`signed`], but refuses a fraction and anything that does not fit in `T`.
pub fn whole<T: TryFrom<i128>>(text: &str) -> Result<T, NumberError> {
    let value = signed(text)?.normalize();
    if value.scale() > 0 {
        return Err(NumberError::NotWhole);
    }
    let is_unsigned = T::try_from(-1).is_err();
    T::try_from(value.mantissa()).map_err(|_| {
        if is_unsigned && value < Decimal::ZERO {
            NumberError::Negative
        } else {
            NumberError::TooLarge
        }
    })
}

/// Whether it is like `5.000`: up to three digits, a point, and exactly three more.
pub fn has_point_for_thousands(text: &str) -> bool {
    text.trim()
        .split_once('.')
        .is_some_and(|(whole, fraction)| {
            whole
                .parse::<u16>()
                .is_ok_and(|whole| (1..1000).contains(&whole))
                && fraction.len() == 3
                && fraction.bytes().all(|byte| byte.is_ascii_digit())
        })
}

/// `1,234,567.50`
pub fn grouped(value: impl Into<Decimal>) -> String {
    let mut text = value.into().to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let point = text.find('.').unwrap_or(text.len());
    for at in (first_digit + 1..point).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// `1.2k`, rounded down so that it never shows more than there is.
pub fn compact(value: Decimal) -> String {
    let down = |value: Decimal, decimals| {
        value
            .round_dp_with_strategy(decimals, RoundingStrategy::ToZero)
            .normalize()
    };
    match SUFFIXES
        .iter()
        .find(|&&(_, size)| value.abs() >= size.into())
    {
        Some(&('k', size)) => format!("{}k", down(value / Decimal::from(size), 1)),
        Some(&(end, size)) => {
            format!(
                "{}{}",
                down(value / Decimal::from(size), 1),
                end.to_ascii_uppercase()
            )
        }
        None => down(value, 2).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn amounts_are_read_as_typed() {
        for (text, value) in [
            ("100", 100),
            ("2.5k", 2500),
            ("1M", 1_000_000),
            ("1,000", 1000),
        ] {
            assert_eq!(whole(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_bad_amount_is_refused_with_its_cause() {
        use NumberError::*;
        let comma = ["1,5", "0,500", "1.000,50", "1000,000"].map(|text| (text, Comma));
        let invalid = ["NaN", "", ".", "1e3", "--1", "k", "1.2.3"].map(|text| (text, Invalid));
        let others = [("-1", Negative), ("1.5", NotWhole), ("5b", TooLarge)];
        for (text, error) in comma.into_iter().chain(invalid).chain(others) {
            assert_eq!(whole::<u32>(text), Err(error), "{text}");
        }
    }

    #[test]
    fn numbers_are_shown_grouped_or_compact() {
        assert_eq!(grouped(Decimal::new(123_456_750, 2)), "1,234,567.50");
        assert_eq!(grouped(-100), "-100");
        assert_eq!(
            [999, 1999, 2_500_000].map(|n| compact(n.into())),
            ["999", "1.9k", "2.5M"]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn what_is_shown_can_be_typed_back(value: i64) {
            prop_assert_eq!(whole(&grouped(value)), Ok(value));
        }
    }
}
