//! The requests that change the world. They are the game's ordinary commands, so recordings keep them.

use mobwright::world::UnknownName;
use mobwright::{Brain, Command, DVec3, EntityId, Host, IVec3, Who};

use crate::ground::standing_spot;
use crate::request::{ApiError, Outcome, Request, done};
use crate::session::Session;

const MAX_FILL_SIDE: u32 = 32;
/// The most names that are searched for one like a misspelt one.
const MAX_NAMES_COMPARED: usize = 20_000;

pub(crate) fn find(host: &Host, name: &str) -> Result<EntityId, ApiError> {
    let known = host.entities().take(MAX_NAMES_COMPARED).map(|entity| entity.name());
    host.find(name).ok_or_else(|| ApiError::conflict(UnknownName::new("entity", name, known)))
}

impl Session {
    pub fn edit(&mut self, request: &Request, live: &mut Host) -> Outcome {
        if let Some(why) = self.why_read_only(live) {
            return Err(ApiError::conflict(why));
        }
        // A change that is refused must not cost the ticks after it.
        if let Some(past) = &self.past {
            change(request, &mut past.rehearsal().map_err(ApiError::conflict)?)?;
        }
        self.branch(live);
        done(change(request, live)?)
    }
}

fn change(request: &Request, host: &mut Host) -> Result<String, ApiError> {
    let (command, message) = match request {
        Request::Move { who: name, to, walk } => {
            let (who, to) = (find(host, name)?, standing_spot(host.terrain(), DVec3::from(*to)));
            match walk {
                true => (Command::Walk { who, to }, format!("Sent {name} on a walk")),
                false => (Command::Teleport { who, to }, format!("Moved {name}")),
            }
        }
        Request::Hurt { who, amount } => (
            Command::Damage { who: find(host, who)?, amount: *amount, by: None },
            format!("Hurt {who} by {amount}"),
        ),
        Request::Fill { from, to, block } => {
            if from.iter().zip(to).any(|(from, to)| from.abs_diff(*to) >= MAX_FILL_SIDE) {
                return Err(ApiError::malformed(format!(
                    "a fill spans at most {MAX_FILL_SIDE} blocks each way"
                )));
            }
            let (from, to) = (IVec3::from(*from), IVec3::from(*to));
            (Command::Fill { from, to, block: block.clone(), items: Vec::new() }, format!("Placed {block}"))
        }
        Request::Swap { who, everyone, brain } => return swap(host, find(host, who)?, *everyone, brain),
        Request::Detach { who, add_on } => {
            let mobs = host.detach(Who::Mob(find(host, who)?), add_on).map_err(ApiError::conflict)?;
            return Ok(format!("{} gave up {add_on}", counted(mobs)));
        }
        _ => return Ok(format!("Going on from tick {}", host.now())),
    };
    host.apply(command).map_err(ApiError::conflict)?;
    Ok(message)
}

fn swap(host: &mut Host, who: EntityId, everyone: bool, brain: &Brain) -> Result<String, ApiError> {
    let old = host.entity(who).and_then(|mob| mob.brain()).filter(|_| everyone);
    let who = old.map_or(Who::Mob(who), |name| Who::Brain(name.to_owned()));
    let give = if brain.manifest().extends().is_some() { Host::attach } else { Host::swap };
    let refuse = |cause| ApiError::conflict(format!("{} was refused: {cause}", brain.name()));
    Ok(format!("{} took {}", counted(give(host, who, brain).map_err(refuse)?), brain.name()))
}

fn counted(mobs: usize) -> String {
    format!("{mobs} mob{}", if mobs == 1 { "" } else { "s" })
}
