//! Why an action cannot get on.

macro_rules! reasons {
    ($($(#[$doc:meta])* $reason:ident = $name:literal,)*) => {
        /// Why an action is blocked or has failed. One that a later host has added reads as `Blocked`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Reason { $($(#[$doc])* $reason,)* }

        impl Reason {
            const ALL: &[Self] = &[$(Self::$reason),*];

            /// Its name in events.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$reason => $name,)* }
            }
        }
    };
}

// In the order of their numbers, which a test holds to `wit/codes.txt`.
reasons! {
    /// No complete path was found.
    NoPath = "no_path",
    /// The mob made no progress along its path.
    Stuck = "stuck",
    /// The target is gone.
    TargetLost = "target_lost",
    /// Something that the action needs is not in the world.
    MissingInfrastructure = "missing_infrastructure",
    /// The time, light or place does not suit.
    UnsuitableConditions = "unsuitable_conditions",
    /// Something is in the way, or a blow missed.
    Blocked = "blocked",
    /// Going on would be dangerous.
    Danger = "danger",
    /// A cooldown is running.
    Cooldown = "cooldown",
    /// The mob lacks what the action starts from.
    Precondition = "precondition",
    /// An obstacle cannot be broken.
    ObstacleUnbreakable = "obstacle_unbreakable",
    /// There is nowhere to place something.
    NoValidPlacement = "no_valid_placement",
}

impl Reason {
    pub(crate) fn numbered(number: u32) -> Self {
        Self::ALL.get(number as usize).copied().unwrap_or(Self::Blocked)
    }

    pub(crate) fn named(name: &str) -> Self {
        Self::ALL.iter().copied().find(|reason| reason.name() == name).unwrap_or(Self::Blocked)
    }
}
