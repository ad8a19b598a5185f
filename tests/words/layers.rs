//! The layers of the architecture page, and the features' registry.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use container_bot::internals::features;

use super::locales::read_all;

const LAYERS: [&str; 12] = [
    "rules",
    "computer",
    "table",
    "community",
    "store",
    "language",
    "picture",
    "screen",
    "service",
    "features",
    "discord",
    "cli",
];

#[test]
fn each_layer_uses_only_those_above_it_and_the_transport_neither_rules_nor_the_store() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let sources = read_all(&format!("src/{layer}")).concat();
        let transport = if *layer == "discord" { &["rules", "store"][..] } else { &[] };
        for barred in LAYERS[index + 1..].iter().chain(transport).chain((*layer != "cli").then_some(&"sandbox")) {
            assert!(!sources.contains(&format!("crate::{barred}")), "{layer} uses {barred}");
        }
    }
    assert!(!read_all("src/discord").concat().contains("service.store"));
}

#[test]
fn no_two_features_claim_one_command_button_or_job() {
    let paths = features::commands().map(|it| it.path);
    let tags = features::buttons().map(|it| it.tag);
    for names in [
        Vec::from_iter(paths),
        tags.chain(["menu", "pick"]).collect(),
        features::hooks().jobs.iter().map(|it| it.kind).collect(),
    ] {
        assert_eq!(HashSet::<_>::from_iter(&names).len(), names.len(), "{names:?}");
    }
}

/// For each file or folder in `folder`, its siblings that it names by a path.
fn imports(folder: &Path, path: &str) -> BTreeMap<String, BTreeSet<String>> {
    let entries = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    let name = |entry: &PathBuf| entry.file_stem().unwrap().to_string_lossy().into_owned();
    let modules = entries.iter().filter(|it| name(it) != "mod" && (it.is_dir() || it.extension().unwrap() == "rs"));
    let used_by = |entry: &PathBuf| {
        let sources = match entry.is_dir() {
            true => {
                read_all(entry.to_str().unwrap()).concat()
                    + &std::fs::read_to_string(entry.join("mod.rs")).unwrap().replace("super::", &format!("{path}::"))
            }
            false => std::fs::read_to_string(entry).unwrap().replace("super::", &format!("{path}::")),
        };
        let prefix = format!("{path}::");
        let starts = sources.split(&prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => Vec::from_iter(list.split(';').next().unwrap().split(',')),
            None => vec![rest],
        });
        let first =
            |text: &str| text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
        starts.map(first).filter(|it| *it != name(entry)).collect()
    };
    modules.map(|entry| (name(entry), used_by(entry))).collect()
}

fn circles(folder: &Path, path: &str) -> Vec<String> {
    let mut left = imports(folder, path);
    let inner = left.keys().filter(|name| folder.join(name).is_dir());
    let mut found = Vec::from_iter(inner.flat_map(|name| circles(&folder.join(name), &format!("{path}::{name}"))));
    // What is left, once every module that imports none of the rest is taken away, holds a circle.
    while let Some(leaf) = left.keys().find(|name| !left[*name].iter().any(|used| left.contains_key(used))).cloned() {
        left.remove(&leaf);
    }
    found.extend((!left.is_empty()).then(|| format!("{path}: {:?}", left.keys())));
    found
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(imports(&source.join("features"), "crate::features")["dispatch"].contains("which_game"));
    assert_eq!(circles(&source, "crate"), [""; 0]);
}
