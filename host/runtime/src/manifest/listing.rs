//! The terms on which goals and tasks start by themselves; activities; and schedules.

use super::callback::Callback;
use super::facts::Source;
use super::index_of;
use super::properties::Properties;
use super::proposal::Channels;
use super::tree::MAX_PRIORITY;
use crate::sandbox::Export;
use crate::types::{DAY_PARTS, Name, ValueType, unknown};

const MAX_REQUIREMENTS: usize = 16;

/// In the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    Targets,
    Goals,
    Tasks,
}

/// Memories that must be present (true) or absent. One that is `false` counts as absent.
pub(crate) struct Requirements(pub Vec<(Source, bool)>);

pub(crate) struct Listing {
    pub list: List,
    pub number: u32,
    pub channels: Channels,
    pub interruptible: bool,
    /// Of a task.
    pub activities: Vec<u16>,
    pub lifespan: Lifespan,
    pub requirements: Requirements,
    pub while_required: bool,
    pub try_every: u32,
    pub check: Option<Callback>,
    pub lasts_while: Option<Callback>,
}

#[derive(Clone, Copy)]
pub(crate) enum Lifespan {
    Unlimited,
    OneShot,
    Timeout(u32),
}

pub(crate) struct Activity {
    pub name: Name,
    pub is_core: bool,
    pub overrides: bool,
    pub requirements: Requirements,
}

pub(crate) struct Schedule {
    pub when: Option<Source>,
    /// Each start time with its activity, earliest first and never empty.
    starts: Vec<(u32, u16)>,
}

impl Requirements {
    fn parse(props: &mut Properties) -> Result<Self, String> {
        let mut required = Vec::new();
        for (key, wanted) in [("present", Some(true)), ("absent", Some(false)), ("either", None)] {
            for name in props.texts(key)? {
                let (source, _) = Source::declared(name, props.keys)?;
                required.extend(wanted.map(|wanted| (source, wanted)));
            }
        }
        if required.len() > MAX_REQUIREMENTS {
            return Err(format!("it can require at most {MAX_REQUIREMENTS} memories"));
        }
        Ok(Self(required))
    }

    /// The most that testing them for one mob costs, in fuel.
    pub fn price(&self) -> u64 {
        self.0.iter().map(|(source, _)| source.price()).sum()
    }
}

fn activities_named(props: &mut Properties, known: &[Name]) -> Result<Vec<u16>, String> {
    props.texts("activity")?.into_iter().map(|name| index_of("activity", name, known)).collect()
}

impl Listing {
    /// None for an action that is in no list.
    pub fn parse(props: &mut Properties, place: &str, activities: &[Name]) -> Result<Option<Self>, String> {
        let lists =
            [("targets", Some(List::Targets)), ("goals", Some(List::Goals)), ("tasks", Some(List::Tasks))];
        let Some(list) = props.choice("list", &lists, Some(None))? else { return Ok(None) };
        let mut listing = Self {
            list,
            number: props.whole("number", 0, 0..=MAX_PRIORITY)?,
            channels: Channels::NONE,
            interruptible: true,
            activities: Vec::new(),
            lifespan: Lifespan::Unlimited,
            requirements: Requirements::parse(props)?,
            while_required: props.flag("while_required", false)?,
            try_every: props.ticks("try_every", 1, 1)?,
            check: props.callback_as(
                ["check_callback", "check_reads"],
                Export::Predicates,
                format!("the check of {place}"),
            )?,
            lasts_while: props.callback_as(
                ["while_callback", "while_reads"],
                Export::Predicates,
                format!("the `while` of {place}"),
            )?,
        };
        if list == List::Tasks {
            listing.activities = activities_named(props, activities)?;
            if listing.activities.is_empty() {
                return Err("a task must name an `activity`".to_owned());
            }
            let keeps_running = props.flag("keeps_running", false)?;
            listing.lifespan = if keeps_running {
                Lifespan::Timeout(props.ticks("timeout", 60, 1)?)
            } else {
                Lifespan::OneShot
            };
        } else {
            listing.interruptible = props.flag("interruptible", true)?;
            for flag in props.texts("flag")? {
                let found = Channels::FLAGS.iter().find(|(name, _)| *name == flag);
                let names = Channels::FLAGS.iter().map(|(name, _)| *name);
                listing.channels = listing.channels.and(found.ok_or_else(|| unknown("flag", flag, names))?.1);
            }
        }
        Ok(Some(listing))
    }
}

impl Activity {
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            name: props.name().into(),
            is_core: props.flag("core", false)?,
            overrides: props.flag("overrides", false)?,
            requirements: Requirements::parse(props)?,
        })
    }
}

impl Schedule {
    pub fn parse(props: &mut Properties, activities: &[Name]) -> Result<Self, String> {
        let (times, activities) = (props.wholes("at")?, activities_named(props, activities)?);
        if times.is_empty() || times.len() != activities.len() {
            return Err("it needs at least one `activity`, and one `at` for each".to_owned());
        }
        if !times.is_sorted_by(|earlier, later| earlier < later)
            || times.iter().any(|&time| time >= DAY_PARTS)
        {
            return Err(format!("its times must rise, and be below {DAY_PARTS}"));
        }
        Ok(Self {
            when: props.source("when", &[ValueType::Bool])?,
            starts: times.into_iter().zip(activities).collect(),
        })
    }

    /// Before the first start, the last of the day before still holds.
    pub fn activity_at(&self, time_of_day: u32) -> u16 {
        let begun = self.starts.partition_point(|&(start, _)| start <= time_of_day);
        self.starts[begun.checked_sub(1).unwrap_or(self.starts.len() - 1)].1
    }
}
