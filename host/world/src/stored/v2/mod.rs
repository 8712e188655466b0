//! The layout that is written now. To change a type, define it here with a conversion from version 1's.

mod content;
mod terrain;

pub use content::*;
pub use terrain::*;
