//! Making and moving the files that hold the database.

use std::fs::{DirBuilder, File, OpenOptions};
use std::path::{Path, PathBuf};

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn has_bytes(file: &Path) -> bool {
    file.metadata().is_ok_and(|found| found.len() > 0)
}

/// A new file is readable by its owner alone: it will hold every card and sealed bid.
pub(super) fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).read(true);
    options
}

pub(super) fn create_private(path: &Path) -> std::io::Result<File> {
    private().append(true).open(path)
}

pub(super) fn create_private_folder(path: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Moves files into a new folder beside them, and returns it. If all are empty, it does nothing.
pub(super) fn set_aside(files: &[&Path]) -> std::io::Result<Option<PathBuf>> {
    let Some(first) = files.iter().find(|file| has_bytes(file)) else { return Ok(None) };
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
    let folder = first.with_file_name(format!("replaced-{time}-{:04x}", rand::random::<u16>()));
    create_private_folder(&folder)?;
    for file in files.iter().filter(|file| file.exists()) {
        std::fs::rename(file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(Some(folder))
}
