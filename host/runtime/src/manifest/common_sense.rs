//! The rules of common sense that a brain can turn off.

use super::{Manifest, Properties};

/// Each is a flag of the sensor `common_sense`, and holds unless some part of the brain sets it to false.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CommonSense {
    NeedsLineOfFire,
    LeavesHazards,
    GivesUpOnBait,
    WandersSafely,
    KeepsShelter,
    ShutsOpenDoors,
    WalksOwnWay,
    ArrivesQuietly,
}

impl CommonSense {
    const ALL: [Self; 8] = [
        Self::NeedsLineOfFire,
        Self::LeavesHazards,
        Self::GivesUpOnBait,
        Self::WandersSafely,
        Self::KeepsShelter,
        Self::ShutsOpenDoors,
        Self::WalksOwnWay,
        Self::ArrivesQuietly,
    ];

    fn flag(self) -> &'static str {
        match self {
            Self::NeedsLineOfFire => "needs_line_of_fire",
            Self::LeavesHazards => "leaves_hazards",
            Self::GivesUpOnBait => "gives_up_on_bait",
            Self::WandersSafely => "wanders_safely",
            Self::KeepsShelter => "keeps_shelter",
            Self::ShutsOpenDoors => "shuts_open_doors",
            Self::WalksOwnWay => "walks_own_way",
            Self::ArrivesQuietly => "arrives_quietly",
        }
    }

    /// Reads the sensor's flags, and returns the rules that it turns off.
    pub fn parse_flags(props: &mut Properties) -> Result<Vec<Self>, String> {
        let is_off =
            |rule: Self| props.flag(rule.flag(), true).map(|holds| (!holds).then_some(rule)).transpose();
        Self::ALL.into_iter().filter_map(is_off).collect()
    }
}

impl Manifest {
    #[inline]
    pub(crate) fn has(&self, rule: CommonSense) -> bool {
        !self.rules_turned_off.contains(&rule)
    }
}
