use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use redb::{StorageBackend, backends::FileBackend};
use tokio::{net::TcpListener, sync::Semaphore};

use crate::{
    Limits, Options,
    http::{self, App, Site},
    registry::Registry,
    store::StoreFile,
};

/// Files that are open besides the connections: the store, the listener and the runtime's own.
const OTHER_FILES: usize = 64;

/// A server that has its port and has loaded its tables.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
}

impl Server {
    /// Binds the port, and resumes every table in the store.
    pub async fn start(options: &Options, limits: Limits) -> Result<Self> {
        Self::start_with_backend(options, limits, |backend| backend).await
    }

    /// As [`start`](Self::start), with the store's I/O passing through the backend that `wrap_backend` returns. It is
    /// called each time that the store is opened.
    pub async fn start_with_backend<B: StorageBackend>(
        options: &Options,
        limits: Limits,
        wrap_backend: impl Fn(FileBackend) -> B + Send + 'static,
    ) -> Result<Self> {
        let files = limits.sockets + limits.http_connections + OTHER_FILES;
        rlimit::increase_nofile_limit(files as u64).context("cannot allow more open files")?;

        let listener = TcpListener::bind(options.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
        let address = listener.local_addr()?;
        let pace = Duration::from_millis(options.pace.into());
        let path = StoreFile::get_path(&options.data);
        let (registry, store) = StoreFile::lock(&options.data, wrap_backend)
            .and_then(|file| Registry::load(file, limits, pace))
            .with_context(|| format!("cannot open the store {}", path.display()))?;
        let app = App {
            site: Site::new(address, options.url.clone())?,
            registry,
            store,
            limits,
            sockets: Arc::new(Semaphore::new(limits.sockets)),
        };
        Ok(Self { listener, address, app: Arc::new(app) })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address for a browser.
    pub fn url(&self) -> &str {
        self.app.site.url()
    }

    /// Serves until the program is stopped.
    pub async fn serve(self) {
        http::serve(self.listener, self.app).await;
    }
}
