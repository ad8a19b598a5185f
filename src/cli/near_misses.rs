//! Variables that look like a setting and are none. Other programs use `CONTAINER_` too, so they stop nothing.

use super::settings;

const PREFIX: &str = "CONTAINER_";
/// One slip of the fingers is allowed for so many letters.
const LETTERS_PER_SLIP: usize = 8;
/// Other words for a setting, which no likeness of spelling would find.
const SYNONYMS: [(&str, &str); 4] = [
    ("CONTAINER_DB", "CONTAINER_DATABASE"),
    ("CONTAINER_TOKEN", "DISCORD_TOKEN"),
    ("CONTAINER_DISCORD_TOKEN", "DISCORD_TOKEN"),
    ("BOT_TOKEN", "DISCORD_TOKEN"),
];

/// What follows the prefix, up to the next underscore and in the singular.
fn subject(variable: &str) -> Option<&str> {
    Some(variable.strip_prefix(PREFIX)?.split('_').next()?.trim_end_matches('S'))
}

/// The variable that this one was probably meant to be.
fn meant(name: &str) -> Option<String> {
    let known = settings::variables();
    if known.iter().any(|it| it == name || (cfg!(windows) && it.eq_ignore_ascii_case(name))) {
        return None;
    }
    let name = name.trim().to_uppercase().replace('-', "_").replace("_BOT_", "_");
    if let Some((_, variable)) =
        SYNONYMS.iter().find(|(word, _)| name == *word || name.starts_with(&format!("{word}_")))
    {
        return Some((*variable).to_owned());
    }
    let is_near = |known: &String| {
        strsim::damerau_levenshtein(known, &name) <= known.len() / LETTERS_PER_SLIP
            || subject(known).is_some_and(|it| subject(&name) == Some(it))
    };
    let likeness = |known: &str| strsim::jaro_winkler(known, &name);
    known.into_iter().filter(is_near).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// One sentence for each. None quotes a value, which may be a token.
pub fn in_environment() -> Vec<String> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names
        .filter_map(|name| Some(format!("{name} is no setting, and is ignored; did you mean {}?", meant(&name)?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_finds_its_setting() {
        for (written, setting) in [
            ("CONTAINER_BACKUP_DIR", "CONTAINER_BACKUP_DIRECTORY"),
            ("CONTAINER_BACKUP_KEPT", "CONTAINER_BACKUPS_KEPT"),
            ("CONTAINER_BOT_DATABASE", "CONTAINER_DATABASE"),
            ("CONTAINER_DB_PATH", "CONTAINER_DATABASE"),
            ("CONTANER_DATABSE", "CONTAINER_DATABASE"),
            ("container_monitor", "CONTAINER_MONITOR"),
            ("CONTAINER_TOKEN", "DISCORD_TOKEN"),
            ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
        ] {
            assert_eq!(meant(written).as_deref(), Some(setting), "{written}");
        }
    }

    #[test]
    fn settings_and_the_variables_of_other_programs_are_no_near_misses() {
        let others = ["CONTAINER_ID", "CONTAINER_HOST", "CONTAINER_NAME", "CONTAINER_TAG", "container", "PATH", ""];
        for name in settings::variables().iter().map(String::as_str).chain(others) {
            assert_eq!(meant(name), None, "{name}");
        }
    }
}
