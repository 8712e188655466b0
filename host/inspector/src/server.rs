//! Speaks HTTP on a thread of its own. It holds no part of the world: it passes requests to the game's thread.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use tokio::sync::{oneshot, watch};

use crate::InspectorConfig;
use crate::catalog::Catalog;
use crate::guard::guard;
use crate::request::{ApiError, Envelope, Request, SwapQuery};
use crate::tickets;

/// Names the run that a page believes it is showing.
const RUN_HEADER: &str = "x-mobwright-run";
const MAX_REQUEST_BYTES: usize = 16 << 10;
const MAX_BRAIN_BYTES: usize = 64 << 20;
const MAX_WAITING: usize = 64;
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);
/// For the last replies to get out when it stops.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(250);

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
    /// Tells it from any other that has had the same port.
    pub run: Arc<str>,
    pub catalog: Arc<Catalog>,
    stop: watch::Sender<bool>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone)]
struct AppState {
    requests: SyncSender<Envelope>,
    catalog: Arc<Catalog>,
    run: Arc<str>,
}

impl Server {
    pub fn start(config: &InspectorConfig) -> Result<(Self, Receiver<Envelope>), OpenError> {
        Self::listen(config).map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => OpenError::PortTaken(config.port),
            _ => OpenError::Refused { port: config.port, cause },
        })
    }

    fn listen(config: &InspectorConfig) -> io::Result<(Self, Receiver<Envelope>)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, config.port))?;
        listener.set_nonblocking(true)?;
        let url = format!("http://{}/", listener.local_addr()?);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _context = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let ((requests, inbox), catalog) = (mpsc::sync_channel(MAX_WAITING), Arc::new(Catalog::new(config)));
        let stop = watch::Sender::new(false);
        let stopped = || {
            let mut stop = stop.subscribe();
            async move { _ = stop.changed().await }
        };
        let run = Arc::<str>::from(format!("{:016x}", RandomState::new().hash_one(&url)));
        let serving =
            axum::serve(listener, routes(AppState { requests, catalog: catalog.clone(), run: run.clone() }));
        let (serving, stopped) =
            (runtime.spawn(serving.with_graceful_shutdown(stopped()).into_future()), stopped());
        let thread = std::thread::Builder::new().name("mobwright-inspector".to_owned()).spawn(move || {
            runtime.block_on(async {
                stopped.await;
                _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, serving).await;
            });
            runtime.shutdown_background();
        })?;
        Ok((Self { url, run, catalog, stop, thread: Some(thread) }, inbox))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.send_replace(true);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn routes(app: AppState) -> Router {
    let wrong_method =
        async || ApiError(StatusCode::METHOD_NOT_ALLOWED, "this path takes another method".into());
    Router::new()
        .route("/internal", post(internal))
        .route("/internal/brains", get(async |State(app): State<AppState>| Json(app.catalog.listing())))
        .route("/internal/swap", post(swap))
        .method_not_allowed_fallback(wrong_method)
        .fallback(crate::page::asset)
        .layer(axum::middleware::from_fn(guard))
        .with_state(app)
}

async fn read(body: Body, limit: usize) -> Result<Bytes, ApiError> {
    let refuse =
        |_| ApiError(StatusCode::PAYLOAD_TOO_LARGE, format!("the body is cut short, or over {limit} bytes"));
    axum::body::to_bytes(body, limit).await.map_err(refuse)
}

async fn internal(State(app): State<AppState>, headers: HeaderMap, body: Body) -> Result<Response, ApiError> {
    let request = serde_json::from_slice(&read(body, MAX_REQUEST_BYTES).await?);
    let request =
        request.map_err(|cause| ApiError::malformed(format!("the request is malformed: {cause}")))?;
    // The state is how a page learns that the run is another.
    if !matches!(request, Request::State { .. }) {
        app.check_run(&headers)?;
    }
    app.forward(request).await
}

async fn swap(
    State(app): State<AppState>,
    query: Result<Query<SwapQuery>, QueryRejection>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let Query(query) = query.map_err(ApiError::malformed)?;
    query.ticket.as_deref().map(tickets::check).transpose()?;
    let wasm = if query.upload { Some(read(body, MAX_BRAIN_BYTES).await?) } else { None };
    app.check_run(&headers)?;
    let (catalog, name) = (app.catalog.clone(), query.brain.clone());
    let brain = tokio::task::spawn_blocking(move || catalog.fetch(&name, wasm.as_deref()));
    let brain = brain.await.map_err(ApiError::conflict)?.map_err(ApiError::conflict)?;
    app.forward(Request::Swap { query, brain }).await
}

impl AppState {
    fn check_run(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let stale =
            || ApiError(StatusCode::PRECONDITION_FAILED, "this page shows a run that has ended".to_owned());
        headers.get(RUN_HEADER).is_none_or(|run| *run == *self.run).then_some(()).ok_or_else(stale)
    }

    async fn forward(&self, request: Request) -> Result<Response, ApiError> {
        let unanswered = || ApiError(StatusCode::SERVICE_UNAVAILABLE, "the game is not answering".to_owned());
        let (sender, receiver) = oneshot::channel();
        self.requests.try_send(Envelope { request, sender }).map_err(|_| unanswered())?;
        let outcome = tokio::time::timeout(REPLY_TIMEOUT, receiver).await.ok().and_then(Result::ok);
        Ok(outcome.ok_or_else(unanswered)??())
    }
}
