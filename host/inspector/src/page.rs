//! The files of the page, which are built into the program.

use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use crate::request::ApiError;

macro_rules! assets {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const ASSETS: &[(&str, &str)] = assets![
    "api.js",
    "boxes.js",
    "camera.js",
    "colours.js",
    "crowd.js",
    "dom.js",
    "figures.js",
    "floors.js",
    "ground.js",
    "icon.svg",
    "index.html",
    "keys.js",
    "legend.js",
    "main.js",
    "map.js",
    "marks.js",
    "mesh.js",
    "mind.js",
    "navigation.js",
    "overlays.js",
    "panel.js",
    "pen.js",
    "scene.js",
    "search.js",
    "style.css",
    "swap.js",
    "timeline.js",
    "toast.js",
    "tools.js",
    "transport.js",
    "trouble.js",
    "view.js",
    "volume.js",
    "vendor/three.js"
];

pub(crate) async fn asset(uri: Uri) -> Result<Response, ApiError> {
    let wanted = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let missing = || ApiError(StatusCode::NOT_FOUND, format!("there is nothing at {}", uri.path()));
    let &(name, text) = ASSETS.iter().find(|(name, _)| *name == wanted).ok_or_else(missing)?;
    let media = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([("content-type", media)], text).into_response())
}
