//! The little HTTP and WebSocket that the tests and the load tool need.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

pub(crate) type Socket = WebSocketStream<TcpStream>;

/// Sends a request, given from its first line to its last header. Gives the head of the answer, and its body.
pub(crate) async fn request(
    server: SocketAddr,
    head: &str,
    body: &str,
) -> Result<(String, String)> {
    let mut stream = TcpStream::connect(server).await?;
    let length = body.len();
    let request = format!(
        "{head}\r\ncontent-type: application/json\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{body}"
    );
    stream.write_all(request.as_bytes()).await?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await?;
    let (head, body) = answer.split_once("\r\n\r\n").context("the answer is cut short")?;
    Ok((head.into(), body.into()))
}

/// Gives the path of each person's link, and then that of the spectators'.
pub(crate) async fn open_table(server: SocketAddr, plan: &Value) -> Result<Vec<String>> {
    let head = format!("POST /tables HTTP/1.1\r\nhost: {server}");
    let (head, body) = request(server, &head, &plan.to_string()).await?;
    ensure!(head.starts_with("HTTP/1.1 200"), "{body}");
    let mut paths = Vec::new();
    for invitation in serde_json::from_str::<Vec<Value>>(&body)? {
        let url = invitation["url"].as_str().context("no link")?;
        paths.push(url[url.find("/play/").context("no token")?..].into());
    }
    Ok(paths)
}

pub(crate) async fn connect(
    server: SocketAddr,
    request: impl IntoClientRequest + Unpin,
) -> Result<Socket> {
    let stream = TcpStream::connect(server).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(4096);
    Ok(client_async_with_config(request, stream, Some(config)).await?.0)
}
