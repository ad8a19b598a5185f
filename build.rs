//! These folders are embedded by macros, which cannot tell Cargo about a new file.

fn main() {
    for folder in ["migrations", "locales", "assets"] {
        println!("cargo:rerun-if-changed={folder}");
    }
}
