//! A small app for these tests, in which each frame is one tick.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};

pub use bevy_app::prelude::*;
pub use bevy_asset::prelude::*;
pub use bevy_ecs::prelude::*;
pub use bevy_math::{IVec3, Vec3};
pub use bevy_mobwright::MobwrightError;
use bevy_mobwright::TICK;
pub use bevy_mobwright::prelude::*;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
pub use bevy_transform::components::Transform;
use mobwright::{Brain, Engine, EngineConfig, Limits};
pub use mobwright::{Command, Value};

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(&EngineConfig::default()).unwrap());

fn brains_dir() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/brains")
}

pub fn wasm(name: &str) -> Vec<u8> {
    std::fs::read(brains_dir().join(format!("{name}.wasm"))).expect("the brains are built; run `make brains`")
}

/// A built brain under some name, compiled once for all the tests.
pub fn compiled(file: &str, name: &str) -> Brain {
    static BRAINS: LazyLock<Mutex<HashMap<String, Arc<OnceLock<Brain>>>>> = LazyLock::new(Mutex::default);
    let cell = BRAINS.lock().unwrap().entry(format!("{file} as {name}")).or_default().clone();
    cell.get_or_init(|| ENGINE.prepare(name, &wasm(file), &Limits::default()).unwrap()).clone()
}

pub fn at(x: f32, z: f32) -> Transform {
    Transform::from_xyz(x, 1.0, z)
}

pub fn field(bodies: Bodies) -> Host {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    (config.bodies, config.time_of_day) = (bodies, 18_000);
    let terrain = Terrain::flat(&content, [32, 8, 32].into()).unwrap();
    Host::new(content, terrain, config)
}

/// The messages and observed events so far.
#[derive(Resource, Default)]
pub struct Heard {
    pub events: Vec<MobEvent>,
    pub acts: Vec<ActIntent>,
    pub errors: Vec<(Option<Entity>, String)>,
    pub spawned: Vec<Entity>,
    pub hurt: Vec<Hurt>,
    pub died: Vec<Died>,
}

fn listen(
    mut heard: ResMut<Heard>,
    mut events: MessageReader<MobEvent>,
    mut acts: MessageReader<ActIntent>,
    mut errors: MessageReader<MobError>,
) {
    heard.events.extend(events.read().cloned());
    heard.acts.extend(acts.read().cloned());
    heard.errors.extend(errors.read().map(|error| (error.entity, error.cause.to_string())));
}

pub struct Game {
    pub app: App,
}

impl Game {
    pub fn new(bodies: Bodies) -> Self {
        Self::with_assets(bodies, &brains_dir(), false)
    }

    pub fn with_assets(bodies: Bodies, folder: &Path, watch: bool) -> Self {
        let file_path = folder.to_str().unwrap().to_owned();
        let assets = AssetPlugin { file_path, watch_for_changes_override: Some(watch), ..Default::default() };
        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            TimePlugin,
            assets,
            MobwrightPlugin::with_engine(ENGINE.clone()),
        ))
        .insert_resource(Time::<Fixed>::from_duration(TICK))
        .insert_resource(TimeUpdateStrategy::ManualDuration(TICK))
        .insert_resource(Mobwright::new(field(bodies)))
        .init_resource::<Heard>()
        .add_systems(Update, listen)
        .add_observer(|it: On<Spawned>, mut heard: ResMut<Heard>| heard.spawned.push(it.entity))
        .add_observer(|it: On<Hurt>, mut heard: ResMut<Heard>| heard.hurt.push(it.event().clone()))
        .add_observer(|it: On<Died>, mut heard: ResMut<Heard>| heard.died.push(it.event().clone()));
        // No time passes in the first frame.
        app.update();
        Self { app }
    }

    pub fn assets(&mut self) -> Mut<'_, Assets<BrainAsset>> {
        self.app.world_mut().resource_mut()
    }

    pub fn server(&self) -> &AssetServer {
        self.app.world().resource()
    }

    pub fn brain(&mut self, name: &str) -> Handle<BrainAsset> {
        self.assets().add(compiled(name, name))
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    pub fn mob(&mut self, brain: &str, place: Transform) -> Entity {
        let brain = self.brain(brain);
        self.spawn((Mob::new("zombie", brain), place))
    }

    pub fn player(&mut self, place: Transform) -> Entity {
        self.spawn((Mob::without_brain("player"), place, Health::new(1000.0)))
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(entity)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.app.world().get(entity).unwrap()
    }

    pub fn edit<C: Component<Mutability = bevy_ecs::component::Mutable>>(
        &mut self,
        entity: Entity,
    ) -> Mut<'_, C> {
        self.app.world_mut().get_mut(entity).unwrap()
    }

    pub fn position(&self, entity: Entity) -> Vec3 {
        self.get::<Transform>(entity).translation
    }

    pub fn mobwright(&mut self) -> Mut<'_, Mobwright> {
        self.app.world_mut().resource_mut()
    }

    pub fn host(&self) -> &Host {
        self.app.world().resource::<Mobwright>().host().unwrap()
    }

    pub fn view(&self, entity: Entity) -> mobwright::EntityView<'_> {
        self.app.world().resource::<Mobwright>().view(entity).unwrap()
    }

    /// What a tally brain has counted.
    pub fn tally(&self, entity: Entity) -> String {
        let Some(Value::Text(tally)) = self.view(entity).get("tally") else { panic!("it has no tally") };
        tally
    }

    pub fn heard(&self) -> &Heard {
        self.app.world().resource()
    }

    pub fn count(&self, is_wanted: impl Fn(&EventKind) -> bool) -> usize {
        self.heard().events.iter().filter(|event| is_wanted(&event.kind)).count()
    }

    /// Asserts that there has been just one error since the last call.
    #[track_caller]
    pub fn expect_error(&mut self, entity: Option<Entity>, words: &str) {
        let errors = std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().errors);
        assert!(matches!(&errors[..], [(who, text)] if *who == entity && text.contains(words)), "{errors:?}");
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.app.update());
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let happened = (0..600).any(|_| {
            self.app.update();
            is_done(self)
        });
        assert!(happened, "it did not happen; the errors are {:?}", self.heard().errors);
    }

    /// For what another thread does. The deadline only keeps a failure from hanging.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(300);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it did not happen; the errors are {:?}", self.heard().errors);
            std::thread::sleep(Duration::from_millis(20));
            self.app.update();
        }
    }
}
