//! `cargo trainer`. It is an example because a second binary would make `cargo install --git` ask which is meant.

fn main() -> anyhow::Result<()> {
    container_trainer::main()
}
