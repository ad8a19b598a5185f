//! The page's files, embedded in the binary.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub async fn file(name: Option<Path<String>>) -> Response {
    let name = name.as_ref().map_or("index.html", |name| name.as_str());
    let (file, kind) = match (FILES.get_file(name), name.rsplit('.').next()) {
        (Some(file), Some("html")) => (file, "text/html; charset=utf-8"),
        (Some(file), Some("js")) => (file, "text/javascript; charset=utf-8"),
        (Some(file), Some("css")) => (file, "text/css; charset=utf-8"),
        (Some(file), Some("svg")) => (file, "image/svg+xml"),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    ([(header::CONTENT_TYPE, kind)], file.contents()).into_response()
}
