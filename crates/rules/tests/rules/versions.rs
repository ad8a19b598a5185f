//! A record names the version of the rules that it was played under.

use container_rules::*;

fn record(version: Version) -> Record {
    let rules = Ruleset { version, ..Ruleset::default() };
    let deal = Deal::random(rules, 3, None, &mut rand::rng());
    Record::new(["Ana", "Bo", "Cy"].map(String::from).into(), rules, deal, Vec::new()).unwrap()
}

#[test]
fn a_record_keeps_its_version_and_one_from_a_later_release_is_refused() {
    for version in Version::ALL {
        assert_eq!(Record::parse(&record(version).to_json()).unwrap().start().board().rules.version, version);
    }
    assert!(matches!(Record::parse(&record(Version { number: 200 }).to_json()), Err(RecordError::Rules(200))));
}
