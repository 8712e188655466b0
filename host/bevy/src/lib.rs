//! Mobwright as a Bevy plugin.
