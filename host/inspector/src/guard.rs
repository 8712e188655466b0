//! Keeps other web pages out.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::request::ApiError;

/// A page elsewhere cannot send this without asking first, and that is never granted.
const REQUIRED_HEADER: &str = "x-mobwright-inspector";

const POLICY: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("cache-control", "no-store"),
];

/// Any port will do, so that the page works through a tunnel.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |it| it.0);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

fn why_forbidden(headers: &HeaderMap, is_internal: bool) -> Option<String> {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // A name that an outsider's DNS points here would make this page theirs.
    let Some(host) = header("host").filter(|host| is_loopback(host)) else {
        return Some("the inspector answers only to 127.0.0.1 and localhost".to_owned());
    };
    if header("origin").is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
        return Some("another web page cannot use the inspector".to_owned());
    }
    (is_internal && header(REQUIRED_HEADER).is_none())
        .then(|| format!("a request to /internal needs the header `{REQUIRED_HEADER}`"))
}

pub(crate) async fn guard(request: Request, next: Next) -> Response {
    let mut response =
        match why_forbidden(request.headers(), request.uri().path().split('/').nth(1) == Some("internal")) {
            Some(why) => ApiError(StatusCode::FORBIDDEN, why).into_response(),
            None => next.run(request).await,
        };
    for (name, value) in POLICY {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
