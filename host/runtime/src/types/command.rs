//! What the game can do to the world between ticks, and why it may be refused.

use glam::{DVec3, IVec2, IVec3};
use mobwright_world::{TerrainError, UnknownName};
use serde::{Deserialize, Serialize};

use super::brain_error::BrainError;
use super::enums::Reason;
use super::id::{EntityId, MAX_ENTITIES};
use super::intent::{Act, Refused};
use super::param::ParamValue;
use super::signal::Signal;
use super::value::Value;

/// A change that the game makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Takes health from `who`, who dies at 0.
    Damage {
        /// The entity.
        who: EntityId,
        /// In points of health.
        amount: f64,
        /// Who is to blame, if anybody.
        by: Option<EntityId>,
    },
    /// Puts the feet of `who` at `to`, and ends any walk.
    Teleport {
        /// The entity.
        who: EntityId,
        /// Where its feet go.
        to: DVec3,
    },
    /// Has `who` walk a path to `to` or as near as it can get, with or without a brain.
    Walk {
        /// The entity.
        who: EntityId,
        /// Where its feet go.
        to: DVec3,
    },
    /// Removes `who`, with no death.
    Despawn {
        /// The entity.
        who: EntityId,
    },
    /// Sets `who` alight, for [`burn_ticks`](crate::Rules::burn_ticks).
    Ignite {
        /// The entity.
        who: EntityId,
    },
    /// Replaces the blocks between two corners, both included. Each gets `items`, as a container does.
    Fill {
        /// One corner.
        from: IVec3,
        /// The opposite corner.
        to: IVec3,
        /// A state, such as `oak_door[facing=east]`.
        block: String,
        /// One of each, or none.
        items: Vec<String>,
    },
    /// Writes a key of the blackboard of `who`, with a value of the type that its brain declares, if it does.
    /// Brains' limits do not bind the game.
    Set {
        /// The entity.
        who: EntityId,
        /// The key's name.
        key: String,
        /// What it is to hold.
        value: Value,
    },
    /// Moves the time of day. Ticks and cooldowns run on undisturbed.
    SetTime {
        /// Of 24,000 in a day.
        time: u32,
    },
    /// Turns the mind of `who` on or off. Turning it off interrupts its action.
    SetAi {
        /// The entity.
        who: EntityId,
        /// Whether it thinks.
        on: bool,
    },
    /// Puts items on the ground at or below `at`.
    Drop {
        /// The item's name.
        item: String,
        /// How many.
        count: u32,
        /// Where they fall from.
        at: DVec3,
    },
    /// Replaces what `who` carries with stacks such as `("arrow", 16)`.
    SetBackpack {
        /// The entity.
        who: EntityId,
        /// Each item's name and count.
        stacks: Vec<(String, u32)>,
    },
    /// Gives one of the game's [facts](crate::Verbs::fact) a value, or takes it away: for `who`, or else for
    /// everybody who has none of their own.
    SetFact {
        /// The entity, or none for the whole world.
        who: Option<EntityId>,
        /// The fact's name.
        name: String,
        /// Of the fact's type, or none.
        value: Option<Value>,
    },
    /// Has `who` sense and decide on only one tick in `every`, from 1 to 1,200. Its running actions go on, and
    /// it thinks at once when a probe fires or it is hurt, and on every tick of an emergency.
    SetThinking {
        /// The entity.
        who: EntityId,
        /// In ticks.
        every: u32,
    },
    /// Tells `who` that the game did not carry out its intent. Its planner gets `reason` as feedback.
    Refuse {
        /// The entity.
        who: EntityId,
        /// Which intent.
        what: Refused,
        /// Why not.
        reason: Reason,
    },
    /// Carries out an [`Act`] by the host's own rules, as if the bodies were its own.
    Perform {
        /// The entity.
        who: EntityId,
        /// One of its intents.
        act: Act,
    },
    /// Loads or replaces the column of 16 x 16 blocks whose lowest x and z are 16 times `chunk`. `blocks` are
    /// indices into `palette`: whole layers from the bottom, x fastest and then z. Above them is air.
    LoadChunk {
        /// Its lowest x and z, divided by 16.
        chunk: IVec2,
        /// Block states.
        palette: Vec<String>,
        /// 256 for each layer.
        blocks: Vec<u16>,
    },
    /// Makes a chunk unknown. Entities in it stay, and stand still.
    UnloadChunk {
        /// Its lowest x and z, divided by 16.
        chunk: IVec2,
    },
    /// Loads or replaces the cube of 16 x 16 x 16 blocks whose lowest corner is 16 times `section`. `blocks` are as
    /// for a chunk: up to 16 layers, from the section's own bottom.
    LoadSection {
        /// Its lowest x, y and z, divided by 16.
        section: IVec3,
        /// Block states.
        palette: Vec<String>,
        /// 256 for each layer.
        blocks: Vec<u16>,
    },
    /// Makes a section unknown. Entities in it stay, and stand still.
    UnloadSection {
        /// Its lowest x, y and z, divided by 16.
        section: IVec3,
    },
    /// Gives a loaded section the game's own light, until it is set or loaded again. Each list has 4,096 levels from
    /// 0 to 15, in the order of the blocks, or is empty for darkness. With both empty, the host works the light out.
    SetLight {
        /// Its lowest x, y and z, divided by 16.
        section: IVec3,
        /// The daylight at noon, which the host dims at night.
        sky: Vec<u8>,
        /// All other light.
        lamps: Vec<u8>,
    },
    /// Sends a signal, such as a noise. It arrives when the next tick starts.
    Signal(Signal),
    /// Gives one mob its own values for some of its brain's parameters. They apply at once, and its actions go on.
    SetParams {
        /// The mob.
        who: EntityId,
        /// Each name with a value, or with none to go back to the brain's.
        params: Vec<(String, Option<ParamValue>)>,
    },
    /// Puts a mob in a group, and takes it out of any other.
    Join {
        /// The mob.
        who: EntityId,
        /// The group's name, or none to be in no group.
        group: Option<String>,
        /// The name of the brain whose group it is. With none it is the game's own. Mobs of any brain can be in either.
        brain: Option<String>,
    },
    /// Removes a key from the blackboard of `who`, if it is there.
    Unset {
        /// The entity.
        who: EntityId,
        /// The key's name.
        key: String,
    },
    /// Takes items off the ground, as when a player has picked up what [`Drop`](Self::Drop) laid. They come from the
    /// piles within half a block of the vertical line through `at`, nearest first. There need not be any.
    RemoveItems {
        /// The item's name.
        item: String,
        /// The most to take.
        count: u32,
        /// Where they were dropped, or where they lie.
        at: DVec3,
    },
}

/// Why a spawn or a command was refused. Nothing has changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError {
    /// The handle is stale, or was never given out.
    #[error("there is no such entity")]
    NoSuchEntity,
    /// The entity has no brain, and so no blackboard.
    #[error("`{0}` has no brain")]
    NoBrain(String),
    /// A position is not finite, or not inside the world.
    #[error("the position {0} is outside the world")]
    OutsideWorld(DVec3),
    /// A kind or an item is not in the content.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A block or a corner cannot be used.
    #[error(transparent)]
    Terrain(#[from] TerrainError),
    /// The brain names something that this world lacks.
    #[error(transparent)]
    Brain(#[from] BrainError),
    /// A living entity has that name already.
    #[error("the name `{0}` is taken")]
    NameTaken(String),
    /// The host holds [`MAX_ENTITIES`] already.
    #[error("there can be at most {MAX_ENTITIES} entities")]
    TooManyEntities,
    /// A name, number or value cannot be used.
    #[error("{0}")]
    BadValue(String),
    /// Only a host whose bodies are [the game's](crate::Bodies::Game) takes this.
    #[error("this host moves its own bodies; set `bodies` in its config to the game's")]
    BodiesAreTheHosts,
    /// One of a batch of reports cannot be used.
    #[error("report {index}: {cause}")]
    InReport {
        /// Its place in the batch, from 0.
        index: usize,
        /// What is wrong with it.
        cause: Box<CommandError>,
    },
}
