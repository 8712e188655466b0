//! Speaks HTTP on a thread of its own. It holds no part of the world: it passes orders to the game's thread.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use tokio::sync::{oneshot, watch};

use crate::InspectorConfig;
use crate::guard::guard;
use crate::request::{Letter, Order, Refusal};
use crate::shelf::Shelf;

const MAX_ORDER_BYTES: usize = 16 << 10;
const MAX_BRAIN_BYTES: usize = 64 << 20;
const MAX_WAITING: usize = 64;
const PATIENCE: Duration = Duration::from_secs(10);
/// For the last replies to get out when it stops.
const GRACE: Duration = Duration::from_millis(250);

macro_rules! assets {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "index.html",
    "style.css",
    "icon.svg",
    "main.js",
    "api.js",
    "dom.js",
    "camera.js",
    "ground.js",
    "map.js",
    "tools.js",
    "transport.js",
    "panel.js",
    "mind.js",
    "history.js",
    "swap.js"
];

/// Why an inspector could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Another program listens there.
    #[error("port {0} on 127.0.0.1 is taken")]
    PortTaken(u16),
    /// The system refused the port or a thread.
    #[error("the inspector cannot listen on port {port}: {cause}")]
    Refused {
        /// The port that was asked for.
        port: u16,
        /// What the system said.
        cause: io::Error,
    },
}

pub(crate) struct Server {
    pub url: String,
    pub shelf: Arc<Shelf>,
    stop: watch::Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone)]
struct Desk {
    letters: SyncSender<Letter>,
    shelf: Arc<Shelf>,
}

impl Server {
    pub fn start(config: &InspectorConfig) -> Result<(Self, Receiver<Letter>), OpenError> {
        Self::listen(config).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => OpenError::PortTaken(config.port),
            _ => OpenError::Refused { port: config.port, cause },
        })
    }

    fn listen(config: &InspectorConfig) -> io::Result<(Self, Receiver<Letter>)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, config.port))?;
        listener.set_nonblocking(true)?;
        let url = format!("http://{}/", listener.local_addr()?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let ((letters, inbox), shelf) = (mpsc::sync_channel(MAX_WAITING), Arc::new(Shelf::new(config)));
        let stop = watch::Sender::new(false);
        let stopped = || {
            let mut stop = stop.subscribe();
            async move { _ = stop.changed().await }
        };
        let serving = axum::serve(listener, routes(Desk { letters, shelf: shelf.clone() }));
        let (serving, stopped) =
            (runtime.spawn(serving.with_graceful_shutdown(stopped()).into_future()), stopped());
        let thread = std::thread::Builder::new().name("mobwright-inspector".to_owned()).spawn(move || {
            runtime.block_on(async {
                stopped.await;
                _ = tokio::time::timeout(GRACE, serving).await;
            });
            runtime.shutdown_background();
        })?;
        Ok((Self { url, shelf, stop, thread: Some(thread) }, inbox))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn routes(desk: Desk) -> Router {
    let wrong_method =
        async || Refusal(StatusCode::METHOD_NOT_ALLOWED, "this path takes another method".into());
    Router::new()
        .route("/internal", post(order))
        .route("/internal/brains", get(async |State(desk): State<Desk>| Json(desk.shelf.listing())))
        .route("/internal/swap", post(swap))
        .method_not_allowed_fallback(wrong_method)
        .fallback(asset)
        .layer(axum::middleware::from_fn(guard))
        .with_state(desk)
}

async fn asset(uri: Uri) -> Result<Response, Refusal> {
    let wanted = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let missing = || Refusal(StatusCode::NOT_FOUND, format!("there is nothing at {}", uri.path()));
    let &(name, text) = ASSETS.iter().find(|(name, _)| *name == wanted).ok_or_else(missing)?;
    let media = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([("content-type", media)], text).into_response())
}

async fn read(body: Body, limit: usize) -> Result<Bytes, Refusal> {
    let refuse =
        |_| Refusal(StatusCode::PAYLOAD_TOO_LARGE, format!("the body is cut short, or over {limit} bytes"));
    axum::body::to_bytes(body, limit).await.map_err(refuse)
}

async fn order(State(desk): State<Desk>, body: Body) -> Result<Response, Refusal> {
    let order = serde_json::from_slice(&read(body, MAX_ORDER_BYTES).await?);
    desk.pass_on(order.map_err(|cause| Refusal::malformed(format!("the request is malformed: {cause}")))?)
        .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SwapQuery {
    who: String,
    brain: String,
    /// Every mob with the same brain as `who`.
    #[serde(default)]
    everyone: bool,
    /// The body is the component.
    #[serde(default)]
    upload: bool,
}

async fn swap(
    State(desk): State<Desk>,
    query: Result<Query<SwapQuery>, QueryRejection>,
    body: Body,
) -> Result<Response, Refusal> {
    let Query(SwapQuery { who, brain, everyone, upload }) = query.map_err(Refusal::malformed)?;
    let wasm = if upload { Some(read(body, MAX_BRAIN_BYTES).await?) } else { None };
    let shelf = desk.shelf.clone();
    let brain = tokio::task::spawn_blocking(move || shelf.fetch(&brain, wasm.as_deref()));
    let brain = brain.await.map_err(Refusal::unfit)?.map_err(Refusal::unfit)?;
    desk.pass_on(Order::Swap { who, everyone, brain }).await
}

impl Desk {
    async fn pass_on(&self, order: Order) -> Result<Response, Refusal> {
        let unanswered = || Refusal(StatusCode::SERVICE_UNAVAILABLE, "the game is not answering".to_owned());
        let (sender, receiver) = oneshot::channel();
        self.letters.try_send(Letter { order, sender }).map_err(|_| unanswered())?;
        let outcome = tokio::time::timeout(PATIENCE, receiver).await.ok().and_then(Result::ok);
        Ok(outcome.ok_or_else(unanswered)??())
    }
}
