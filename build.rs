//! Tells Cargo what the macros read, and keeps sqlx's macros away from any database.

/// Set by `.ci/queries`, which checks the queries against a scratch database.
const CHECKING_QUERIES: &str = "CHECK_QUERIES_IN";

fn main() {
    // A macro cannot tell Cargo about a new file.
    for folder in ["migrations", "locales", "assets", ".sqlx"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    println!("cargo:rerun-if-env-changed={CHECKING_QUERIES}");
    if std::env::var_os(CHECKING_QUERIES).is_none() {
        // Otherwise sqlx would connect to the DATABASE_URL of some other project.
        println!("cargo:rustc-env=SQLX_OFFLINE=true");
    }
}
