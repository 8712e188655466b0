//! The requests that change the world. They are the game's ordinary commands, so recordings keep them.

use mobwright::world::UnknownName;
use mobwright::{Brain, Command, DVec3, EntityId, Host, IVec3, Who, inspect};

use crate::ground::standing_spot;
use crate::request::{ApiError, Outcome, Request, SwapQuery, done, reply};
use crate::session::Session;
use crate::tickets::{self, Fate};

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
        let ticket = if let Request::Swap { query, .. } = request { query.ticket.as_deref() } else { None };
        if ticket.is_some_and(|ticket| self.tickets.fate(ticket) == Some(Fate::Cancelled)) {
            return Err(ApiError::conflict("the swap was cancelled"));
        }
        // A change that is refused must not cost the ticks after it.
        if let Some(past) = &self.past {
            change(request, &mut past.rehearsal().map_err(ApiError::conflict)?)?;
        }
        self.branch(live);
        let message = change(request, live)?;
        inspect::settle(live);
        ticket.into_iter().for_each(|ticket| _ = self.tickets.decide(ticket, Fate::Made));
        self.edits += 1;
        self.has_swapped |= matches!(request, Request::Swap { .. } | Request::Detach { .. });
        done(message)
    }

    pub fn cancel_swap(&mut self, ticket: &str) -> Outcome {
        tickets::check(ticket)?;
        let cancelled = self.tickets.decide(ticket, Fate::Cancelled) == Fate::Cancelled;
        let message = if cancelled { "The swap was cancelled" } else { "The swap had been made already" };
        reply(serde_json::json!({ "cancelled": cancelled, "message": message }))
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
        Request::Swap { query, brain } => return swap(host, query, brain),
        Request::Detach { who: name, add_on } => {
            let who = find(host, name)?;
            if !host.entity(who).is_some_and(|mob| mob.add_ons().any(|it| it == add_on)) {
                return Err(ApiError::conflict(format!("{name} has no add-on {add_on}")));
            }
            let mobs = host.detach(Who::Mob(who), add_on).map_err(ApiError::conflict)?;
            return Ok(format!("{} gave up {add_on}", counted(mobs)));
        }
        _ => return Ok(format!("Going on from tick {}", host.now())),
    };
    host.apply(command).map_err(ApiError::conflict)?;
    Ok(message)
}

/// The host would take a swap that is for no mob, and record it.
fn swap(host: &mut Host, query: &SwapQuery, brain: &Brain) -> Result<String, ApiError> {
    let is_add_on = brain.manifest().extends().is_some();
    let refuse = |cause: String| ApiError::conflict(format!("{} was refused: {cause}", brain.name()));
    let who = match query.runs.as_deref().filter(|_| query.everyone) {
        Some(runs) if host.entities().any(|mob| mob.brain() == Some(runs)) => Who::Brain(runs.to_owned()),
        Some(runs) => return Err(refuse(format!("no mob runs {runs} now"))),
        None => {
            let id = find(host, &query.who)?;
            match host.entity(id).and_then(|mob| mob.brain()) {
                Some(old) if query.everyone => Who::Brain(old.to_owned()),
                None if is_add_on => {
                    return Err(refuse(format!(
                        "it is an add-on, and {} has no brain to attach it to",
                        query.who
                    )));
                }
                _ => Who::Mob(id),
            }
        }
    };
    let give = if is_add_on { Host::attach } else { Host::swap };
    Ok(format!(
        "{} took {}",
        counted(give(host, who, brain).map_err(|cause| refuse(cause.to_string()))?),
        brain.name()
    ))
}

fn counted(mobs: usize) -> String {
    format!("{mobs} mob{}", if mobs == 1 { "" } else { "s" })
}
