//! A brain's own per-mob data, and how it passes from one build to the next.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::exported::migration::Blobs;

/// State that the host keeps for each mob, through swaps and saves.
///
/// ```
/// # use mobwright_sdk::{MobData, decode};
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct Grudges { hits: u32, forgiven: bool }
///
/// impl MobData for Grudges {
///     const NAME: &str = "grudges";
///     const VERSION: u32 = 2;
///
///     fn migrate(version: u32, bytes: &[u8]) -> Result<Self, String> {
///         match version {
///             1 => Ok(Self { hits: decode(bytes)?, forgiven: false }),
///             _ => Err(format!("version {version} is unknown")),
///         }
///     }
/// }
/// ```
pub trait MobData: Default + Serialize + DeserializeOwned {
    /// Data passes only between brains that give it the same name; any other starts from the default.
    const NAME: &str;

    /// Raise it whenever the type's fields change.
    const VERSION: u32;

    /// Reads what another version stored. An error refuses the swap, and the old brain runs on.
    fn migrate(version: u32, bytes: &[u8]) -> Result<Self, String> {
        let _ = bytes;
        Err(format!("there is no migration from version {version} to {}", Self::VERSION))
    }
}

/// Reads stored bytes as a `T`, all of them.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    match postcard::take_from_bytes(bytes) {
        Ok((data, [])) => Ok(data),
        _ => Err("the stored bytes do not fit the type; if it changed, raise its VERSION".to_owned()),
    }
}

pub(crate) fn migrate_all<T: MobData>(
    version: u32,
    lengths: &[u32],
    mut rest: &[u8],
) -> Result<Blobs, String> {
    let mut migrated = Blobs { lengths: Vec::with_capacity(lengths.len()), bytes: Vec::new() };
    for &length in lengths {
        let bytes;
        (bytes, rest) = rest.split_at(length as usize);
        let data = if version == T::VERSION { decode(bytes)? } else { T::migrate(version, bytes)? };
        let start = migrated.bytes.len();
        migrated.bytes = postcard::to_extend(&data, migrated.bytes).map_err(|why| why.to_string())?;
        migrated.lengths.push((migrated.bytes.len() - start) as u32);
    }
    Ok(migrated)
}
