//! Literal forms keep their game trees through braces, sums and negatives.

use std::hash::{BuildHasher, RandomState};

use cgt_core::kit::RowPosition;
use cgt_core::verify::{self, ValueKind};
use cgt_core::{Budget, Dyadic, Form, Game, Player, Position, Result, limits};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::referee::{self, Referee};
use super::rows::Topple;
use crate::naive::{Tree, seeded};

/// A form, and the tree that it should have.
type Written = (Form, Tree);

fn braces(sides: &[Vec<Written>; 2]) -> Written {
    let [left, right] = sides.each_ref().map(|side| side.iter().map(|option| option.0.clone()));
    let tree = Tree::new(|player| sides[player as usize].iter().map(|option| option.1));
    (Form::from_options(left, right), tree)
}

fn form() -> impl Strategy<Value = Written> {
    let number = (-2..=2, 0..2_u64).prop_map(|(m, k)| Game::from(Dyadic::new(m, k)));
    let value = prop_oneof![8 => number, 1 => Just(Game::STAR), 1 => Just(Game::UP)];
    let row =
        vec(0..3_u8, 0..4).prop_map(|cells| RowPosition::<Topple>::from_cells(cells).unwrap());
    let leaf = prop_oneof![
        3 => value.prop_map(|value| (value.clone().into(), Tree::of(&value))),
        1 => row.prop_map(|row| (Form::position("topple", row.clone()), Referee::new().tree(&row))),
    ];
    leaf.prop_recursive(3, 8, 2, |form| {
        prop_oneof![
            4 => [vec(form.clone(), 0..3), vec(form.clone(), 0..3)].prop_map(|sides| braces(&sides)),
            2 => (form.clone(), form.clone()).prop_map(|(a, b)| (Form::sum([a.0, b.0]), a.1 + b.1)),
            1 => form.prop_map(|(form, tree)| (-form, -tree)),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_form_is_played_and_verified_as_it_was_written((form, tree) in form()) {
        assert_eq!(Referee::new().tree(&form), tree);
        assert_eq!(-(-form.clone()), form);
        referee::check(&[form]);
    }

    #[test]
    fn a_sum_is_the_same_whether_it_is_reached_or_written(
        terms in vec(form(), 2..7),
        line in vec((any::<bool>(), any::<Index>()), 1..6),
    ) {
        let mut terms = Vec::from_iter(terms.into_iter().map(|(form, _)| form));
        let (mut sum, hasher) = (Form::sum(terms.clone()), RandomState::new());
        for (is_left, chosen) in line {
            let player = if is_left { Player::Left } else { Player::Right };
            let mut written = Vec::new();
            for (place, term) in terms.iter().enumerate() {
                for option in term.options(player) {
                    written.push([&terms[..place], &[option], &terms[place + 1..]].concat());
                }
            }
            let reached = Vec::from_iter(sum.options(player));
            assert_eq!(reached.len(), written.len());
            for (option, terms) in reached.iter().zip(&written) {
                let written = Form::sum(terms.clone());
                assert_eq!((option, option.to_string()), (&written, written.to_string()));
                assert_eq!(option.value()?, written.value()?);
                assert_eq!(hasher.hash_one(option), hasher.hash_one(&written));
            }
            if !reached.is_empty() {
                (sum, terms) = (chosen.get(&reached).clone(), chosen.get(&written).clone());
            }
        }
    }
}

#[test]
fn all_forms_born_by_day_two_are_verified_as_the_definitions_say() {
    let next_day = |forms: &[Written]| {
        let subset = |bits: usize| {
            Vec::from_iter(
                (0..forms.len()).filter(|i| bits >> i & 1 == 1).map(|i| forms[i].clone()),
            )
        };
        Vec::from_iter(
            (0..1 << (2 * forms.len()))
                .map(|bits| braces(&[subset(bits), subset(bits >> forms.len())])),
        )
    };
    let forms =
        Vec::from_iter(next_day(&next_day(&next_day(&[]))).into_iter().map(|(form, _)| form));
    forms.iter().for_each(|form| _ = referee::check(std::slice::from_ref(form)));
    assert_eq!(verify::followers(forms, &Budget::unlimited()).unwrap().positions(), 256);
}

#[test]
fn a_sum_is_verified_by_its_terms_and_not_by_its_value() -> Result<()> {
    let half = Form::from(Game::from(Dyadic::new(1, 1)));
    let sum = Form::sum([half.clone(), half]);
    assert_eq!((sum.value()?, sum.options(Player::Right).count()), (Game::from(1), 2));
    assert_eq!(verify::followers([sum], &Budget::unlimited())?.values(), ValueKind::Numbers);
    Ok(())
}

#[test]
fn a_move_beside_a_long_term_prints_in_full() {
    let long = Game::from(Dyadic::new(1, 9999));
    let sum = Form::sum([Game::STAR, long.clone()].map(Form::from));
    let options = Vec::from_iter(sum.options(Player::Left).map(|option| option.to_string()));
    assert_eq!(options, [format!("0 + {long}"), "* + 0".to_owned()]);
}

#[test]
fn a_deep_form_overflows_no_stack() -> Result<()> {
    let depth = limits::NESTING;
    let start = Form::from_options([Game::from(-1).into()], []);
    let form = (1..depth).fold(start, |form, _| Form::from_options([form], []));
    assert_eq!((-form.clone()).value()?, -Game::from(depth - 1));
    assert_eq!(form.to_string(), "{".repeat(depth) + "-1" + &"|}".repeat(depth));
    assert_eq!(verify::followers([form], &Budget::unlimited())?.positions(), depth as u64 + 2);
    cgt_core::release_memory();
    Ok(())
}

/// Every option is a number here, yet a reply is not, so the best reply cannot be read off a word.
#[test]
fn a_reply_that_is_no_number_is_compared_in_full() {
    for text in ["{{*|*}|{*|*}}", "{9|{10*|10*} + {-5|}}", "{{-10*|-10*} + {|5}|-9}"] {
        referee::check(&[text.parse::<Form>().unwrap()]);
    }
}
