//! A Bevy game with no window that uses the host's own physics: a zombie goes round a wall and hits a player,
//! and then is given the coward's brain and flees. Its argument is the folder of brains.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_asset::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::{IVec3, Vec3};
use bevy_mobwright::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;

const PREY: Vec3 = Vec3::new(26.5, 1.0, 20.5);
const WALL_ENDS_AT: i32 = 27;

#[derive(Resource)]
struct Brains {
    zombie: Handle<BrainAsset>,
    coward: Handle<BrainAsset>,
}

#[derive(Component, Default)]
struct Hunter {
    furthest_z: f32,
    hit_on: Option<u64>,
}

fn main() -> Result<AppExit> {
    let folder = std::path::absolute(std::env::args_os().nth(1).unwrap_or("target/brains".into()))?;
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        TimePlugin,
        AssetPlugin {
            file_path: folder.to_str().ok_or("the folder's name is not UTF-8")?.to_owned(),
            watch_for_changes_override: Some(false),
            ..Default::default()
        },
        MobwrightPlugin::default(),
    ));
    let brains = load_brains(&mut app)?;
    app.insert_resource(brains)
        // Each frame counts as one tick, however long it takes.
        .insert_resource(TimeUpdateStrategy::ManualDuration(bevy_mobwright::TICK))
        .add_plugins(bevy_app::ScheduleRunnerPlugin::default())
        .add_systems(Startup, set_up)
        .add_systems(MobTick, watch.after(MobSystems::Publish));
    Ok(app.run())
}

/// A game need not wait, since a mob waits for its brain. This does, so that every run has the same ticks.
fn load_brains(app: &mut App) -> Result<Brains> {
    let server = app.world().resource::<AssetServer>().clone();
    let brains = Brains { zombie: server.load("zombie.wasm"), coward: server.load("coward.wasm") };
    for brain in [&brains.zombie, &brains.coward] {
        while !server.is_loaded(brain) {
            if let bevy_asset::LoadState::Failed(cause) = server.load_state(brain) {
                return Err(cause.into());
            }
            bevy_asset::handle_internal_asset_events(app.world_mut());
            std::thread::sleep(Duration::from_millis(5));
        }
    }
    Ok(brains)
}

fn set_up(mut commands: Commands, brains: Res<Brains>) -> Result {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, [48, 8, 48].into())?;
    let mut mobwright = Mobwright::new(Host::new(content, terrain, HostConfig::default()));
    mobwright.fill(IVec3::new(20, 1, 0), IVec3::new(20, 3, WALL_ENDS_AT), "stone")?;
    commands.insert_resource(mobwright);

    commands.spawn((Mob::without_brain("player"), Transform::from_translation(PREY))).observe(turn_coward);
    let zombie = Mob::new("zombie", brains.zombie.clone());
    commands.spawn((zombie, Transform::from_xyz(14.5, 1.0, 20.5), Hunter::default()));
    Ok(())
}

fn turn_coward(
    hurt: On<Hurt>,
    mut hunters: Query<(&mut Mob, &mut Hunter)>,
    brains: Res<Brains>,
    mobwright: Res<Mobwright>,
) -> Result {
    let (mut mob, mut hunter) = hunters.get_mut(hurt.by.ok_or("nobody hit the player")?)?;
    assert!(hunter.hit_on.is_none(), "the coward hit the player");
    assert!(hunter.furthest_z > (WALL_ENDS_AT + 1) as f32, "the zombie did not go round the wall");
    let now = mobwright.host()?.now();
    println!("tick {now}: the zombie has come round the wall and hit the player");
    hunter.hit_on = Some(now);
    mob.set_brain(brains.coward.clone());
    Ok(())
}

fn watch(
    hunter: Single<(&Transform, &mut Hunter)>,
    mobwright: Res<Mobwright>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let ((transform, mut hunter), now) = (hunter.into_inner(), mobwright.host()?.now());
    hunter.furthest_z = hunter.furthest_z.max(transform.translation.z);
    assert!(now < 600 || hunter.hit_on.is_some(), "the zombie never got there");
    if hunter.hit_on.is_some_and(|hit| now == hit + 120) {
        let distance = transform.translation.distance(PREY);
        assert!(distance > 8.0, "the coward did not flee");
        println!("tick {now}: with the coward's brain it has fled {distance:.1} blocks");
        exit.write(AppExit::Success);
    }
    Ok(())
}
