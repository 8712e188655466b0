//! The forager.
