//! The state that all connections share, behind its lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::options::Options;
use super::save::Folder;
use super::state::{Fault, FaultHook, SandboxState};

pub struct Shared {
    state: Mutex<SandboxState>,
    pub folder: Option<Folder>,
    faults: Mutex<Option<FaultHook>>,
    /// Counts changes, so that waiting needs no polling.
    changes: watch::Sender<u64>,
}

/// A test that fails inside a closure must not stop the server too.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Loads the saved state, if the options name a folder.
    pub fn open(options: Options, url: String) -> std::io::Result<Self> {
        let mut state = SandboxState::new(options.clone(), url);
        let folder = options.state_dir.map(|path| Folder::open(path, &mut state)).transpose()?;
        Ok(Self { state: Mutex::new(state), folder, faults: Mutex::new(None), changes: watch::Sender::new(0) })
    }

    pub fn read<T>(&self, look: impl FnOnce(&SandboxState) -> T) -> T {
        look(&lock(&self.state))
    }

    /// Changes the state, and saves it before anyone can learn of the change.
    pub fn write<T>(&self, change: impl FnOnce(&mut SandboxState) -> T) -> T {
        let mut state = lock(&self.state);
        let result = change(&mut state);
        self.commit(state);
        result
    }

    /// Not part of `write`, which is compiled anew for every caller.
    fn commit(&self, mut state: MutexGuard<SandboxState>) {
        let unsaved = std::mem::take(&mut state.unsaved);
        if let Some(Err(error)) = self.folder.as_ref().map(|folder| folder.save(&state, &unsaved)) {
            tracing::warn!(%error, "the sandbox could not save its state, and will try again");
            state.unsaved = unsaved;
        }
        drop(state);
        self.changes.send_modify(|count| *count += 1);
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
