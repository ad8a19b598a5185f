//! Keeps other sites out. Any page in the user's browser can send requests to a loopback port, or point its own
//! name at one.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
const DEFAULT_PORT: u16 = 80;

pub async fn own_origin_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_own(&request, port) {
        let advice = format!("This server answers only its own page. Open http://127.0.0.1:{port}/");
        return (StatusCode::FORBIDDEN, advice).into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("cross-origin-resource-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn is_own(request: &Request, port: u16) -> bool {
    let get = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = get(header::HOST.as_str()).unwrap_or_default();
    let (name, host_port) = host.split_once(':').map_or((host, Ok(DEFAULT_PORT)), |(name, port)| (name, port.parse()));
    let own_host = matches!(name, "127.0.0.1" | "localhost") && host_port == Ok(port);

    let path = request.uri().path();
    let reading = request.method() == Method::GET;
    // The bot sends no origin, and has its token instead. A browser sends one with everything that changes state.
    let own_origin = match get(header::ORIGIN.as_str()) {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => reading || path.starts_with("/api/"),
    };
    // Following a link to the front page is all that another site may cause.
    let own_site = matches!(get("sec-fetch-site"), None | Some("same-origin" | "none")) || (reading && path == "/");
    own_host && own_origin && own_site
}
