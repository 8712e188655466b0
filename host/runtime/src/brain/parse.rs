//! Turns a guest's description into a program, or says what is wrong with it.

use mobwright_world::Mover;

use super::program::Program;
use crate::actions::Action;
use crate::manifest::{
    Activity, Callback, Category, Goal, Hook, Keys, Layout, List, Listing, LocalIndices, MAX_PRIORITY,
    Manifest, NamedAction, Params, Planning, Schedule, Tree, check_outline, compose, parse_node, place,
    refuse,
};
use crate::sandbox::Export;
use crate::sensors::Sensor;
use crate::types::{
    BrainError, DEEPEST_DROP, Description, Item, Name, ValueType, check_name, printable, quoted,
};

const MAX_STEP_COST: f64 = 1000.0;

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

impl Program {
    pub(crate) fn parse(mut description: Description) -> Result<Self, BrainError> {
        check_name(&description.name).map_err(|cause| refuse("the brain's name", cause))?;
        description.version = printable(&description.version, 64);
        check_outline(&description.items)?;
        description.make_children_whole();
        if description.base().is_some() {
            // Its items mean something only beside its base's, so the rest is checked when it is attached.
            description.check_as_add_on()?;
            let nothing = Description { items: Vec::new(), ..description.clone() };
            let mut program = Self::resolve(nothing.clone(), &[&nothing])?;
            program.manifest.description = description;
            return Ok(program);
        }
        if let Some(item) = description.items.iter().find(|item| item.section == "remove") {
            return Err(refuse(place("remove", 0, &item.name), "only an add-on can remove anything"));
        }
        Self::resolve(description.clone(), &[&description])
    }

    /// This program, of the brain called `name`, with these add-ons' laid over it.
    pub(crate) fn extended(&self, name: &str, add_ons: &[(&str, &Self)]) -> Result<Self, BrainError> {
        let add_ons: Vec<(&str, &Description)> =
            add_ons.iter().map(|(name, it)| (*name, &it.manifest.description)).collect();
        let whole = compose((name, &self.manifest.description), &add_ons)?;
        check_outline(&whole.items)?;
        let parts: Vec<&Description> =
            std::iter::once(&self.manifest.description).chain(add_ons.iter().map(|it| it.1)).collect();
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
        let cooldowns = keys.declare_cooldowns(items);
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
            parse_node(params, place, &goal_names, &action_names)
        })?;
        let movement = parse_section(items, "movement", &keys, |params, _| {
            Ok((parse_mover(params)?, params.flag("doors_by_hand", false)?))
        })?;
        let data = parse_section(items, "data", &keys, |params, _| params.whole("version", 0, 0..=u32::MAX))?;

        let layout = Layout {
            goals: goal_names,
            keys: keys.names().cloned().collect(),
            actions: actions.iter().map(|action| (action.name.clone(), action.signature)).collect(),
            cooldowns,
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
            planning.into_iter().zip(&planners).find(|(_, planner)| planner.caller.part == 0).map(|it| it.0);
        let ((mover, max_drop), doors_by_hand) = parts(movement).pop().unwrap_or(((walker(), None), false));
        let (actions, settings): (Vec<NamedAction>, Vec<Action>) = parts(actions).into_iter().unzip();
        let manifest = Manifest {
            goals: parts(goals),
            local_indices: own.iter().map(|part| local_indices(part, &layout)).collect(),

            planners,
            planning: planning.unwrap_or_default(),
            probes: parts(probes),
            hooks: parts(hooks),

            lists: [List::Targets, List::Goals, List::Tasks].map(|list| members(list, &actions)),
            actions,
            activities: parts(activities),
            schedules: parts(schedules),
            filters: parts(filters),
            tree: Tree::link(parts(nodes))?,
            mover,
            max_drop,
            doors_by_hand,
            layout,
            keys,
            description,
        };
        let has_custom_actions = settings.iter().any(|action| action.as_custom().is_some());
        Ok(Self { manifest, actions: settings, sensors: parts(sensors), has_custom_actions })
    }
}

fn local_indices(part: &Description, whole: &Layout) -> LocalIndices {
    let indices = |section: &str, names: Vec<&Name>| {
        let own = part.items.iter().filter(|item| item.section == section);
        own.filter_map(|item| Some(names.iter().position(|name| ***name == item.name)? as u16)).collect()
    };
    LocalIndices {
        keys: indices("key", whole.keys.iter().collect()),
        goals: indices("goal", whole.goals.iter().collect()),
        actions: indices("action", whole.actions.iter().map(|(name, _)| name).collect()),
    }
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

fn parse_action(
    params: &mut Params,
    place: &str,
    activities: &[Name],
) -> Result<(NamedAction, Action), String> {
    let action = Action::parse(params)?;
    params.remarks("uses")?;
    let (priority, category) = action.usual_rank();
    let is_removed = params.flag("removed", false)?;
    let named = NamedAction {
        name: params.name().into(),
        priority: params.whole("priority", priority, 0..=MAX_PRIORITY)?,
        category: params.choice("category", &Category::NAMED, Some(category))?,
        rest: params.ticks("rest", 10, 0)?,
        listing: Listing::parse(params, place, activities)?.filter(|_| !is_removed),
        part: params.part(),
    };
    Ok((named, action))
}

/// The size is filled in for each mob.
fn walker() -> Mover {
    Mover::new(1.0, 1.0)
}

/// With `max_drop`, if the brain gives one.
fn parse_mover(params: &mut Params) -> Result<(Mover, Option<u32>), String> {
    let mut mover = walker();
    mover.opens_doors = params.flag("opens_doors", mover.opens_doors)?;
    mover.crawls = params.flag("crawls", mover.crawls)?;
    mover.swims = params.flag("swims", mover.swims)?;
    mover.climbs = params.flag("climbs", mover.climbs)?;
    let max_drop = params.whole("max_drop", mover.max_drop, 0..=DEEPEST_DROP)?;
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
    Ok((mover, params.has("max_drop").then_some(max_drop)))
}
