//! The state that all connections share, and the listener.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::{oneshot, watch};

use super::api::{self, Fault, FaultHook};
use super::model::World;
use super::save::Folder;
use super::{Options, gateway};

pub struct Shared {
    world: Mutex<World>,
    folder: Option<Folder>,
    faults: Mutex<Option<FaultHook>>,
    /// Counts changes, so that waiting needs no polling.
    changes: watch::Sender<u64>,
}

/// A test that fails inside a closure must not take the server with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&lock(&self.world))
    }

    /// Changes the world, and saves it before anyone can learn of the change.
    pub fn write<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut world = lock(&self.world);
        let result = change(&mut world);
        let unsaved = std::mem::take(&mut world.unsaved);
        if let Some(Err(error)) = self.folder.as_ref().map(|folder| folder.save(&world, &unsaved)) {
            tracing::warn!(%error, "the sandbox could not save its state, and will try again");
            world.unsaved = unsaved;
        }
        drop(world);
        self.changes.send_modify(|count| *count += 1);
        result
    }

    pub fn changes(&self) -> watch::Receiver<u64> {
        self.changes.subscribe()
    }

    pub fn set_faults(&self, hook: Option<FaultHook>) {
        *lock(&self.faults) = hook;
    }

    pub fn fault_for(&self, method: &str, path: &str) -> Option<Fault> {
        lock(&self.faults).as_mut().and_then(|hook| hook(method, path))
    }
}

/// Discord's side of the sandbox: the API, the gateway and the files.
pub fn router(shared: &Arc<Shared>) -> Router {
    Router::new()
        .route("/api/v10/{*path}", any(api::handle))
        .route("/gateway", get(gateway::upgrade))
        .route("/gateway/", get(gateway::upgrade))
        .route("/attachments/{channel}/{id}/{filename}", get(api::download))
        .layer(DefaultBodyLimit::disable())
        .with_state(Arc::clone(shared))
}

/// A running server. It stops when this is dropped.
pub struct Server {
    pub shared: Arc<Shared>,
    pub address: SocketAddr,
    _stop: oneshot::Sender<()>,
}

impl Server {
    /// Binds the port, loads any saved world, and serves the routes that `routes` makes.
    pub async fn start(options: Options, routes: impl FnOnce(&Arc<Shared>, SocketAddr) -> Router) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot listen on port {}: {error}", options.port))
        })?;
        let address = listener.local_addr()?;
        let mut world = World::new(options.clone(), format!("http://{address}"));
        let folder = options.state_dir.map(|path| Folder::open(path, &mut world)).transpose()?;
        let changes = watch::Sender::new(0);
        let shared = Arc::new(Shared { world: Mutex::new(world), folder, faults: Mutex::new(None), changes });

        let (stop, stopped) = oneshot::channel();
        // Nagle's algorithm would add 40 ms to many small exchanges.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, routes(&shared, address)).with_graceful_shutdown(async {
            let _ = stopped.await;
        });
        tokio::spawn(serving.into_future());
        Ok(Self { shared, address, _stop: stop })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.write(|world| world.gateway.disconnect(false));
        if let Some(folder) = &self.shared.folder {
            folder.release();
        }
    }
}
