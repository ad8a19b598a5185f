//! The two languages have the same messages, and the code asks for no other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use container_bot::internals::registration;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use serde_json::Value;

/// Names of commands.
const LOOKALIKES: [&str; 2] = ["bid-cash", "bid-containers"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn read_all(folder: &str) -> Vec<String> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

/// The variables that a message shows. One that only picks a plural may be needed in one language alone.
fn shown(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                found.insert(id.name.to_owned());
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().for_each(|variant| shown(&variant.value, found));
            }
            _ => {}
        }
    }
}

fn messages(lang: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in read_all(&format!("locales/{lang}")) {
        for entry in
            fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{errors:?}")).body
        {
            let Entry::Message(message) = entry else { continue };
            let mut variables = BTreeSet::new();
            shown(&message.value.unwrap(), &mut variables);
            assert!(
                messages.insert(message.id.name.to_owned(), variables).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_keys_and_show_the_same_values() {
    let (english, spanish) = (messages("en"), messages("es"));
    for key in english.keys().chain(spanish.keys()) {
        assert_eq!(english.get(key), spanish.get(key), "{key}");
    }
    assert!(english.len() > 500);
}

#[test]
fn every_key_that_the_code_spells_out_exists() {
    let keys = messages("en");
    let families: BTreeSet<&str> = keys.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let sources = ["src/present", "src/service", "src/discord", "src/cli"].into_iter().flat_map(read_all);
    let mut checked = 0;
    for source in sources {
        let is_key = |text: &&str| {
            !LOOKALIKES.contains(text)
                && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
                && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
        };
        for key in source.split('"').filter(is_key) {
            assert!(keys.contains_key(key), "no message {key}");
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn every_command_option_and_choice_is_registered_in_spanish_too() {
    fn check(entry: &Value) -> usize {
        let text = if entry.get("value").is_some() { "name_localizations" } else { "description_localizations" };
        assert!(entry[text]["es-ES"].is_string(), "{entry}");
        1 + ["options", "choices"].iter().filter_map(|part| entry[part].as_array()).flatten().map(check).sum::<usize>()
    }
    assert!(registration().as_array().unwrap().iter().map(check).sum::<usize>() > 100);
}
