//! A fix to the rules leaves the games that began before it as they were.

use container_bot::internals::rules::*;

/// A ship has arrived, and both rivals have bid $0.
fn all_passed(version: Version) -> Record {
    let case = Record::parse(include_str!("../cases/runoff-even-at-zero.json")).unwrap();
    let last_bid = case.moves.iter().enumerate().filter(|(_, it)| it.action.kind() == Kind::Bid).nth(1).unwrap().0;
    let rules = Ruleset { version, ..case.start().board().rules };
    Record::new(case.players.clone(), rules, case.deal().clone(), case.moves[..=last_bid].to_vec()).unwrap()
}

#[test]
fn two_versions_play_side_by_side_and_each_record_names_its_own() {
    let first = Version::numbered(1).unwrap();
    let fixed = Version { number: 200, runoff_at_zero: false };
    let waits = |record: &Record| record.replay(|_, _| {}).unwrap().board().waiting().unwrap().0;
    let old = all_passed(first);
    let new = all_passed(fixed);
    assert_eq!((waits(&old), waits(&new)), (Wait::Runoff, Wait::Verdict));
    assert_eq!(waits(&Record::parse(&old.to_json()).unwrap()), Wait::Runoff);
    assert!(matches!(Record::parse(&new.to_json()), Err(RecordError::Rules(200))));
}
