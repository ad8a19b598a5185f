//! A Discord bot that hosts the board game Container.

mod computer;
mod lang;
mod present;
mod rules;

/// For this crate's own tests and benchmarks. It is not part of the interface, and changes without notice.
#[doc(hidden)]
pub mod internals {
    pub mod computer {
        pub use crate::computer::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
}
