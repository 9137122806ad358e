//! The classics' place in the audit.

use cgt_core::Budget;
use cgt_rulesets::audit::Audit;

fn size_reached(audit: &Audit, name: &str) -> usize {
    let ruleset = audit.rulesets().iter().find(|own| own.ruleset().name() == name).unwrap();
    ruleset.domains().next().unwrap().1
}

#[test]
fn the_paper_comes_first_and_the_classics_follow_a_size_only_when_named() {
    let budget = Budget::unlimited();
    let all = Audit::run(&[""; 0], Some(4), &budget, |_| {}).unwrap();
    assert!(!all.has_surprise() && all.first_error().is_none());
    assert_eq!(["push", "clobber", "nogo"].map(|name| size_reached(&all, name)), [4, 4, 3]);

    let text = all.to_string();
    let order = ["\nshave", "\n(forms)", "\nRulesets that are not in the paper\n", "\ndomineering"];
    assert!(order.map(|line| text.find(line).unwrap()).is_sorted(), "{text}");

    let named = Audit::run(&["maundy"], Some(65), &budget, |_| {}).unwrap();
    assert_eq!(size_reached(&named, "maundy"), 65);
}
