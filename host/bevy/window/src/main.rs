//! A game seen from above that moves its own bodies: steer the player, and zombies chase it round the walls.
//! Its argument is the folder of brains. When `zombie.wasm` there changes, the zombies do too.

mod level;
mod picture;
mod rules;

use bevy::prelude::*;
use bevy_mobwright::prelude::*;

fn main() -> Result<AppExit> {
    let folder = std::path::absolute(std::env::args_os().nth(1).unwrap_or("target/brains".into()))?;
    if !folder.join("zombie.wasm").is_file() {
        return Err(format!("{} has no zombie.wasm; run `make zombie`", folder.display()).into());
    }
    let file_path = folder.to_str().ok_or("the folder's name is not UTF-8")?.to_owned();
    let window = Window { title: "Mobwright".into(), resolution: (800, 560).into(), ..default() };
    let bevy = DefaultPlugins
        .set(AssetPlugin { file_path, ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() });
    Ok(App::new()
        .add_plugins((bevy, MobwrightPlugin::default(), level::plugin, rules::plugin, picture::plugin))
        .run())
}
