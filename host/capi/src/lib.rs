//! Mobwright as a C library.
