//! Puts a new build of a brain into a run that is under way.

use anyhow::Result;
use mobwright::{Brain, Who};

use super::{LoadedBrains, Run};

impl Run {
    /// Takes those brains for offspring, from a later loading, that the run began without. The next reload uses them.
    pub(crate) fn adopt(&mut self, later: LoadedBrains) {
        self.loaded_brains.adopt(later);
    }

    /// The names of the brains that it has for offspring.
    pub(crate) fn offspring_brains(&self) -> impl Iterator<Item = &str> {
        self.loaded_brains.of_offspring().map(Brain::name)
    }

    /// Gives the brain or add-on to every mob that has one of its name, and to the spawns and swaps that are
    /// still to come. Returns how many mobs took it.
    pub(crate) fn reload(&mut self, brain: &Brain) -> Result<usize> {
        // With every value spelt out, one that a file no longer gives is not inherited from the old build.
        let spelt_out = brain.with_params(brain.params().map(|(name, value)| (name, value.clone())))?;
        let (name, brain) = (brain.name().to_owned(), &self.loaded_brains.on_terms(&spelt_out)?);
        if brain.manifest().offspring_brains().next().is_some() {
            self.loaded_brains.of_offspring().try_for_each(|brain| self.host.add_brain(brain))?;
        }
        let mobs = match brain.manifest().extends() {
            None => self.host.swap(Who::Brain(name), brain)?,
            Some(_) => self.host.attach(Who::AddOn(name), brain)?,
        };
        self.loaded_brains.replace(brain);
        self.has_other_brains = true;
        Ok(mobs)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use mobwright::{Engine, EngineConfig, Limits};

    use crate::{Brains, Run, RunOptions, Scenario};

    /// Plays one tick, reloads `name` with the component `build`, and plays on.
    fn reloaded(spawns: &str, name: &str, build: &str) -> (usize, Run) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/brains");
        let wasm = std::fs::read(folder.join(format!("{build}.wasm"))).expect("`make brains` has run");
        let brains = Brains::new(Engine::new(&EngineConfig::default()).unwrap(), folder);
        let text = format!("ticks = 9\nworld = {{ size = [9, 4, 9] }}\nspawn = [{spawns}]");
        let scenario = Scenario::parse(&text, Path::new("s.toml")).unwrap();
        let mut run = Run::start(&scenario, &brains, &RunOptions::default()).unwrap();
        run.advance().unwrap();
        let mobs = run.reload(&brains.engine().prepare(name, &wasm, &Limits::default()).unwrap()).unwrap();
        while !run.is_finished() {
            run.advance().unwrap();
        }
        (mobs, run)
    }

    #[test]
    fn a_late_spawn_gets_the_new_build_too() {
        let spawns = r#"{ name = "early", kind = "zombie", brain = "zombie", count = 1 },
            { name = "late", kind = "zombie", brain = "zombie", count = 1, tick = 3 },
            { name = "p", kind = "player", count = 1 }"#;
        let (mobs, run) = reloaded(spawns, "zombie", "coward");
        let goals: Vec<_> = run.host().entities().filter_map(|mob| mob.goal()).collect();
        assert_eq!((mobs, goals), (1, vec!["flee", "flee"]));
    }

    #[test]
    fn an_add_on_goes_only_to_the_mobs_that_had_it() {
        let spawns = r#"{ name = "with", kind = "zombie", brain = "zombie", addons = ["shun_light"], count = 2 },
            { name = "without", kind = "zombie", brain = "zombie", count = 1 }"#;
        let (mobs, run) = reloaded(spawns, "shun_light", "shun_light");
        let add_ons: Vec<_> = run.host().entities().map(|mob| mob.add_ons().count()).collect();
        assert_eq!((mobs, add_ons), (2, vec![1, 1, 0]));
    }
}
