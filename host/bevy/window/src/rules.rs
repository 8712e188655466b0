//! The game's own movement and combat.

use bevy::prelude::*;
use bevy_mobwright::prelude::*;

use crate::level::Player;

/// Half the width of a body.
pub const RADIUS: f32 = 0.3;

/// In blocks a second.
const PLAYER_SPEED: f32 = 6.0;

/// How fast bodies that overlap move apart, for each block of overlap.
const PUSH: f32 = 8.0;

const KEYS: [([KeyCode; 2], Vec3); 4] = [
    ([KeyCode::ArrowUp, KeyCode::KeyW], Vec3::NEG_Z),
    ([KeyCode::ArrowLeft, KeyCode::KeyA], Vec3::NEG_X),
    ([KeyCode::ArrowDown, KeyCode::KeyS], Vec3::Z),
    ([KeyCode::ArrowRight, KeyCode::KeyD], Vec3::X),
];

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, move_bodies.after(RunMobTicks))
        .add_systems(MobTick, fight.after(MobSystems::Publish))
        .add_observer(revive);
}

fn move_bodies(
    time: Res<Time>,
    keys: Res<ButtonInput<KeyCode>>,
    mobwright: Res<Mobwright>,
    mut bodies: Query<(&mut Transform, &MoveIntent, Has<Player>)>,
) {
    let steering: Vec3 = KEYS.iter().filter(|(codes, _)| keys.any_pressed(*codes)).map(|(_, way)| way).sum();
    let crowd: Vec<Vec3> = bodies.iter().map(|(transform, ..)| transform.translation).collect();
    for (mut transform, intent, is_player) in &mut bodies {
        let gaps = crowd.iter().map(|&other| transform.translation - other);
        let overlap: Vec3 =
            gaps.map(|gap| gap.normalize_or_zero() * (2.0 * RADIUS - gap.length()).max(0.0)).sum();
        let velocity = if is_player { steering.normalize_or_zero() * PLAYER_SPEED } else { intent.velocity };
        let step = (velocity + overlap * PUSH) * time.delta_secs();
        // One axis at a time, so that a body slides along a wall.
        for axis in [Vec3::X, Vec3::Z] {
            let to = transform.translation + step * axis;
            if fits(&mobwright, to) {
                transform.translation = to;
            }
        }
    }
}

fn fits(mobwright: &Mobwright, feet: Vec3) -> bool {
    [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().all(|(x, z)| {
        let corner = feet + Vec3::new(x, 0.0, z) * RADIUS;
        mobwright.block(corner.floor().as_ivec3()).is_some_and(|block| !block.is_solid())
    })
}

/// This game has blows, and no items or doors.
fn fight(
    mut intents: MessageReader<ActIntent>,
    mut healths: Query<&mut Health>,
    mut mobwright: ResMut<Mobwright>,
) -> Result {
    for intent in intents.read() {
        match (&intent.act, intent.target) {
            (Act::Attack { damage, .. }, Some(target)) => {
                healths.get_mut(target)?.hurt(*damage, intent.entity)
            }
            _ => mobwright.refuse(intent.entity, Refused::Act, Reason::MissingInfrastructure)?,
        }
    }
    Ok(())
}

fn revive(died: On<Died>, players: Query<&Player>, mut commands: Commands) {
    if let Ok(player) = players.get(died.entity) {
        commands.entity(died.entity).insert((Mob::without_brain("player"), player.start));
    }
}
