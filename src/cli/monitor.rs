//! The optional health and Prometheus endpoint.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;

use crate::service::Service;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn router(service: Arc<Service>) -> Router {
    Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(service)
}

async fn health(State(service): State<Arc<Service>>) -> (StatusCode, &'static str) {
    match (service.store.was_handled(Default::default()).await, service.is_online()) {
        (Err(_), _) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be read\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(service): State<Arc<Service>>) -> Result<impl IntoResponse, StatusCode> {
    let census = service.store.census().await.map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    let text = service.metrics.render(service.is_online(), census).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}
