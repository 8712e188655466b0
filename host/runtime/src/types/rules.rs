//! The numbers of a game's world.

use serde::{Deserialize, Serialize};

use super::command::CommandError;
use super::text::unknown;

/// The time of day counts this many parts of a day, however many ticks a day takes.
pub(crate) const DAY_PARTS: u32 = 24_000;

/// The deepest drop that a path may take.
pub(crate) const DEEPEST_DROP: u32 = 16;

macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, from $least:literal to $most:literal;)*) => {
        /// The numbers of a game's world. Start from `default()`, and give it to
        /// [`Host::set_rules`](crate::Host::set_rules).
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Rules {
            $(
                $(#[$doc])*
                #[doc = concat!("\n\nFrom ", $least, " to ", $most, ", and by default ", stringify!($default), ".")]
                pub $name: $type,
            )*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Rules {
            /// Each rule's name and value.
            pub fn values(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
                [$((stringify!($name), f64::from(self.$name))),*].into_iter()
            }

            /// Sets the rule of that name.
            ///
            /// # Errors
            /// If there is no such rule, or the value is outside its range.
            pub fn set(&mut self, name: &str, value: f64) -> Result<(), CommandError> {
                match name {
                    $(stringify!($name) => {
                        check_value(name, value, [$least.into(), $most.into()], f64::from(value as $type))?;
                        self.$name = value as $type;
                    })*
                    _ => {
                        let known = self.values().map(|(name, _)| name);
                        return Err(CommandError::BadValue(unknown("rule", name, known)));
                    }
                }
                Ok(())
            }
        }
    };
}

rules! {
    /// Ticks that a day takes. The time of day still counts from 0 to 23,999, so brains' schedules fit any day.
    /// With 0 it stands still.
    day_length: u32 = 24_000, from 0 to 100_000_000;
    /// The time of day at which night falls.
    night_starts: u32 = 13_000, from 0 to 24_000;
    /// The time of day at which it ends. If that is below `night_starts`, the night runs on past time 0.
    night_ends: u32 = 23_000, from 0 to 24_000;
    /// The light under open sky by day.
    day_light: u8 = 15, from 0 to 15;
    /// The light under open sky at night.
    night_light: u8 = 4, from 0 to 15;
    /// Blocks a tick that a falling body gains in each tick. A jump is as high under any gravity.
    gravity: f64 = 0.08, from 0.01 to 0.3;
    /// The longest fall that does no harm, in blocks. Paths take drops up to this or 16, unless the brain sets its own
    /// `max_drop`.
    safe_fall: u32 = 3, from 0 to 4096;
    /// Damage for each block fallen beyond `safe_fall`.
    fall_damage: f64 = 1.0, from 0.0 to 1e6;
    /// Damage from standing in lava.
    lava_damage: f64 = 4.0, from 0.0 to 1e6;
    /// Damage from standing in fire.
    fire_damage: f64 = 1.0, from 0.0 to 1e6;
    /// Damage from touching a cactus or thorns.
    cactus_damage: f64 = 1.0, from 0.0 to 1e6;
    /// Ticks before a hazard, such as lava or a cactus, can hurt again.
    hazard_every: u8 = 10, from 1 to 255;
    /// Ticks for which fire, lava or the game sets an entity alight.
    burn_ticks: u16 = 160, from 0 to 65_535;
    /// Damage from being alight.
    burn_damage: f64 = 1.0, from 0.0 to 1e6;
    /// Ticks between two such burns.
    burn_every: u16 = 20, from 1 to 65_535;
    /// The most items in a stack. Weapons, tools, armour and shields never stack.
    stack_size: u32 = 64, from 1 to 1_000_000;
    /// A target within this many blocks is close. A plan is reopened when its target goes from close to far, or back.
    close_distance: f64 = 6.0, from 0.0 to 1e6;
    /// A target beyond this many blocks is far. If this is the smaller of the two, they change places.
    far_distance: f64 = 16.0, from 0.0 to 1e6;
    /// Light of at most this is dark. A plan is reopened when its mob goes from dark to light, or back.
    dark_light: u8 = 4, from 0 to 15;
    /// Damage from being in powder snow.
    freeze_damage: f64 = 1.0, from 0.0 to 1e6;
    /// Damage from touching a wither rose.
    wither_damage: f64 = 1.0, from 0.0 to 1e6;
}

/// `kept` is the value as the rule's type would hold it.
fn check_value(name: &str, value: f64, [least, most]: [f64; 2], kept: f64) -> Result<(), CommandError> {
    if !(least..=most).contains(&value) {
        Err(CommandError::BadValue(format!("the rule `{name}` is {value}, not {least} to {most}")))
    } else if kept != value {
        Err(CommandError::BadValue(format!("the rule `{name}` is {value}, not a whole number")))
    } else {
        Ok(())
    }
}

impl Rules {
    /// The defaults with these values, all checked.
    pub(crate) fn from_values<S: AsRef<str>>(
        values: impl IntoIterator<Item = (S, f64)>,
    ) -> Result<Self, CommandError> {
        let mut rules = Self::default();
        values.into_iter().try_for_each(|(name, value)| rules.set(name.as_ref(), value))?;
        Ok(rules)
    }

    #[inline]
    pub(crate) fn sky_light(&self, time_of_day: u32) -> u8 {
        let (has_fallen, has_ended) = (time_of_day >= self.night_starts, time_of_day >= self.night_ends);
        let is_night = if self.night_starts <= self.night_ends {
            has_fallen && !has_ended
        } else {
            has_fallen || !has_ended
        };
        if is_night { self.night_light } else { self.day_light }
    }

    pub(crate) fn safe_drop(&self) -> u32 {
        self.safe_fall.min(DEEPEST_DROP)
    }

    /// The time of day once this tick has run. Going by the tick's number leaves no fraction to save.
    pub(crate) fn time_after(&self, tick: u64, time_of_day: u32) -> u32 {
        let length = u64::from(self.day_length);
        let Some(into_the_day) = tick.checked_rem(length) else { return time_of_day };
        let parts_after = |ticks: u64| (ticks * u64::from(DAY_PARTS) / length) as u32;
        (time_of_day + parts_after(into_the_day + 1) - parts_after(into_the_day)) % DAY_PARTS
    }
}
