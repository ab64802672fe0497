//! Enums whose variants have names.

use crate::text::excerpt;

/// Text that names no algorithm, format or kind of tour. It lists the names that there are.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseNameError(String);

/// Case and the spaces around it do not matter.
pub fn parse<T: Copy>(
    text: &str,
    noun: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, ParseNameError> {
    let found = all.iter().find(|&&own| name(own).eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&own| name(own)).collect();
        ParseNameError(format!("'{}' is not {noun}; write {}", excerpt(text), names.join(", ")))
    })
}

/// Gives an enum that has `ALL` its public list, `Display` and `FromStr`.
macro_rules! named {
    ($type:ty, $noun:literal, $name:expr) => {
        impl $type {
            /// Every one that there is. A later release may have more.
            pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
                Self::ALL.into_iter()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let name: fn(Self) -> &'static str = $name;
                f.pad(name(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::named::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::named::parse(text, $noun, &Self::ALL, $name)
            }
        }
    };
}

pub(crate) use named;
