//! The classics' place in the audit.

use cgt_core::Budget;
use cgt_rulesets::audit::{Audit, Auditor};
use cgt_rulesets::{Catalogue, Origin};

fn audit<'a>(catalogue: &'a Catalogue, names: &[&str], size: usize) -> Audit<'a> {
    Auditor::new(catalogue).up_to(Some(size)).run(names, &Budget::unlimited(), |_| {}).unwrap()
}

fn reached(audit: &Audit<'_>, name: &str) -> (Origin, usize) {
    let ruleset = audit.rulesets().iter().find(|own| own.ruleset().name() == name).unwrap();
    (ruleset.origin(), ruleset.domains().next().unwrap().1)
}

#[test]
fn the_classics_follow_a_size_only_when_named() {
    let all = audit(&crate::CATALOGUE, &[], 4);
    assert!(!all.has_surprise() && all.first_error().is_none());
    let expected = [(Origin::Paper, 4), (Origin::Classic, 4), (Origin::Classic, 3)];
    assert_eq!(["push", "clobber", "nogo"].map(|name| reached(&all, name)), expected);
    assert_eq!(reached(&audit(&crate::CATALOGUE, &["maundy"], 65), "maundy").1, 65);
}

#[test]
fn a_game_that_borrows_a_name_from_the_paper_is_not_the_papers() {
    let mut catalogue = Catalogue::built_in();
    catalogue.add_rules("name: push\ncells: L\nleft: a L -> a".parse().unwrap()).unwrap();
    let both = audit(&catalogue, &["push", "shove"], 2);
    assert_eq!(
        ["push", "shove"].map(|name| reached(&both, name).0),
        [Origin::Added, Origin::Paper]
    );
}
