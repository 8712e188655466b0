//! Turns a guest's description into a manifest, or says what is wrong with it.

use mobwright_world::Mover;
use rustc_hash::FxHashSet;

use super::tree::{self, MAX_PRIORITY, Tree};
use super::{
    Activity, Callback, Description, Dialect, Goal, Hook, Item, List, Listing, Manifest, NamedAction, Params,
    Planning, Schedule,
};
use crate::BrainError;
use crate::actions::Action;
use crate::mind::{Category, Keys, Layout};
use crate::sandbox::Export;
use crate::sensors::Sensor;
use crate::text::{Name, check_name, printable, quoted, unknown};
use crate::value::ValueType;

/// Each section, the most items that it may have, and whether they need names. The host does some
/// work for each item, mob and tick, so these bound what a brain costs outside its fuel.
pub(super) const SECTIONS: [(&str, usize, bool); 16] = [
    ("goal", 256, true),
    ("key", 128, true),
    ("fact", 128, true),
    ("sensor", 16, false),
    ("filter", 16, true),
    ("planner", 1, false),
    ("probe", 32, true),
    ("hook", 32, true),
    ("action", 256, true),
    ("node", 512, false),
    ("activity", 64, true),
    ("schedule", 16, true),
    ("movement", 1, false),
    ("data", 1, true),
    ("extends", 1, true),
    ("remove", 256, true),
];

const MAX_PROPERTIES: usize = 512;
const MAX_STEP_COST: f64 = 1000.0;

pub(super) fn refuse(place: impl Into<String>, cause: impl Into<String>) -> BrainError {
    BrainError::Manifest { place: place.into(), cause: cause.into() }
}

pub(super) fn place(section: &str, index: usize, name: &str) -> String {
    if name.is_empty() { format!("{section} {index}") } else { format!("{section} {}", quoted(name)) }
}

/// A parsed item, with what identifies it to a swap.
struct Parsed<T> {
    name: Name,
    signature: u64,
    part: T,
}

fn parse_section<T>(
    items: &[Item],
    section: &str,
    keys: &Keys,
    mut parse: impl FnMut(&mut Params, String) -> Result<T, String>,
) -> Result<Vec<Parsed<T>>, BrainError> {
    let mut parsed = Vec::new();
    for (index, item) in items.iter().filter(|item| item.section == section).enumerate() {
        let mut params = Params::new(item, index as u16, keys);
        let add_on = params
            .optional_text("add_on")
            .ok()
            .flatten()
            .map(|name| format!(" of the add-on {}", quoted(name)));
        let place = place(section, index, &item.name) + &add_on.unwrap_or_default();
        let part = parse(&mut params, place.clone()).map_err(|cause| refuse(&place, cause))?;
        let signature = params.finish().map_err(|cause| refuse(&place, cause))?;
        parsed.push(Parsed { name: item.name.as_str().into(), signature, part });
    }
    Ok(parsed)
}

fn names<T>(parsed: &[Parsed<T>]) -> Vec<Name> {
    parsed.iter().map(|item| item.name.clone()).collect()
}

fn signature<T>(parsed: &[Parsed<T>]) -> u64 {
    let bytes: Vec<u8> = parsed.iter().flat_map(|item| item.signature.to_le_bytes()).collect();
    xxhash_rust::xxh3::xxh3_64(&bytes)
}

fn parts<T>(parsed: Vec<Parsed<T>>) -> Vec<T> {
    parsed.into_iter().map(|item| item.part).collect()
}

impl Manifest {
    pub(crate) fn parse(mut description: Description) -> Result<Self, BrainError> {
        check_name(&description.name).map_err(|cause| refuse("the brain's name", cause))?;
        description.version = printable(&description.version, 64);
        check_outline(&description.items)?;
        description.make_children_whole();
        if description.base().is_some() {
            // Its items mean something only beside its base's, so the rest is checked when it is attached.
            description.check_as_add_on()?;
            let nothing = Description { items: Vec::new(), ..description.clone() };
            return Ok(Self { description, ..Self::resolve(nothing.clone(), &[&nothing])? });
        }
        if let Some(item) = description.items.iter().find(|item| item.section == "remove") {
            return Err(refuse(place("remove", 0, &item.name), "only an add-on can remove anything"));
        }
        Self::resolve(description.clone(), &[&description])
    }

    /// This manifest, of the brain called `name`, with these add-ons' laid over it.
    pub(crate) fn extended(&self, name: &str, add_ons: &[(&str, &Self)]) -> Result<Self, BrainError> {
        let add_ons: Vec<(&str, &Description)> =
            add_ons.iter().map(|(name, it)| (*name, &it.description)).collect();
        let whole = super::compose::compose((name, &self.description), &add_ons)?;
        check_outline(&whole.items)?;
        let parts: Vec<&Description> =
            std::iter::once(&self.description).chain(add_ons.iter().map(|it| it.1)).collect();
        Self::resolve(whole, &parts)
    }

    /// `own` has each part's description as its guest gave it.
    fn resolve(description: Description, own: &[&Description]) -> Result<Self, BrainError> {
        let items = &description.items;
        let mut keys = Keys::default();
        parse_section(items, "key", &Keys::default(), |params, _| {
            let slot = keys.declare(params.name(), params.choice("type", &ValueType::NAMED, None)?)?;
            keys.persistent.extend(params.flag("persistent", false)?.then_some(slot));
            Ok(())
        })?;
        let facts =
            parse_section(items, "fact", &keys, |params, _| params.choice("type", &ValueType::NAMED, None))?;
        keys.game_facts = facts.into_iter().map(|fact| (fact.name, fact.part)).collect();
        let goals = parse_section(items, "goal", &keys, |params, _| {
            Ok(Goal { name: params.name().into(), passive: params.flag("passive", false)? })
        })?;
        let sensors = parse_section(items, "sensor", &keys, Sensor::parse)?;
        if sensors.iter().filter(|sensor| sensor.part.picks_target()).count() > 1 {
            return Err(refuse("its sensors", "there can be only one target sensor"));
        }
        let planner = parse_section(items, "planner", &keys, |params, _| {
            Ok((params.callback(Export::Planner, "the planner".to_owned())?, parse_planning(params)?))
        })?;
        let probes =
            parse_section(items, "probe", &keys, |params, place| params.callback(Export::Probes, place))?;
        let hooks = parse_section(items, "hook", &keys, |params, place| {
            Ok(Hook { every: params.ticks("every", 1, 1)?, callback: params.callback(Export::Hooks, place)? })
        })?;
        let filters = parse_section(items, "filter", &keys, |params, place| {
            params.callback(Export::Predicates, place)
        })?;
        let activities = parse_section(items, "activity", &keys, |params, _| Activity::parse(params))?;
        let activity_names = names(&activities);
        let schedules =
            parse_section(items, "schedule", &keys, |params, _| Schedule::parse(params, &activity_names))?;
        let actions = parse_section(items, "action", &keys, |params, place| {
            parse_action(params, &place, &activity_names)
        })?;
        let (goal_names, action_names) = (names(&goals), names(&actions));
        let nodes = parse_section(items, "node", &keys, |params, place| {
            params.remarks("uses")?;
            tree::parse_node(params, place, &goal_names, &action_names)
        })?;
        let movement = parse_section(items, "movement", &keys, |params, _| {
            Ok((parse_mover(params)?, params.flag("doors_by_hand", false)?))
        })?;
        let data = parse_section(items, "data", &keys, |params, _| params.whole("version", 0, 0..=u32::MAX))?;

        let layout = Layout {
            goals: goal_names,
            keys: keys.names().cloned().collect(),
            actions: actions.iter().map(|action| (action.name.clone(), action.signature)).collect(),
            activities: activity_names,
            hooks: names(&hooks),
            probes: names(&probes),
            tree: signature(&nodes),
            sensors: signature(&sensors),
            movement: signature(&movement),
            data: data.first().map(|data| (data.name.clone(), data.part)),
        };
        let (planners, planning): (Vec<Callback>, Vec<Planning>) = parts(planner).into_iter().unzip();
        let planning =
            planning.into_iter().zip(&planners).find(|(_, planner)| planner.asker.part == 0).map(|it| it.0);
        let (mover, doors_by_hand) = parts(movement).pop().unwrap_or((walker(), false));
        let actions = parts(actions);
        Ok(Self {
            goals: parts(goals),
            dialects: own.iter().map(|part| dialect(part, &layout)).collect(),
            sensors: parts(sensors),
            planners,
            planning: planning.unwrap_or_default(),
            probes: parts(probes),
            hooks: parts(hooks),
            has_scripts: actions.iter().any(|named| named.action.as_custom().is_some()),
            lists: [List::Targets, List::Goals, List::Tasks].map(|list| members(list, &actions)),
            actions,
            activities: parts(activities),
            schedules: parts(schedules),
            filters: parts(filters),
            tree: Tree::link(parts(nodes))?,
            mover,
            doors_by_hand,
            layout,
            keys,
            description,
        })
    }
}

fn dialect(part: &Description, whole: &Layout) -> Dialect {
    let indices = |section: &str, names: Vec<&Name>| {
        let own = part.items.iter().filter(|item| item.section == section);
        own.filter_map(|item| Some(names.iter().position(|name| ***name == item.name)? as u16)).collect()
    };
    Dialect {
        keys: indices("key", whole.keys.iter().collect()),
        goals: indices("goal", whole.goals.iter().collect()),
        actions: indices("action", whole.actions.iter().map(|(name, _)| name).collect()),
    }
}

/// Checks sections, counts and names, before any item is looked into.
fn check_outline(items: &[Item]) -> Result<(), BrainError> {
    let mut counts = [0; SECTIONS.len()];
    let mut seen = FxHashSet::default();
    for (index, item) in items.iter().enumerate() {
        let Some(section) = SECTIONS.iter().position(|(name, ..)| *name == item.section) else {
            let known = SECTIONS.iter().map(|(name, ..)| *name);
            return Err(refuse(format!("item {index}"), unknown("section", &item.section, known)));
        };
        let (name, most, needs_name) = SECTIONS[section];
        let index = counts[section];
        let refuse = |cause: String| refuse(place(name, index, &item.name), cause);
        // Each add-on may bring a planner of its own.
        counts[section] += usize::from(name != "planner" || item.part == 0);
        if counts[section] > most {
            return Err(refuse(format!("a brain can have at most {most} of these")));
        }
        if item.properties.len() > MAX_PROPERTIES {
            return Err(refuse(format!("an item can have at most {MAX_PROPERTIES} properties")));
        }
        if needs_name || !item.name.is_empty() {
            check_name(&item.name).map_err(refuse)?;
            if !seen.insert((section, &item.name)) {
                return Err(refuse("two different ones have this name; rename one".to_owned()));
            }
        }
    }
    Ok(())
}

fn parse_planning(params: &mut Params) -> Result<Planning, String> {
    let usual = Planning::default();
    Ok(Planning {
        replan_cooldown: params.ticks("replan_cooldown", usual.replan_cooldown, 1)?,
        feedback_fresh: params.ticks("feedback_fresh", usual.feedback_fresh, 0)?,
        penalty: params.number("penalty", usual.penalty, 0.0..=1e9)?,
        penalty_fade: params.ticks("penalty_fade", usual.penalty_fade, 1)?,
        critical_health: params.number("critical_health", usual.critical_health, 0.0..=1.0)?,
        fears_fire: params.flag("fears_fire", usual.fears_fire)?,
    })
}

/// Lowest number first, and then in the manifest's order.
fn members(list: List, actions: &[NamedAction]) -> Vec<u16> {
    let listed = actions.iter().zip(0..).filter_map(|(named, index)| Some((named.listing.as_ref()?, index)));
    let mut members: Vec<(u32, u16)> =
        listed.filter(|(it, _)| it.list == list).map(|(it, index)| (it.number, index)).collect();
    members.sort_unstable();
    members.into_iter().map(|(_, index)| index).collect()
}

fn parse_action(params: &mut Params, place: &str, activities: &[Name]) -> Result<NamedAction, String> {
    let action = Action::parse(params)?;
    params.remarks("uses")?;
    let (priority, category) = action.usual_rank();
    let is_removed = params.flag("removed", false)?;
    Ok(NamedAction {
        name: params.name().into(),
        priority: params.whole("priority", priority, 0..=MAX_PRIORITY)?,
        category: params.choice("category", &Category::NAMED, Some(category))?,
        rest: params.ticks("rest", 10, 0)?,
        listing: Listing::parse(params, place, activities)?.filter(|_| !is_removed),
        part: params.part(),
        action,
    })
}

/// The size is filled in for each mob.
fn walker() -> Mover {
    Mover::new(1.0, 1.0)
}

fn parse_mover(params: &mut Params) -> Result<Mover, String> {
    let mut mover = walker();
    mover.opens_doors = params.flag("opens_doors", mover.opens_doors)?;
    mover.crawls = params.flag("crawls", mover.crawls)?;
    mover.swims = params.flag("swims", mover.swims)?;
    mover.climbs = params.flag("climbs", mover.climbs)?;
    mover.max_drop = params.whole("max_drop", mover.max_drop, 0..=16)?;
    let costs = &mut mover.costs;
    for (key, cost) in [
        ("water_cost", &mut costs.water),
        ("door_cost", &mut costs.door),
        ("climb_cost", &mut costs.climb),
        ("crawl_cost", &mut costs.crawl),
        ("jump_cost", &mut costs.jump),
    ] {
        *cost = params.number(key, *cost, 0.0..=MAX_STEP_COST)?;
    }
    costs.hazard = params.optional_number("hazard_cost", 0.0..=MAX_STEP_COST)?;
    Ok(mover)
}
