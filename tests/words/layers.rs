//! The layers of the architecture page, and the features' registry.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use container_bot::internals::features;

use super::locales::read_all;

const LAYERS: [&str; 11] = [
    "table",
    "community",
    "store",
    "language",
    "picture",
    "screen",
    "service",
    "commands",
    "features",
    "discord",
    "cli",
];
const GROUPS: [&str; 7] = ["view", "play", "setup", "coach", "club", "admin", "account"];

#[test]
fn each_layer_uses_only_those_above_it_and_the_transport_neither_rules_nor_the_store() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let sources = read_all(&format!("src/{layer}")).concat();
        for later in &LAYERS[index + 1..] {
            assert!(!sources.contains(&format!("crate::{later}")), "{layer} uses {later}");
        }
        assert!(*layer == "cli" || !sources.contains("container_sandbox"), "{layer} uses the sandbox");
    }
    let transport = read_all("src/discord").concat();
    for barred in ["container_rules", "crate::store", "service.store"] {
        assert!(!transport.contains(barred), "discord uses {barred}");
    }
}

#[test]
fn each_group_of_features_imports_only_those_before_it() {
    let imports = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/features"), "crate::features");
    assert!(imports["coach"].contains("play"));
    assert_eq!(imports.len(), GROUPS.len() + ["dispatch"].len());
    for (index, group) in GROUPS.iter().enumerate() {
        let backward = Vec::from_iter(imports[*group].iter().filter(|used| !GROUPS[..index].contains(&used.as_str())));
        assert!(backward.is_empty(), "{group} uses {backward:?}");
    }
}

/// Methods need no import, so they would hide a circle from the tests here.
#[test]
fn a_feature_gives_methods_only_to_a_type_of_the_same_file() {
    let mut checked = 0;
    for source in read_all("src/features") {
        for line in source.lines().filter(|line| line.starts_with("impl")) {
            let target = line.trim_end_matches(" {").rsplit(' ').next().unwrap().split('<').next().unwrap();
            let declared = ["struct", "enum", "\""].map(|before| format!("{before} {target}"));
            assert!(declared.iter().any(|it| source.contains(it)), "{line}");
            checked += 1;
        }
    }
    assert!(checked > 5);
}

#[test]
fn no_two_features_claim_one_command_button_or_job() {
    let paths = features::COMMANDS.paths();
    let tags = features::ALL.buttons().map(|it| it.tag);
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
    assert!(imports(&source.join("commands"), "crate::commands")["slash"].contains("which_game"));
    assert_eq!(circles(&source, "crate"), [""; 0]);
}
