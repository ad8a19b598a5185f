//! Paths as people write them where no shell expands them: in a config file, a service's variables, or `--out=~/x`.

use std::ffi::OsString;
use std::path::{PathBuf, is_separator};

/// A leading `~` is the home folder. `None` for what only a shell could expand, such as `~ana` or `$HOME`.
pub fn expand(text: &str) -> Option<PathBuf> {
    match text.strip_prefix('~') {
        Some(rest) if rest.is_empty() || rest.starts_with(is_separator) => {
            Some(std::env::home_dir()?.join(rest.trim_start_matches(is_separator)))
        }
        Some(_) => None,
        None => (!text.starts_with(['$', '%'])).then(|| text.into()),
    }
}

pub fn expand_argument(argument: OsString) -> OsString {
    let expanded = argument.to_str().and_then(|text| {
        let (flag, value) = text.split_at(text.find('=').filter(|_| text.starts_with("--")).map_or(0, |at| at + 1));
        Some(OsString::from_iter([flag.as_ref(), expand(value)?.as_os_str()]))
    });
    expanded.unwrap_or(argument)
}
