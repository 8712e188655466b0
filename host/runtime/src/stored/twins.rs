//! The live types that convert field for field to the newest stored ones, and back.

use glam::{DVec2, DVec3, IVec2, IVec3, Vec2};
use mobwright_world::{Body, ItemId, KindId};
use rand_pcg::Pcg32;

use super::convert::{Convert, fields, variants};
use super::envelope::{decode, encode};
use super::v2;
use crate::brain::Terms;
use crate::deciding::RetryState;
use crate::embedding::{GameAnswer, VerbNames};
use crate::manifest::{Category, Channels, Proposal};
use crate::simulation::{BrainSnapshot, Reach, SentSignal, Spawn};
use crate::stock_game::Arrow;
use crate::store::{
    ActionState, Arrival, AttackState, BlackboardRecord, Circumstances, CustomState, Entry, FaultRecord,
    Feedback, FleeState, GameFacts, GameState, GroupName, Heard, InvestigateState, ItemType, Joining,
    LeapState, Lineage, Message, PatrolState, Pile, Piles, Plan, Running, Shelter, SpacingState,
    StoppedAction, Timer, Unreachable, UseItemState, WanderState,
};
use crate::types::{
    Act, Audience, Bodies, BodyReport, Command, Ending, EntityId, EquipmentReport, EquipmentSlot, HostConfig,
    Name, Outcome, ParamValue, Powers, Reason, Refused, Settings, Signal, Urgency, Value, ValueType, Who,
};

/// For types with a function each way.
macro_rules! by {
    ($live:ty, $stored:ty: $store:expr, $load:expr) => {
        impl Convert<$stored> for $live {
            fn convert(self) -> $stored {
                let store: fn($live) -> $stored = $store;
                store(self)
            }
        }

        impl Convert<$live> for $stored {
            fn convert(self) -> $live {
                let load: fn($stored) -> $live = $load;
                load(self)
            }
        }
    };
}

by!(DVec3, v2::Point: Into::into, Into::into);
by!(IVec3, v2::Cell: Into::into, Into::into);
by!(IVec2, [i32; 2]: Into::into, Into::into);
by!(Vec2, [f32; 2]: Into::into, Into::into);
by!(DVec2, [f64; 2]: Into::into, Into::into);
by!(Powers, u32: |powers| powers.0, Powers);
by!(Settings, v2::Settings: |settings| settings.values().convert(), |values| {
    values.into_iter().map(Convert::convert).collect()
});
by!(KindId, u16: |id| id.index() as u16, KindId::from_index);
by!(ItemId, u16: |id| id.index() as u16, ItemId::from_index);
by!(Channels, u8: |channels| channels.0, Channels);
by!(Timer, u32: |timer| timer.0, Timer);
by!(GameFacts, Vec<(Name, v2::Value)>: |facts| Vec::from(facts.0).convert(), |facts| {
    GameFacts(facts.into_iter().map(Convert::convert).collect())
});
// The generator shows its two numbers only to serde.
by!(Pcg32, v2::Random: |random| recast(&random), |random| recast(&random));

fn recast<T: serde::de::DeserializeOwned>(twin: &impl serde::Serialize) -> T {
    decode(&encode(twin)).expect("both are two whole numbers")
}

fields!(EntityId, v2::EntityId: slot, generation);
variants!(Value, v2::Value: Bool(it), Integer(it), Number(it), Text(it), Position(it), Entity(it), Bytes(it));
variants!(ValueType, v2::ValueType: Bool, Integer, Number, Text, Position, Entity, Bytes);
variants!(EquipmentSlot, v2::EquipmentSlot: Mainhand, Offhand, Head, Chest, Legs, Feet);
variants!(Reason, v2::Reason: NoPath, Stuck, TargetLost, MissingInfrastructure, UnsuitableConditions, Blocked,
    Danger, Cooldown, Precondition, ObstacleUnbreakable, NoValidPlacement);
variants!(Outcome, v2::Outcome: Running, Blocked(reason), Success, Failed(reason));
fields!(VerbNames, v2::VerbNames: actions, sensors, facts);

fields!(HostConfig, v2::Config: seed, time_of_day, search_nodes, search_nodes_per_mob, bodies);
variants!(Bodies, v2::Bodies: Host, Game);
fields!(Body, v2::Body: position, velocity, facing, width, height, on_ground, in_water, on_ladder, clinging,
    bumped, footing);
fields!(ItemType, v2::ItemType: item, enchantment);
fields!(Piles, v2::Piles: piles, dropped);
fields!(Pile, v2::Pile: item_type, count, at, dropped_by, dropped_at);
fields!(Arrow, v2::Arrow: position, velocity, damage, shooter, age);

fields!(RetryState, v2::RetryState: retries, is_quarantined);
fields!(BlackboardRecord, v2::Blackboard: slots, loose);
fields!(Entry, v2::Entry: value, written, expires);
fields!(Plan, v2::Plan: goal, score, started, urgency, min_commit, max_commit, interruptible, target,
    destination, reason, circumstances);
variants!(Urgency, v2::Urgency: Low, Normal, High, Emergency);
fields!(Circumstances, v2::Circumstances: target, distance, health, dark);
fields!(Feedback, v2::Feedback: reason, tick, position, goal, last_failure);
fields!(Running, v2::Running: proposal, channels, goal, started, state, owns_route, custom_state);
fields!(Proposal, v2::Proposal: action, priority, category, leaf);
variants!(Category, v2::Category: Normal, Locked, Emergency);
fields!(CustomState, v2::CustomState: data, awaits_start, due, delegate, outcome);
fields!(StoppedAction, v2::StoppedAction: action, started, ending, data);
variants!(Ending, v2::Ending: Success, Failure(reason), Interrupted);
fields!(FaultRecord, v2::FaultRecord: faults, held_until);
variants!(ActionState, v2::ActionState: Nothing(it), Timer(it), LateTimer(it), Since(it), Wander(it),
    Investigate(it), Flee(it), Attack(it), Game(it), UseItem(it), Patrol(it), Leap(it), Spacing(it));
fields!(WanderState, v2::WanderState: timer, pause, misses);
variants!(InvestigateState, v2::InvestigateState: NothingToFollow, Walking(to), Looking(timer));
fields!(FleeState, v2::FleeState: threat, tried, passed_over, shelter);
variants!(Shelter, v2::Shelter: Unknown, Asking, Safe(ticks), Exposed, Cornered(ticks));
fields!(UseItemState, v2::UseItemState: timer, spots_tried);
fields!(Unreachable, v2::Unreachable: who, first, last);
fields!(Arrival, v2::Arrival: action, tick, to, at);
fields!(AttackState, v2::AttackState: victim, timer);
fields!(GameState, v2::GameState: steps, answer);
fields!(PatrolState, v2::PatrolState: next, pause);
fields!(LeapState, v2::LeapState: to, timer);
fields!(SpacingState, v2::SpacingState: retreat, pause);

variants!(ParamValue, v2::ParamValue: Bool(it), Integer(it), Number(it), Text(it), Position(it), Numbers(it),
    Texts(it), Positions(it));
fields!(Terms, v2::Terms: settings, powers);
fields!(BrainSnapshot, v2::SavedBrain: builds, terms);
fields!(Lineage, v2::Lineage: founder, limit, powers);
fields!(GroupName, v2::GroupName: brain, name);
fields!(Joining, v2::Joining: tick, is_automatic);
fields!(Message, v2::Message: name, sender, brain, at, about, number);
fields!(Heard, v2::Heard: message, tick, since, until);
fields!(SentSignal, v2::SentSignal: message, reach);
variants!(Reach, v2::Reach: Within(radius), Entity(id), Group(name));
fields!(Signal, v2::Signal: name, audience, by, at, about, number);
variants!(Audience, v2::Audience: Within(radius), Entity(id), GroupOf(id));

variants!(Command, v2::Command: Damage { who, amount, by }, Teleport { who, to }, Walk { who, to },
    Despawn { who }, Ignite { who }, Fill { from, to, block, items }, Set { who, key, value },
    SetTime { time }, SetAi { who, on }, Drop { item, count, at }, SetBackpack { who, stacks },
    SetFact { who, name, value }, SetThinking { who, every }, Refuse { who, what, reason }, Perform { who,
    act }, LoadChunk { chunk, palette, blocks }, UnloadChunk { chunk },
    LoadSection { section, palette, blocks }, UnloadSection { section }, SetLight { section, sky, lamps },
    Signal(signal), SetParams { who, params }, Join { who, group, brain }, Unset { who, key },
    RemoveItems { item, count, at });
variants!(Act, v2::Act: Attack { target, damage }, Shoot { weapon, ammo, at }, Eat { item, from },
    Equip { slot, item }, Drop { item, count, towards }, Take { from, item, count }, PickUp { item, at },
    Trade { with, slot }, Door { at, open }, Harvest { at }, LieDown { at }, Spawn { kind, at }, Despawn,
    Become { kind }, Teleport { to }, SetBlock { at, block }, Blast { radius, damage, breaks_blocks });
variants!(Refused, v2::Refused: Move, Act);
variants!(Who, v2::Who: Mob(id), Brain(name), AddOn(name));
fields!(BodyReport, v2::BodyReport: who, position, velocity, facing, health, hurt_by, on_ground, clinging,
    burning, width, height, speed);
fields!(EquipmentReport, v2::EquipmentReport: who, slot, item);
variants!(GameAnswer, v2::GameAnswer: Step { action, steps, outcome }, Sense { key, value });

by!(Spawn, v2::Spawn: store_spawn, load_spawn);

/// A recording lists the brain apart.
fn store_spawn(spawn: Spawn) -> v2::Spawn {
    let Spawn { kind, at, name, brain: _, health, mainhand, offhand, armor, backpack, blackboard, params } =
        spawn;
    let (at, blackboard, params) = (at.convert(), blackboard.convert(), params.convert());
    v2::Spawn { kind, at, name, health, mainhand, offhand, armor, backpack, blackboard, params }
}

fn load_spawn(spawn: v2::Spawn) -> Spawn {
    let v2::Spawn { kind, at, name, health, mainhand, offhand, armor, backpack, blackboard, params } = spawn;
    let (at, blackboard, params) = (at.convert(), blackboard.convert(), params.convert());
    Spawn { kind, at, name, brain: None, health, mainhand, offhand, armor, backpack, blackboard, params }
}
