//! Each address that the server answers at.

use std::sync::Arc;

use anyhow::Context;
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, Request, State, rejection::JsonRejection},
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use qrcode::{QrCode, render::svg};
use serde::Serialize;
use tabletop_common::Seat;

use super::{App, assets, socket};
use crate::{game::Listing, plan::Plan, refusal::Refusal};

const SECURITY_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The address of a table's page is its secret. With `no-referrer`, a POST would name no origin either.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// The link of a person, or of the spectators.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Invitation {
    seat: Option<Seat>,
    url: String,
    /// The link as a QR code, in SVG.
    qr_code: String,
}

pub(super) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(async || assets::find("lobby.html")))
        .route("/page/{*file}", get(async |Path(file): Path<String>| assets::find(&file)))
        .route("/games", get(list_games))
        .route("/tables", post(open_table))
        .route("/play/{token}", get(async || assets::find("table.html")))
        .route("/play/{token}/socket", any(socket::accept))
        .route("/play/{token}/record", get(download_record))
        .fallback(async || Refusal::NoPage)
        .layer(DefaultBodyLimit::max(app.limits.message_bytes))
        .layer(middleware::from_fn_with_state(app.clone(), guard))
        .with_state(app)
}

async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let patience = app.limits.patience;
    let answered = match app.site.check(request.headers()) {
        Ok(()) => tokio::time::timeout(patience, next.run(request))
            .await
            .map_err(|_| Refusal::TooSlow(patience)),
        Err(refusal) => Err(refusal),
    };
    let mut response = answered.into_response();
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn list_games(State(app): State<Arc<App>>) -> Json<Vec<Listing>> {
    Json(app.registry.listings())
}

/// This answer is the only place where a token is ever sent.
async fn open_table(
    State(app): State<Arc<App>>,
    plan: Result<Json<Plan>, JsonRejection>,
) -> Result<Json<Vec<Invitation>>, Refusal> {
    let Json(plan) = plan.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::BadMessage(app.limits.message_bytes),
        _ => Refusal::Unreadable(rejection.body_text()),
    })?;
    let mut invitations = Vec::new();
    for (guest, token) in app.registry.open(&app.store, plan).await? {
        let url = format!("{}/play/{token}", app.site.url());
        let qr_code = QrCode::new(&url).context("the link is too long for a QR code")?;
        let qr_code = qr_code.render::<svg::Color>().module_dimensions(1, 1).build();
        invitations.push(Invitation { seat: guest.seat(), url, qr_code });
    }
    Ok(Json(invitations))
}

async fn download_record(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
) -> Result<Response, Refusal> {
    let download = app.registry.find(&token)?.table.record().await?;
    let headers = [
        (header::CONTENT_TYPE, "application/json".into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}.json\"", download.game)),
    ];
    Ok((headers, download.json).into_response())
}
