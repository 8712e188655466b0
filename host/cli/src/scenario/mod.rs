//! Scenario files: read, and checked as far as they can be without the brains.

mod expect;
mod game;
mod script;
mod source;
mod spawn;
mod state;
mod terms;
mod world;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use mobwright::world::{Content, Terrain, UnknownName};
use mobwright::{Limits, Rules};

use crate::offspring::MAX_GENERATIONS;
use crate::{brains, content, files};
pub(crate) use expect::{Bounds, Expectation};
pub(crate) use game::Game;
pub(crate) use script::{Hearers, Step, Subject, Verb};
use source::{Field, Source};
pub(crate) use source::{Place, unknown_name_message};
pub(crate) use spawn::{Entry, Group, Placement};
pub(crate) use state::{Condition, Spot, StateExpectation, written};
pub(crate) use terms::{Params, Terms};
pub(crate) use world::Fill;

/// Room for 100,000 spawns written one by one.
pub(crate) const MAX_FILE_BYTES: usize = 16 * files::MIB;
/// Over a year of game time.
pub(crate) const MAX_TICKS: u64 = 1_000_000_000;

const NOON: u32 = 6_000;

/// A world, the entities to put in it, a script and expectations. `docs/scenarios.md` describes the file.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) path: PathBuf,
    pub(crate) seed: u64,
    pub(crate) ticks: Option<u64>,
    pub(crate) time: u32,
    pub(crate) rules: Rules,
    pub(crate) content: Content,
    pub(crate) content_file: Option<PathBuf>,
    pub(crate) terrain: Terrain,
    pub(crate) map: Option<PathBuf>,
    /// Whether crowds keep to the floor at y = 1, as they do on a Moving AI map.
    pub(crate) ground_floor_only: bool,
    pub(crate) groups: Vec<Group>,
    pub(crate) script: Vec<Step>,
    pub(crate) limits: BTreeMap<String, Limits>,
    pub(crate) terms: BTreeMap<String, Terms>,
    /// The brains that it speaks of by name, each with the first place where it does. Only a parent's manifest may
    /// bring one in, so they are checked once all are loaded.
    pub(crate) mentioned_brains: BTreeMap<String, Place>,
    /// The offspring that its expectations name.
    pub(crate) offspring: BTreeSet<String>,
    pub(crate) game: Option<Game>,
    /// Those on events.
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) state_expectations: Vec<StateExpectation>,
}

impl Scenario {
    /// Reads a scenario file, and the map and content that it names.
    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, MAX_FILE_BYTES)?, path)
    }

    /// Reads a scenario from text. Errors name `path`, and other files are found relative to it.
    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        let source = Source::new(path, text);
        let document = source.parse()?;
        let root = Field::root(&source, &document).table_of(&[
            "seed", "ticks", "time", "content", "world", "rules", "spawn", "script", "limits", "game",
            "expect", "powers", "params",
        ])?;

        let content_file = root.optional("content", Field::path)?;
        let content = root
            .optional("content", |file| content::load(&file.path()?).map_err(|cause| file.error(cause)))?
            .unwrap_or_else(Content::standard);
        let map = world::read(&content, root.need("world")?)?;
        let ground_floor_only = map.is_moving_ai();
        let mut reader = Reader {
            content: &content,
            terrain: map.terrain,
            entities: BTreeMap::new(),
            mentioned_brains: RefCell::default(),
            offspring: RefCell::default(),
        };
        let groups = reader.groups(&root)?;
        let terms = reader.terms(&root)?;
        let script = reader.script(&root)?;
        let (expectations, state_expectations) = reader.expectations(&root)?;
        Ok(Self {
            path: path.to_owned(),
            seed: root.optional("seed", |seed| seed.whole(0..=u64::MAX))?.unwrap_or(0),
            ticks: root.optional("ticks", |ticks| ticks.whole(0..=MAX_TICKS))?,
            time: root.optional("time", time_of_day)?.unwrap_or(NOON),
            rules: root.optional("rules", rules)?.unwrap_or_default(),
            limits: root.optional("limits", |tables| reader.limits(tables))?.unwrap_or_default(),
            game: root.optional("game", |table| reader.game(table))?,
            mentioned_brains: reader.mentioned_brains.into_inner(),
            offspring: reader.offspring.into_inner(),
            terrain: reader.terrain,
            map: map.file,
            ground_floor_only,
            content,
            content_file,
            groups,
            terms,
            script,
            expectations,
            state_expectations,
        })
    }

    /// How many `[[expect]]` tables the scenario has.
    pub fn expectation_count(&self) -> usize {
        self.expectations.len() + self.state_expectations.len()
    }
}

/// A brain as a scenario refers to it.
#[derive(Clone, Debug)]
pub(crate) struct BrainRef {
    pub(crate) place: Place,
    pub(crate) name: String,
    /// The name again, or a path from the current folder.
    pub(crate) name_or_path: PathBuf,
}

impl BrainRef {
    fn read(field: Field) -> Result<Self> {
        let written = Path::new(field.text()?);
        let name_or_path = if brains::is_path(written) { field.path()? } else { written.to_owned() };
        Ok(Self { place: field.place(), name: brains::name_of(written), name_or_path })
    }
}

/// What the parts of a scenario are checked against.
struct Reader<'a> {
    content: &'a Content,
    terrain: Terrain,
    /// Every entity's name, and the tick that it spawns on.
    entities: BTreeMap<String, u64>,
    mentioned_brains: RefCell<BTreeMap<String, Place>>,
    offspring: RefCell<BTreeSet<String>>,
}

impl Reader<'_> {
    /// The name of an entity that has spawned by `tick`.
    fn entity(&self, field: Field, tick: u64) -> Result<String> {
        let name = field.text()?;
        match self.entities.get(name) {
            None if name.contains('#') => Err(field.error(format_args!(
                "{name:?} is not among the spawns, and an offspring cannot be named here"
            ))),
            None => {
                Err(field.error(UnknownName::new("entity", name, self.entities.keys().map(String::as_str))))
            }
            Some(&spawns) if spawns > tick => {
                Err(field
                    .error(format_args!("{name:?} is not there on tick {tick}: it spawns on tick {spawns}")))
            }
            Some(_) => Ok(name.to_owned()),
        }
    }

    /// The name of any entity, or of one that it makes, as in `boss#2`.
    fn entity_or_offspring(&self, field: Field) -> Result<String> {
        let name = field.text()?;
        let Some((founder, numbers)) = name.split_once('#').filter(|_| !self.entities.contains_key(name))
        else {
            return self.entity(field, u64::MAX);
        };
        let is_count =
            |text: &str| text.parse().is_ok_and(|count: u16| count > 0 && count.to_string() == text);
        let mut numbers = numbers.split('#');
        if !(self.entities.contains_key(founder) && numbers.by_ref().take(MAX_GENERATIONS).all(is_count))
            || numbers.next().is_some()
        {
            return Err(field.must_be("an entity, or its offspring by number, as in \"boss#2\""));
        }
        self.offspring.borrow_mut().insert(name.to_owned());
        Ok(name.to_owned())
    }

    /// The name of a brain that the run must have.
    fn brain_name(&self, field: Field) -> Result<String> {
        Ok(self.mention(BrainRef::read(field)?.name, field.place()))
    }

    fn mention(&self, brain: String, place: Place) -> String {
        self.mentioned_brains.borrow_mut().entry(brain.clone()).or_insert(place);
        brain
    }

    fn limits(&self, tables: Field) -> Result<BTreeMap<String, Limits>> {
        let mut by_brain = BTreeMap::new();
        for table in tables.table()?.fields {
            let name = self.mention(table.key.to_owned(), table.key_place());
            let mut limits = Limits::default();
            for limit in table.table_of(Limits::NAMES)?.fields {
                let value = limit.whole(0..=u64::MAX)?;
                brains::set_limit(&mut limits, limit.key, value).map_err(|cause| limit.error(cause))?;
            }
            by_brain.insert(name, limits);
        }
        Ok(by_brain)
    }
}

fn rules(table: Field) -> Result<Rules> {
    let mut rules = Rules::default();
    let names: Vec<&str> = rules.values().map(|(name, _)| name).collect();
    for rule in table.table_of(&names)?.fields {
        rules.set(rule.key, rule.number()?).map_err(|cause| rule.error(cause))?;
    }
    Ok(rules)
}

/// Later days count too: 30,000 is 6,000.
fn time_of_day(field: Field) -> Result<u32> {
    Ok(field.whole(0..=u32::MAX)? % 24_000)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{expect, script, spawn, state};

    /// For each row of the first table under a heading, what each cell has between backticks, outside brackets.
    fn table(heading: &str) -> Vec<Vec<BTreeSet<&'static str>>> {
        let (_, below) =
            include_str!("../../../../docs/scenarios.md").split_once(&format!("# {heading}")).unwrap();
        let rows =
            below.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
        let names = |cell: &'static str| {
            cell.split(['(', ')']).step_by(2).flat_map(|part| part.split('`').skip(1).step_by(2)).collect()
        };
        rows.skip(2).map(|row| row.split('|').skip(1).map(names).collect()).collect()
    }

    fn pairs(heading: &str, column: usize) -> BTreeSet<(&'static str, BTreeSet<&'static str>)> {
        let rows = table(heading);
        rows.iter().flat_map(|row| row[0].iter().map(|&name| (name, row[column].clone()))).collect()
    }

    #[test]
    fn the_manual_lists_the_keys_of_spawns_steps_and_events() {
        let spawn_keys: BTreeSet<_> = pairs("`[[spawn]]`", 0).into_iter().map(|(key, _)| key).collect();
        assert_eq!(spawn_keys, spawn::KEYS.into());
        let steps = script::VERBS.map(|(verb, keys, _)| (verb, keys.iter().copied().collect()));
        assert_eq!(pairs("`[[script]]`", 1), steps.into());
        let events = expect::EVENTS.iter().map(|(name, fields)| (*name, expect::keys(fields).collect()));
        assert_eq!(pairs("Events", 2), events.collect());
        let state_keys: BTreeSet<_> = pairs("Expecting a state", 0).into_iter().map(|(key, _)| key).collect();
        assert_eq!(state_keys, state::KEYS.into());
    }

    #[test]
    fn the_host_knows_each_of_its_keys() {
        let reference = include_str!("../../../../docs/reference.md");
        for (key, _) in mobwright::inspect::host_keys() {
            // Any other key may be given bytes.
            assert!(mobwright::check_entry(key, &mobwright::Value::Bytes(Vec::new())).is_err(), "{key}");
            assert!(reference.contains(&format!("`{key}`")), "{key}");
        }
    }
}
