//! What one brain may use.

use serde::{Deserialize, Serialize};

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

macro_rules! limits {
    ($($(#[$doc:meta])* $name:ident = $default:expr, at most $ceiling:expr;)*) => {
        /// What one brain may use. A unit of fuel is about one WebAssembly instruction.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct Limits {
            $($(#[$doc])* pub $name: u64,)*
        }

        impl Default for Limits {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Limits {
            /// The name of each limit.
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            const CEILINGS: &[u64] = &[$($ceiling),*];

            /// Each limit's name and value.
            pub fn values(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
                [$((stringify!($name), self.$name)),*].into_iter()
            }

            /// The limit of that name.
            pub fn get_mut(&mut self, name: &str) -> Option<&mut u64> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

limits! {
    /// Fuel for one mob in one callback. A playermob among full chests needs about half of the default.
    /// Raising it makes each mob that loops cost that much more before it is caught.
    fuel_per_mob = 800_000, at most 1_000_000_000;
    /// Fuel for all of a brain's mobs in one tick, with the host's work on their behalf. The default
    /// covers 250,000 zombies, and is up to a fifth of a second when all used. Over it, mobs think by turns.
    fuel_per_tick = 600_000_000, at most 100_000_000_000;
    /// Fuel to start an instance, and again to describe the brain. Starts are charged to the tick.
    fuel_to_start = 10_000_000, at most 10_000_000_000;
    /// Failed calls that a brain may make before it is quarantined. It earns one back in each tick.
    /// A bad mob costs one, or more if it hogs memory, so dozens are forgiven.
    retries = 128, at most 100_000;
    /// All the memories of one instance together. A Rust brain starts at about 1 MiB, and a brain has
    /// up to 8 instances for each combination of add-ons that its mobs wear.
    memory_bytes = 16 * MIB, at most 4096 * MIB;
    /// Memories in one instance. Toolchains make one; each takes 4 GiB of address space.
    memories = 2, at most 64;
    /// Tables in one instance. Toolchains make two or three.
    tables = 16, at most 1024;
    /// Elements of all those tables together: one for each function called through a pointer.
    table_elements = 20_000, at most 10_000_000;
    /// Core instances in one component. Toolchains make three to six.
    instances = 16, at most 1024;
    /// Bytes that a guest may hand over for one mob in one call or import.
    output_bytes = 64 * KIB, at most 16 * MIB;
    /// Bytes of the manifest: over ten times the zombie's.
    manifest_bytes = 512 * KIB, at most 16 * MIB;
    /// Entries on one mob's blackboard. They are saved and swapped with it.
    blackboard_entries = 256, at most 65_536;
    /// Bytes of undeclared keys' names, text and bytes on one mob's blackboard.
    blackboard_bytes = 16 * KIB, at most 4 * MIB;
    /// Cooldowns that a brain may have running for one mob. Each is counted down on every tick.
    cooldowns = 64, at most 1024;
    /// Bytes of the brain's own data for one mob.
    data_bytes = 4 * KIB, at most 4 * MIB;
    /// Log lines of the whole brain in one tick. The rest are dropped and counted.
    log_lines = 32, at most 100_000;
    /// Bytes of one log line, reason or panic message. The rest is cut.
    text_bytes = 512, at most 64 * KIB;
    /// Bytes of the component. Compiling is not metered, so this and the next three bound it.
    component_bytes = 16 * MIB, at most 256 * MIB;
    /// Functions in the component. A Rust brain has a few hundred; a JavaScript one, thousands.
    functions = 20_000, at most 1_000_000;
    /// Bytes of one function, and of all declarations together: compile time grows faster than that.
    function_bytes = 256 * KIB, at most 8 * MIB;
    /// Local variables of one function. This and the last also bound its locals times its branches.
    function_locals = 5_000, at most 50_000;
    /// Living mobs that the brain's mobs have spawned, with those that these have spawned in turn.
    offspring = 256, at most 1_000_000;
}

impl Limits {
    /// The part of `fuel_per_mob` that a batch is reckoned from, and that any mob can count on.
    pub(crate) fn everyday_fuel(&self) -> u64 {
        self.fuel_per_mob.div_ceil(8)
    }

    /// The first limit that is set above the most it may be, and that most.
    pub(crate) fn above_ceiling(&self) -> Option<(&'static str, u64)> {
        let mut limits = self.values().zip(Self::CEILINGS);
        limits.find(|((_, value), ceiling)| value > ceiling).map(|((name, _), &ceiling)| (name, ceiling))
    }
}

/// A call's share of a per-mob limit: `per_mob * (1 + (mobs - 1) / 32)`.
///
/// It grows slowly with the batch, so that one mob that loops wastes little. A batch that needs more is run again
/// one mob at a time.
pub(crate) fn for_batch(per_mob: u64, mobs: usize) -> u64 {
    per_mob + per_mob * (mobs as u64).saturating_sub(1) / 32
}
