//! The page is embedded by a macro, which cannot tell Cargo about a new file.

fn main() {
    println!("cargo:rerun-if-changed=page");
}
