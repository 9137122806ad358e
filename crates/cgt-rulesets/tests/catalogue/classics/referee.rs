//! Holding a ruleset against plain rules, which take a position's text to its options' texts.

use std::collections::HashMap;

use cgt_core::{Form, Game, Player, Position, Solver};
use indexmap::IndexSet;

pub(crate) type Plain = fn(&str, Player) -> Vec<String>;

/// A game tree is the trees of each player's options, in order, with repeats kept.
type Tree = [Vec<usize>; 2];

pub(crate) struct Referee {
    name: &'static str,
    plain: Plain,
    trees: IndexSet<Tree>,
    values: Vec<Game>,
    of_text: HashMap<String, usize>,
    sums: HashMap<[usize; 2], usize>,
    solvers: [Solver; 2],
    checked: usize,
}

impl Referee {
    pub(crate) fn new(name: &'static str, plain: Plain) -> Self {
        let (trees, values, of_text, sums) = Default::default();
        let solvers = [Solver::default(), Solver::default().without_closed_forms()];
        Self { name, plain, trees, values, of_text, sums, solvers, checked: 0 }
    }

    pub(crate) fn read(&self, text: &str) -> Option<Form> {
        crate::CATALOGUE
            .find(self.name)
            .unwrap()
            .parse(self.name, text, &cgt_core::Budget::unlimited())
            .ok()
    }

    /// Checks a position. `spelled` gives the text that the plain rules take for one that is printed.
    pub(crate) fn check(&mut self, text: &str, spelled: fn(&str) -> String) {
        let position = self.read(text).unwrap();
        let start = self.name.len() + 1;
        let printed = |form: &Form| {
            let text = form.to_string();
            text[start..text.len() - 1].to_owned()
        };
        for player in Player::BOTH {
            let mut expected = (self.plain)(text, player);
            for option in position.options(player) {
                assert_eq!(self.read(&printed(&option)).as_ref(), Some(&option));
                let place =
                    expected.iter().position(|own| self.read(own).as_ref() == Some(&option));
                expected.swap_remove(place.unwrap_or_else(|| panic!("{position} to {option}")));
            }
            assert!(expected.is_empty(), "{position} should have the options {expected:?}");
        }

        let tree = self.tree(text);
        if let Some(parts) = position.components() {
            let mut sum = self.intern(Tree::default());
            for part in parts {
                assert_eq!(self.read(&printed(&part)).as_ref(), Some(&part));
                assert!(part.components().is_none_or(|own| own.eq([part.clone()])), "{part}");
                let own = self.tree(&spelled(&printed(&part)));
                sum = self.sum(sum, own);
            }
            assert_eq!(sum, tree, "the components of {position} have another game tree");
        }
        for solver in &mut self.solvers {
            assert_eq!(solver.value(&position).as_ref(), Ok(&self.values[tree]), "{position}");
        }
        self.checked += 1;
    }

    /// Guards against samples that are nearly all alike.
    pub(crate) fn assert_variety(&self, positions: usize, trees: usize) {
        let found = (self.checked, self.trees.len());
        assert!(found.0 >= positions && found.1 >= trees, "{}: only {found:?}", self.name);
    }

    fn tree(&mut self, text: &str) -> usize {
        if let Some(&known) = self.of_text.get(text) {
            return known;
        }
        let options = Player::BOTH.map(|player| {
            (self.plain)(text, player).iter().map(|option| self.tree(option)).collect()
        });
        let tree = self.intern(options);
        self.of_text.insert(text.to_owned(), tree);
        tree
    }

    fn sum(&mut self, first: usize, second: usize) -> usize {
        if let Some(&known) = self.sums.get(&[first, second]) {
            return known;
        }
        let options = [0, 1].map(|side| {
            let in_first = self.trees[first][side].iter().map(|&option| (option, second));
            let in_second = self.trees[second][side].iter().map(|&option| (first, option));
            let pairs: Vec<_> = in_first.chain(in_second).collect();
            pairs.into_iter().map(|(first, second)| self.sum(first, second)).collect()
        });
        let sum = self.intern(options);
        self.sums.insert([first, second], sum);
        sum
    }

    fn intern(&mut self, mut tree: Tree) -> usize {
        tree.iter_mut().for_each(|options| options.sort_unstable());
        let (id, is_new) = self.trees.insert_full(tree);
        if is_new {
            let [left, right] = self.trees[id].each_ref().map(|options| {
                options.iter().map(|&option| self.values[option].clone()).collect::<Vec<_>>()
            });
            self.values.push(Game::from_options(left, right));
        }
        id
    }
}
