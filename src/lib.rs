//! A Discord bot that hosts the board game Container.

mod sandbox;

/// What the tests and benchmarks need. Not a stable interface.
#[doc(hidden)]
pub mod internals {
    pub mod sandbox {
        pub use crate::sandbox::*;
    }
}
