//! A Discord bot that hosts the board game Container.

mod computer;
mod lang;
mod present;
mod rules;
mod sandbox;

/// For this crate's own tests and benchmarks. It is not part of the interface, and changes without notice.
#[doc(hidden)]
pub mod internals {
    pub use crate::lang::Lang;

    pub mod computer {
        pub use crate::computer::*;
    }

    pub mod picture {
        pub use crate::present::picture::*;
    }

    pub mod rules {
        pub use crate::rules::*;
    }

    pub mod sandbox {
        pub use crate::sandbox::*;
    }
}
