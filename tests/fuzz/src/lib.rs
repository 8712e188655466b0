//! Fuzz targets. Each feeds bytes to a reader and then uses what the reader accepted; none may panic.

mod builds;
mod regions;
mod stored;
mod text;

use std::sync::LazyLock;

use mobwright::world::Content;
use mobwright::{Engine, EngineConfig};
use mobwright_cli::Brains;
use mobwright_tests::brains_dir;

/// One reader under test.
pub struct Target {
    pub name: &'static str,
    /// Good inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Says whether the input was accepted.
    pub run: fn(&[u8]) -> bool,
}

pub const TARGETS: &[Target] = &[
    Target { name: "save", seeds: stored::save_seeds, run: stored::save },
    Target { name: "recording", seeds: stored::recording_seeds, run: stored::recording },
    Target { name: "mob", seeds: stored::mob_seeds, run: stored::mob },
    Target { name: "scenario", seeds: text::scenario_seeds, run: text::scenario },
    Target { name: "map", seeds: text::map_seeds, run: text::map },
    Target { name: "schem", seeds: builds::schem_seeds, run: builds::build },
    Target { name: "nbt", seeds: builds::structure_seeds, run: builds::build },
    Target { name: "litematic", seeds: builds::litematic_seeds, run: builds::build },
    Target { name: "region", seeds: regions::seeds, run: regions::region },
    #[cfg(feature = "libfuzzer")]
    Target {
        name: "manifest",
        seeds: || CAST.iter().chain(&with_add_ons()).map(mobwright::fuzz_manifest_seed).collect(),
        run: |input| {
            mobwright::fuzz_manifest(input);
            true
        },
    },
];

static CONTENT: LazyLock<Content> = LazyLock::new(Content::standard);

/// A replay prepares its brains anew for every input, which only the cache makes quick enough.
static BRAINS: LazyLock<Brains> = LazyLock::new(|| {
    let mut config = EngineConfig::default();
    config.cache_dir = Some(brains_dir().with_file_name("fuzz").join("cache"));
    Brains::new(Engine::new(&config).expect("an engine"), brains_dir())
});

/// The brains that a fuzzed file may name, with every power that they ask for.
static CAST: LazyLock<[mobwright::Brain; 10]> = LazyLock::new(|| {
    [
        "zombie",
        "skeleton",
        "spider",
        "coward",
        "faulty",
        "playermob",
        "villager",
        "forager",
        "deputy",
        "tactician",
    ]
    .map(|name| BRAINS.get(name).expect("a built brain"))
    .map(|brain| brain.with_powers(brain.manifest().powers()))
});

fn from_cast(name: &str) -> &'static mobwright::Brain {
    CAST.iter().find(|brain| brain.name() == name).expect("it is in the cast")
}

/// Between them, these add, replace and remove each sort of item that an add-on can.
#[cfg(feature = "libfuzzer")]
fn with_add_ons() -> [mobwright::Brain; 5] {
    let built = |name: &str| BRAINS.get(name).expect("a built brain");
    [
        ("zombie", &["shun_light", "meddler"][..]),
        ("zombie", &["rival"]),
        ("playermob", &["keep_to_region"]),
        ("scribe", &["drill"]),
        ("deputy", &["aide"]),
    ]
    .map(|(base, add_ons)| {
        let add_ons = Vec::from_iter(add_ons.iter().copied().map(built));
        built(base).with_add_ons(&add_ons).expect("the add-ons fit")
    })
}

#[cfg(test)]
mod tests {
    /// A seed that is refused leaves its target fuzzing little more than the first check.
    #[test]
    fn every_seed_is_accepted() {
        for target in super::TARGETS {
            for (index, seed) in (target.seeds)().iter().enumerate() {
                assert!((target.run)(seed), "seed {index} of `{}` is refused", target.name);
            }
        }
    }
}
