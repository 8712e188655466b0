//! Turns a guest's description into a program, or says what is wrong with it.

use std::sync::Arc;

use mobwright_world::Mover;

use super::program::Program;
use crate::actions::Action;
use crate::manifest::{
    Activity, Callback, Category, DeclaredPower, FirstGroup, Goal, Hearing, Hook, Keys, Layout, List,
    Listing, LocalIndices, MAX_PRIORITY, Manifest, NamedAction, Parameter, Planning, Properties, PublicNames,
    Schedule, Tree, check_outline, compose, find_power, parse_node, place, refuse,
};
use crate::sandbox::Export;
use crate::sensors::Sensor;
use crate::types::{
    BrainError, DEEPEST_DROP, Description, Item, Name, Setting, ValueType, check_name, printable, quoted,
};

const MAX_STEP_COST: f64 = 1000.0;

/// The value that a parameter is to have in place of its default, if any.
pub(super) type ValueOf<'a> = dyn Fn(&Parameter) -> Option<Setting> + 'a;

/// A parsed item, with what identifies it to a swap.
struct Parsed<T> {
    name: Name,
    signature: u64,
    built_with: Vec<u16>,
    value: T,
}

fn parse_section<T>(
    items: &[Item],
    section: &str,
    keys: &Keys,
    mut parse: impl FnMut(&mut Properties, String) -> Result<T, String>,
) -> Result<Vec<Parsed<T>>, BrainError> {
    let mut parsed = Vec::new();
    for (index, item) in items.iter().filter(|item| item.section == section).enumerate() {
        let mut props = Properties::new(item, index as u16, keys);
        let add_on = props
            .optional_text("add_on")
            .ok()
            .flatten()
            .map(|name| format!(" of the add-on {}", quoted(name)));
        let place = place(section, index, &item.name) + &add_on.unwrap_or_default();
        let value = parse(&mut props, place.clone()).map_err(|cause| refuse(&place, cause))?;
        let built_with = std::mem::take(&mut props.built_with);
        let signature = props.finish().map_err(|cause| refuse(&place, cause))?;
        parsed.push(Parsed { name: item.name.as_str().into(), signature, built_with, value });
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

fn built_with<T>(parsed: &[Parsed<T>]) -> Vec<u16> {
    parsed.iter().flat_map(|item| item.built_with.iter().copied()).collect()
}

fn values<T>(parsed: Vec<Parsed<T>>) -> Vec<T> {
    parsed.into_iter().map(|item| item.value).collect()
}

impl Program {
    pub(crate) fn parse(mut description: Description) -> Result<Self, BrainError> {
        check_name(&description.name).map_err(|cause| refuse("the brain's name", cause))?;
        description.version = printable(&description.version, 64);
        check_outline(&description.items)?;
        description.make_children_whole();
        if description.base().is_some() {
            description.check_as_add_on()?;
        } else if let Some(item) = description.items.iter().find(|item| item.section == "remove") {
            return Err(refuse(place("remove", 0, &item.name), "only an add-on can remove anything"));
        }
        let description = Arc::new(description);
        Self::resolve_any(&description, &[&description], &|_| None)
    }

    /// This program, of the brain called `name`, with these add-ons' laid over it.
    pub(crate) fn extended(&self, name: &str, add_ons: &[(&str, &Self)]) -> Result<Self, BrainError> {
        let described: Vec<(&str, &Description)> =
            add_ons.iter().map(|(name, it)| (*name, &*it.manifest.description)).collect();
        let whole = compose((name, &self.manifest.description), &described)?;
        check_outline(&whole.items)?;
        let parts: Vec<&Self> = std::iter::once(self).chain(add_ons.iter().map(|it| it.1)).collect();
        let value_of = |parameter: &Parameter| {
            Some(parts[usize::from(parameter.part)].manifest.keys.parameter(&parameter.name)?.setting.clone())
        };
        Self::resolve(Arc::new(whole), &descriptions(&parts), &value_of)
    }

    /// This program with other values for its parameters. `parts` has the program of each of its parts alone.
    pub(super) fn tuned(&self, parts: &[&Self], value_of: &ValueOf) -> Result<Self, BrainError> {
        Self::resolve_any(&self.manifest.description, &descriptions(parts), value_of)
    }

    /// Most of an add-on's items mean something only beside its base's, so those are checked when it is attached.
    fn resolve_any(
        whole: &Arc<Description>,
        own: &[&Description],
        value_of: &ValueOf,
    ) -> Result<Self, BrainError> {
        if whole.base().is_none() {
            return Self::resolve(whole.clone(), own, value_of);
        }
        let items =
            whole.items.iter().filter(|item| matches!(&*item.section, "param" | "power")).cloned().collect();
        let alone = Arc::new(Description { name: whole.name.clone(), version: whole.version.clone(), items });
        let mut program = Self::resolve(alone.clone(), &[&alone], value_of)?;
        program.manifest.description = whole.clone();
        Ok(program)
    }

    /// `own` has each part's description as its guest gave it.
    fn resolve(
        description: Arc<Description>,
        own: &[&Description],
        value_of: &ValueOf,
    ) -> Result<Self, BrainError> {
        let items = &description.items;
        let mut keys = parse_keys(items, value_of)?;
        let cooldowns = keys.declare_cooldowns(items);
        let powers = values(parse_section(items, "power", &keys, |props, _| DeclaredPower::parse(props))?);
        let hearings = parse_section(items, "signal", &keys, |props, _| Hearing::parse(props))?;
        let group = parse_section(items, "group", &keys, |props, _| FirstGroup::parse(props))?;
        let goals = parse_section(items, "goal", &keys, |props, _| {
            Ok(Goal { name: props.name().into(), passive: props.flag("passive", false)? })
        })?;
        let sensors = parse_section(items, "sensor", &keys, Sensor::parse)?;
        if sensors.iter().filter(|sensor| sensor.value.picks_target()).count() > 1 {
            return Err(refuse("its sensors", "there can be only one target sensor"));
        }
        let planner = parse_section(items, "planner", &keys, |props, _| {
            Ok((props.callback(Export::Planner, "the planner".to_owned())?, parse_planning(props)?))
        })?;
        let probes =
            parse_section(items, "probe", &keys, |props, place| props.callback(Export::Probes, place))?;
        let hooks = parse_section(items, "hook", &keys, |props, place| {
            Ok(Hook { every: props.ticks("every", 1, 1)?, callback: props.callback(Export::Hooks, place)? })
        })?;
        let filters =
            parse_section(items, "filter", &keys, |props, place| props.callback(Export::Predicates, place))?;
        let activities = parse_section(items, "activity", &keys, |props, _| Activity::parse(props))?;
        let activity_names = names(&activities);
        let schedules =
            parse_section(items, "schedule", &keys, |props, _| Schedule::parse(props, &activity_names))?;
        let actions = parse_section(items, "action", &keys, |props, place| {
            parse_action(props, &place, &activity_names, &powers)
        })?;
        let (goal_names, action_names) = (names(&goals), names(&actions));
        let nodes = parse_section(items, "node", &keys, |props, place| {
            props.remarks("uses")?;
            parse_node(props, place, &goal_names, &action_names)
        })?;
        let movement = parse_section(items, "movement", &keys, |props, _| parse_movement(props))?;
        let data = parse_section(items, "data", &keys, |props, _| props.whole("version", 0, 0..=u32::MAX))?;

        for index in
            [built_with(&sensors), built_with(&actions), built_with(&nodes), built_with(&hearings)].concat()
        {
            keys.parameters[usize::from(index)].is_built_in = true;
        }
        let public = keys.public.iter().map(|&slot| (keys.describe(slot).0.into(), slot)).collect();
        let public_names = PublicNames {
            brain: description.name.as_str().into(),
            goals: goal_names.clone(),
            actions: action_names,
            keys: public,
        };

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
            data: data.first().map(|data| (data.name.clone(), data.value)),
        };
        let (planners, planning): (Vec<Callback>, Vec<Planning>) = values(planner).into_iter().unzip();
        let planning =
            planning.into_iter().zip(&planners).find(|(_, planner)| planner.caller.part == 0).map(|it| it.0);
        let Movement { mover, max_drop, prices_water, doors_by_hand } =
            values(movement).pop().unwrap_or_default();
        let sensors = values(sensors);
        let (actions, settings): (Vec<NamedAction>, Vec<Action>) = values(actions).into_iter().unzip();
        let manifest = Manifest {
            goals: values(goals),
            local_indices: own.iter().map(|part| local_indices(part, &layout)).collect(),

            planners,
            planning: planning.unwrap_or_default(),
            probes: values(probes),
            hooks: values(hooks),

            lists: [List::Targets, List::Goals, List::Tasks].map(|list| members(list, &actions)),
            actions,
            activities: values(activities),
            schedules: values(schedules),
            filters: values(filters),
            tree: Tree::link(values(nodes))?,
            mover,
            max_drop,
            prices_water,
            doors_by_hand,
            doorway: sensors.iter().find_map(Sensor::doorway),
            rules_turned_off: sensors.iter().flat_map(Sensor::rules_turned_off).copied().collect(),
            layout,
            keys,
            description,

            powers,
            hearings: values(hearings),
            first_group: values(group).pop(),
            public_names: Arc::new(public_names),
        };
        let has_custom_actions = settings.iter().any(|action| action.as_custom().is_some());
        Ok(Self { manifest, actions: settings, sensors, has_custom_actions })
    }
}

fn descriptions<'a>(programs: &[&'a Program]) -> Vec<&'a Description> {
    programs.iter().map(|program| &*program.manifest.description).collect()
}

/// All that the other items can name.
fn parse_keys(items: &[Item], value_of: &ValueOf) -> Result<Keys, BrainError> {
    let (mut keys, none) = (Keys::default(), Keys::default());
    parse_section(items, "key", &none, |props, _| keys.parse(props))?;
    let facts =
        parse_section(items, "fact", &none, |props, _| props.choice("type", &ValueType::NAMED, None))?;
    keys.game_facts = facts.into_iter().map(|fact| (fact.name, fact.value)).collect();
    keys.parameters = values(parse_section(items, "param", &none, |props, _| Parameter::parse(props))?);
    for parameter in &mut keys.parameters {
        if let Some(setting) = value_of(parameter).filter(|setting| parameter.fits(setting)) {
            parameter.setting = setting;
        }
    }
    keys.signals =
        items.iter().filter(|item| item.section == "signal").map(|item| item.name.as_str().into()).collect();
    Ok(keys)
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

fn parse_planning(props: &mut Properties) -> Result<Planning, String> {
    let usual = Planning::default();
    Ok(Planning {
        replan_cooldown: props.ticks("replan_cooldown", usual.replan_cooldown, 1)?,
        feedback_fresh: props.ticks("feedback_fresh", usual.feedback_fresh, 0)?,
        penalty: props.number("penalty", usual.penalty, 0.0..=1e9)?,
        penalty_fade: props.ticks("penalty_fade", usual.penalty_fade, 1)?,
        critical_health: props.number("critical_health", usual.critical_health, 0.0..=1.0)?,
        fears_fire: props.flag("fears_fire", usual.fears_fire)?,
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
    props: &mut Properties,
    place: &str,
    activities: &[Name],
    powers: &[DeclaredPower],
) -> Result<(NamedAction, Action), String> {
    let action = Action::parse(props)?;
    action.power().map(|power| find_power(powers, props.part(), power)).transpose()?;
    props.remarks("uses")?;
    let (priority, category) = action.usual_rank();
    let is_removed = props.flag("removed", false)?;
    let cue = props.optional_text("cue")?;
    cue.map_or(Ok(()), check_name).map_err(|why| format!("`cue`: {why}"))?;
    let named = NamedAction {
        name: props.name().into(),
        priority: props.whole("priority", priority, 0..=MAX_PRIORITY)?,
        category: props.choice("category", &Category::NAMED, Some(category))?,
        rest: props.ticks("rest", 10, 0)?,
        cue: cue.map(Name::from),
        listing: Listing::parse(props, place, activities)?.filter(|_| !is_removed),
        part: props.part(),
    };
    Ok((named, action))
}

struct Movement {
    mover: Mover,
    max_drop: Option<u32>,
    prices_water: bool,
    doors_by_hand: bool,
}

impl Default for Movement {
    fn default() -> Self {
        // The size is filled in for each mob.
        Self { mover: Mover::new(1.0, 1.0), max_drop: None, prices_water: false, doors_by_hand: false }
    }
}

fn parse_movement(props: &mut Properties) -> Result<Movement, String> {
    let mut mover = Movement::default().mover;
    mover.opens_doors = props.flag("opens_doors", mover.opens_doors)?;
    mover.crawls = props.flag("crawls", mover.crawls)?;
    mover.swims = props.flag("swims", mover.swims)?;
    mover.climbs = props.flag("climbs", mover.climbs)?;
    let max_drop = props.whole("max_drop", mover.max_drop, 0..=DEEPEST_DROP)?;
    let costs = &mut mover.costs;
    for (key, cost) in [
        ("water_cost", &mut costs.water),
        ("door_cost", &mut costs.door),
        ("climb_cost", &mut costs.climb),
        ("crawl_cost", &mut costs.crawl),
        ("jump_cost", &mut costs.jump),
    ] {
        *cost = props.number(key, *cost, 0.0..=MAX_STEP_COST)?;
    }
    costs.hazard = props.optional_number("hazard_cost", 0.0..=MAX_STEP_COST)?;
    Ok(Movement {
        mover,
        max_drop: props.has("max_drop").then_some(max_drop),
        prices_water: props.has("water_cost"),
        doors_by_hand: props.flag("doors_by_hand", false)?,
    })
}
