//! Draws the world from above. Bodies move in x and z and sprites in x and y, so each sprite is an entity apart.

use bevy::asset::AssetLoadFailedEvent;
use bevy::prelude::*;
use bevy_mobwright::prelude::*;

use crate::level::{self, Player, SIZE};
use crate::rules::RADIUS;

const PIXELS_A_BLOCK: f32 = 32.0;

const GROUND: Color = Color::srgb(0.11, 0.12, 0.15);
const WALL: Color = Color::srgb(0.42, 0.44, 0.5);
const PLAYER: Color = Color::srgb(0.35, 0.7, 1.0);
const ZOMBIE: Color = Color::srgb(0.45, 0.85, 0.35);

/// The sprite of a body.
#[derive(Component)]
struct Shows(Entity);

/// The action that a body is running, in words.
#[derive(Component)]
struct Caption(Entity);

#[derive(Component)]
struct StatusLine {
    news: String,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(GROUND))
        .add_systems(Startup, draw_level)
        .add_systems(Update, (draw_new_bodies, follow_bodies, write_captions, write_status).chain());
}

fn on_screen(feet: Vec3, layer: f32) -> Transform {
    let offset = (feet - SIZE.as_vec3() / 2.0) * PIXELS_A_BLOCK;
    Transform::from_xyz(offset.x, -offset.z, layer)
}

fn text(pixels: f32) -> impl Bundle {
    (Text2d::default(), TextFont::from_font_size(pixels))
}

fn draw_level(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Transform::from_xyz(0.0, 20.0, 0.0)));
    for cell in level::cells('#') {
        let wall = Sprite::from_color(WALL, Vec2::splat(PIXELS_A_BLOCK));
        commands.spawn((wall, on_screen(level::feet_in(cell).translation, 0.0)));
    }
    let above_the_level = on_screen(Vec3::new(SIZE.x as f32 / 2.0, 0.0, -0.9), 2.0);
    commands.spawn((StatusLine { news: "Compiling zombie.wasm".into() }, text(16.0), above_the_level));
}

fn draw_new_bodies(bodies: Query<(Entity, Has<Player>), Added<Health>>, mut commands: Commands) {
    for (body, is_player) in &bodies {
        let size = Vec2::splat(2.0 * RADIUS * PIXELS_A_BLOCK);
        let sprite = Sprite::from_color(if is_player { PLAYER } else { ZOMBIE }, size);
        let caption = (Caption(body), text(12.0), Transform::from_xyz(0.0, size.y, 1.0));
        commands.spawn((Shows(body), sprite, children![caption]));
    }
}

fn follow_bodies(
    mut sprites: Query<(&Shows, &mut Transform)>,
    bodies: Query<&Transform, Without<Shows>>,
) -> Result {
    for (Shows(body), mut transform) in &mut sprites {
        *transform = on_screen(bodies.get(*body)?.translation, 1.0);
    }
    Ok(())
}

fn write_captions(mut captions: Query<(&Caption, &mut Text2d)>, mobwright: Res<Mobwright>) {
    for (Caption(body), text) in &mut captions {
        let action = mobwright.view(*body).ok().and_then(|mob| mob.action());
        set_text(text, action.unwrap_or_default().to_owned());
    }
}

fn write_status(
    line: Single<(&mut StatusLine, &mut Text2d)>,
    health: Single<&Health, With<Player>>,
    mut loads: MessageReader<AssetEvent<BrainAsset>>,
    mut failures: MessageReader<AssetLoadFailedEvent<BrainAsset>>,
    mut events: MessageReader<MobEvent>,
) {
    let (mut line, text) = line.into_inner();
    if loads.read().any(|load| matches!(load, AssetEvent::Added { .. })) {
        line.news = "Rebuild zombie.wasm to reload".into();
    }
    if failures.read().count() > 0 {
        line.news = "No brain in that file; see the log".into();
    }
    for event in events.read() {
        match event.kind {
            EventKind::Swap { mobs, .. } => line.news = format!("Reloaded {mobs} zombies"),
            EventKind::SwapRefused { .. } => line.news = "Reload refused; see the log".into(),
            _ => {}
        }
    }
    set_text(text, format!("Arrows or WASD | Health {:.0} | {}", health.points.max(0.0), line.news));
}

/// Text that is marked as changed is laid out again.
fn set_text(text: Mut<Text2d>, words: String) {
    text.map_unchanged(|text| &mut text.0).set_if_neq(words);
}
