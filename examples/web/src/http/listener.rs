//! The accept loop. `axum::serve` has no limit on connections, and waits for a request for ever.

use std::sync::Arc;

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};

use super::{App, routes};
use crate::{Limits, refusal::Refusal};

pub(crate) async fn serve(mut listener: TcpListener, app: Arc<App>) {
    let limits = app.limits;
    let router = routes::router(app);
    let connections = Arc::new(Semaphore::new(limits.http_connections));
    loop {
        // Axum's `accept` waits out errors such as a lack of file handles.
        let (stream, _) = Listener::accept(&mut listener).await;
        let Ok(permit) = connections.clone().try_acquire_owned() else {
            tokio::spawn(turn_away(stream, limits));
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            answer(stream, router, limits).await;
            drop(permit);
        });
    }
}

/// Returns when the connection ends or becomes a socket. A failure concerns only that client.
async fn answer(stream: TcpStream, router: Router, limits: Limits) {
    // An update and the reply after it are small, and the second must not wait for an ACK.
    let _ = stream.set_nodelay(true);
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.patience)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades()
        .await;
}

async fn turn_away(mut stream: TcpStream, limits: Limits) {
    let reason = Refusal::TooManyConnections(limits.http_connections).to_string();
    let length = reason.len();
    let response = format!(
        "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{reason}"
    );
    let _ = stream.write_all(response.as_bytes()).await;
    let _ = stream.shutdown().await;
}
