//! What the page can ask, and how a request gets to the game's thread and back.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use mobwright::Brain;
use mobwright::inspect::Area;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::blocks::Volume;
use crate::ground::Region;

/// The body of a request to `/internal`.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Request {
    State {
        area: Option<Area>,
    },
    Ground(Region),
    Blocks(Volume),
    Census {},
    Search {
        text: String,
    },
    Choose {
        name: Option<String>,
        slot: Option<u32>,
    },
    ChooseNext {
        #[serde(default)]
        back: bool,
        text: Option<String>,
    },
    Visit {
        name: Option<String>,
        tick: Option<u64>,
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
    Present {},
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
    CancelSwap {
        ticket: String,
    },
    /// Made by the server, once it has the brain.
    #[serde(skip)]
    Swap {
        query: SwapQuery,
        brain: Brain,
    },
}

/// The query of a request to `/internal/swap`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SwapQuery {
    pub who: String,
    pub brain: String,
    /// Every mob that `runs` the brain of that name, or else the same brain as `who`.
    #[serde(default)]
    pub everyone: bool,
    pub runs: Option<String>,
    /// The body is the component.
    #[serde(default)]
    pub upload: bool,
    /// The page's name for it, by which it can be cancelled.
    pub ticket: Option<String>,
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
