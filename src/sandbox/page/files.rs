//! The page's files, embedded in the binary.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../assets/practice/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = embedded![
    "api.js",
    "command-form.js",
    "commands.js",
    "composer.js",
    "dialogs.js",
    "dom.js",
    "icon.svg",
    "layout.css",
    "main.js",
    "markdown.js",
    "message.js",
    "messages.css",
    "navigation.js",
    "state.js",
    "timeline.js",
    "words.js",
];

pub async fn index() -> Html<&'static str> {
    Html(include_str!("../../../assets/practice/index.html"))
}

pub async fn asset(Path(name): Path<String>) -> Response {
    let Some(&(_, text)) = ASSETS.iter().find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}
