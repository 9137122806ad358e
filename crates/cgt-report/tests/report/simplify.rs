//! Each step of a simplification, held against the naive definitions.

use cgt_core::{ErrorKind, Form, Player, Position, Solver};
use cgt_report::simplify::{Reason, Simplification};
use proptest::prelude::*;

use crate::naive::{Tree, seeded};
use crate::samples::{next_day, tree, value};

fn form(tree: Tree) -> Form {
    if tree == tree.canonical() {
        return value(tree).into();
    }
    let [left, right] = Player::BOTH.map(|player| tree.options(player).map(form));
    Form::from_options(left, right)
}

fn tree_of(form: &Form) -> Tree {
    Tree::new(|player| Vec::from_iter(form.options(player).map(|option| tree_of(&option))))
}

fn check(start: &Form) {
    let simplification = Simplification::of(start, &mut Solver::default()).unwrap();
    let (whole, mut previous) = (tree_of(start), start);
    for step in simplification.steps() {
        let after = tree_of(step.form());
        assert!(Player::BOTH.iter().all(|&player| after.as_good_for(player, whole)), "{start}");
        let changed = tree_of(step.within().unwrap_or(previous));
        let has = |tree: Tree, player, option| tree.options(player).any(|own| own == option);
        match step.reason() {
            Reason::Dominated { player, option, by, .. } => {
                let (option, by) = (Tree::of(option), Tree::of(by));
                assert!(has(changed, *player, option) && has(changed, *player, by));
                assert!(by.as_good_for(*player, option));
            }
            Reason::Reversible { player, option, through, replacements, .. } => {
                let (option, through) = (Tree::of(option), Tree::of(through));
                assert!(has(changed, *player, option) && has(option, player.opponent(), through));
                assert!(through.as_good_for(player.opponent(), changed));
                let mut replacements = Vec::from_iter(replacements.iter().map(Tree::of));
                replacements.sort();
                assert!(through.options(*player).eq(replacements));
            }
            Reason::Canonical { value, .. } => assert_eq!(Tree::of(value), changed),
            _ => {}
        }
        previous = step.form();
    }
    assert_eq!(tree_of(previous), whole.canonical(), "{start}");
    assert!(simplification.is_confirmed());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_step_keeps_the_value_for_the_reason_it_gives(tree in tree()) {
        check(&form(tree));
    }
}

#[test]
fn every_form_born_by_day_two_is_simplified_alone_negated_and_in_a_sum() {
    for tree in next_day(&next_day(&[Tree::zero()])) {
        check(&form(tree));
        check(&-form(tree));
        check(&(form(tree) + "^*".parse::<Form>().unwrap()));
    }
}

fn lines(text: &str) -> cgt_core::Result<Vec<String>> {
    let simplification = Simplification::of(&text.parse()?, &mut Solver::default())?;
    Ok(simplification.steps().iter().map(|step| step.form().to_string()).collect())
}

#[test]
fn one_thing_changes_at_a_time() -> cgt_core::Result<()> {
    assert_eq!(lines("{0,*,-1|1}")?, ["{0,*|1}", "{0|1}", "1/2"]);
    assert_eq!(lines("{{0,1|}|0}")?, ["{{1|}|0}", "{2|0}", "{2|0}"]);
    assert_eq!(lines("* + *")?[..2], ["{0 + *,* + 0|0 + *,* + 0}", "{*|*}"]);
    assert_eq!(lines("{-10**30|10**30}")?.last().unwrap(), "0");
    assert!(lines("{0|*}")?.is_empty());
    Ok(())
}

#[test]
fn an_endless_working_is_refused() {
    assert_eq!(lines("*4000000000 + 1").unwrap_err().kind(), ErrorKind::Limit);
}
