//! The worked records of the rules crate.

use std::path::{Path, PathBuf};

use container_rules::Record;

fn folders() -> [PathBuf; 2] {
    ["cases", "cases-editions"].map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/rules/tests").join(name))
}

/// The path of `NAME.json`. There need be no such case.
pub fn case_file(name: &str) -> PathBuf {
    let [usual, of_editions] = folders().map(|folder| folder.join(format!("{name}.json")));
    if of_editions.exists() { of_editions } else { usual }
}

/// Sorted, and with the cases that are illegal or no record at all.
pub fn case_names() -> Vec<String> {
    let files = folders().into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let mut names: Vec<_> = files
        .filter_map(|file| Some(file.unwrap().file_name().to_str()?.strip_suffix(".expected.json")?.to_owned()))
        .collect();
    names.sort();
    names
}

pub fn case_text(name: &str) -> String {
    std::fs::read_to_string(case_file(name)).unwrap()
}

pub fn case(name: &str) -> Record {
    Record::parse(&case_text(name)).unwrap()
}
