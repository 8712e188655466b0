//! What the page can ask, and how a request gets to the game's thread and back.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use mobwright::Brain;
use mobwright::inspect::Area;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::ground::Region;

/// The body of a request to `/internal`.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Request {
    State {
        area: Option<Area>,
    },
    Ground(Region),
    Census {},
    Choose {
        name: Option<String>,
        slot: Option<u32>,
    },
    Pause {},
    Play {},
    Speed {
        times: f64,
    },
    Step {
        ticks: i16,
    },
    Seek {
        tick: u64,
    },
    Branch {},
    Close {},
    Move {
        who: String,
        to: [f64; 3],
        walk: bool,
    },
    Hurt {
        who: String,
        amount: f64,
    },
    Fill {
        from: [i32; 3],
        to: [i32; 3],
        block: String,
    },
    Detach {
        who: String,
        add_on: String,
    },
    /// Made by the server, once it has the brain.
    #[serde(skip)]
    Swap {
        who: String,
        everyone: bool,
        brain: Brain,
    },
}

/// A status and a message for a person.
#[derive(Debug)]
pub(crate) struct ApiError(pub StatusCode, pub String);

impl ApiError {
    pub fn malformed(why: impl ToString) -> Self {
        Self(StatusCode::BAD_REQUEST, why.to_string())
    }

    /// The request is sound, but the world cannot take it.
    pub fn conflict(why: impl ToString) -> Self {
        Self(StatusCode::CONFLICT, why.to_string())
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}

/// Data that is yet to be written out, which the server's thread does.
pub(crate) type Reply = Box<dyn FnOnce() -> Response + Send>;
pub(crate) type Outcome = Result<Reply, ApiError>;

pub(crate) fn reply(data: impl Serialize + Send + 'static) -> Outcome {
    Ok(Box::new(move || Json(data).into_response()))
}

/// A reply that says what was done.
pub(crate) fn done(message: impl ToString) -> Outcome {
    reply(serde_json::json!({ "message": message.to_string() }))
}

pub(crate) struct Envelope {
    pub request: Request,
    pub sender: oneshot::Sender<Outcome>,
}

impl Envelope {
    /// A request whose sender has given up is not carried out.
    pub fn answer(self, handle: impl FnOnce(Request) -> Outcome) {
        if !self.sender.is_closed() {
            _ = self.sender.send(handle(self.request));
        }
    }
}
