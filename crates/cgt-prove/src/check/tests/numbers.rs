//! Certificates written by hand, and each way of spoiling one.

use cgt_rules::numbers::Lemma;
use cgt_rules::terms::{Guard, Term};
use cgt_rules::{PairTest, Statement};

use super::{always, assert_refused, check, ending, guard, link, reply, rules, term};
use crate::check::certificate::{Branch, Certificate, Link, Pairs, Section, Usable};

pub(super) const CUTCAKE: &str = "position: (m, n) if m > 0 and n > 0; \
    left: (m, n) -> (m, k) + (m, n - k); right: (m, n) -> (j, n) + (m - j, n)";

const MONOTONE: &str = "(m, n) <= (p, q) if m >= p and n <= q";

/// The game `(l, r)` is worth l − r.
const STOCKS: &str = "position: (l, r); left: (l, r) -> (l - 1, r); right: (l, r) -> (l, r - 1)";

fn lemma(game: &str, text: &str) -> Lemma {
    let rules = rules(&format!("{game}; lemma: {text}"));
    let Statement::Lemmas(lemmas) = &rules.stated()[0].statement else { panic!("{text}") };
    lemmas[0].clone()
}

/// `arguments` are in terms of the lower position `(a, b)` and the higher one `(c, d)`.
fn proof_of(lemma: Lemma, arguments: &str, branches: Vec<Vec<Branch>>) -> Section<Usable> {
    let arguments = arguments.split(", ").map(|it| term(it, "a b c d")).collect();
    Section { shown: Usable { lemma, arguments }, branches }
}

fn pairs(test: Option<PairTest>, guard: Guard, branches: Vec<Branch>) -> Vec<Section<Pairs>> {
    vec![Section { shown: Pairs { test, guard }, branches: vec![branches] }]
}

pub(super) fn cutcake() -> Certificate {
    let by_left =
        always(reply(0, 0, &["k"], "m n p q k"), None, &[link(0, 1, Some(0)), link(1, 2, Some(0))]);
    let by_right =
        always(None, reply(0, 1, &["j"], "m n p q j"), &[link(1, 0, Some(0)), link(2, 1, Some(0))]);
    let links = [link(1, 3, Some(0)), link(2, 2, None), link(3, 1, Some(0))];
    let both = always(reply(0, 0, &["k"], "m n k j"), reply(0, 1, &["j"], "m n k j"), &links);
    Certificate {
        lemmas: vec![proof_of(
            lemma(CUTCAKE, MONOTONE),
            "a, b, c, d",
            vec![vec![by_left], vec![by_right]],
        )],
        pairs: pairs(Some(PairTest::F2), Guard::TRUE, vec![both]),
        ..ending(&["m + n"], "m + n", "m n")
    }
}

#[test]
fn an_argument_proves_what_it_shows_and_no_more() {
    let own = lemma(CUTCAKE, MONOTONE);
    let other = lemma(CUTCAKE, "(m, n) <= (p, q) if n <= q");
    let [large, small] = ["m > 5", "m < 5"].map(|it| guard(it, "m n"));
    let statements = [
        Statement::Integers,
        Statement::Numbers,
        Statement::Pairs(PairTest::F1, large.clone()),
        Statement::Pairs(PairTest::F2, large.clone()),
        Statement::Pairs(PairTest::F2, small),
        Statement::Lemmas(vec![own.clone()]),
        Statement::Lemmas(vec![own, other]),
        Statement::Formula,
    ];
    let proved = |change: &dyn Fn(&mut Certificate)| {
        let mut certificate = cutcake();
        change(&mut certificate);
        let argument = check(CUTCAKE, certificate).unwrap();
        String::from_iter(statements.iter().map(|it| if argument.proves(it) { 'y' } else { '-' }))
    };
    assert_eq!(proved(&|_| {}), "yyyyyy--");
    assert_eq!(proved(&|it| it.formula = Some(Vec::new())), "yyyyyy--");
    assert_eq!(proved(&|it| it.pairs[0].shown.test = None), "-yy--y--");
    assert_eq!(proved(&|it| it.pairs[0].shown.guard = large.clone()), "---y-y--");
    assert_eq!(proved(&|it| it.pairs.clear()), "-----y--");
    assert_eq!(proved(&|it| (it.lemmas, it.pairs) = Default::default()), "--------");
}

#[test]
fn a_spoiled_proof_of_cutcake_is_refused() {
    fn pair(certificate: &mut Certificate) -> &mut Branch {
        &mut certificate.pairs[0].branches[0][0]
    }
    type Spoil = fn(&mut Certificate);
    let (in_pair, in_lemma) =
        ("pairs, Left by line 2, Right by line 3: the reply", "lemma 1, Left by line 2: the reply");
    let spoils: [(Spoil, &str); 17] = [
        (|it| it.pairs[0].branches.clear(), "pairs, Left by line 2, Right by line 3: no case"),
        (|it| it.lemmas[0].branches[0].clear(), "lemma 1, Left by line 2: no case"),
        (|it| it.lemmas[0].branches[1].clear(), "lemma 1, Right by line 3: no case"),
        (|it| pair(it).when = guard("m != 5000", "m"), "no case"),
        (|it| it.pairs[0].shown.test = Some(PairTest::F1), in_pair),
        (|it| pair(it).replies.left = reply(0, 0, &["1"], "m"), in_pair),
        (|it| pair(it).replies.right = reply(0, 1, &["k"], "m n k"), in_pair),
        (|it| pair(it).links[0].lemma = None, in_pair),
        (|it| pair(it).links[0].low = None, in_pair),
        (|it| pair(it).links[0].count = Term::Number(2), in_pair),
        (|it| drop(pair(it).links.pop()), in_pair),
        (|it| pair(it).links[2].low = Some(2), in_pair),
        (|it| pair(it).links[2].high = Some(3), in_pair),
        (
            |it| pair(it).links = vec![link(1, 1, Some(0)), link(2, 2, None), link(3, 3, Some(0))],
            in_pair,
        ),
        (
            |it| {
                it.lemmas[0].shown.lemma =
                    lemma(CUTCAKE, "(m, n) <= (p, q) if m >= p and n <= q + 1")
            },
            in_lemma,
        ),
        (|it| it.lemmas[0].shown.arguments[0] = Term::Name(2), in_lemma),
        (|it| it.lemmas[0].shown.arguments[3] = Term::Name(1), in_lemma),
    ];
    for (spoil, fault) in spoils {
        let mut certificate = cutcake();
        spoil(&mut certificate);
        assert_refused(CUTCAKE, certificate, fault);
    }
}

#[test]
fn only_the_first_case_that_applies_counts() {
    let with_cases = |conditions: [(&str, bool); 2]| {
        let mut certificate = cutcake();
        let good = certificate.pairs[0].branches[0].remove(0);
        for (when, is_good) in conditions {
            let links = if is_good { good.links.clone() } else { Vec::new() };
            certificate.pairs[0].branches[0].push(Branch {
                when: guard(when, "m"),
                links,
                ..good.clone()
            });
        }
        check(CUTCAKE, certificate).is_ok()
    };
    assert!(
        with_cases([("m > 7", true), ("m <= 7", true)]) && with_cases([("", true), ("", false)])
    );
    assert!(
        with_cases([("m < 2", false), ("", true)]) && !with_cases([("m < 3", false), ("", true)])
    );
    assert!(
        !with_cases([("m > 7", true), ("m < 7", true)])
            && !with_cases([("m > 2", true), ("", false)])
    );
}

#[test]
fn play_must_end() {
    let heap = |moves: &str| format!("position: (m, n); {moves}");
    let ends = |moves, ranks: &[&str]| check(&heap(moves), ending(ranks, "m + n", "m n")).is_ok();
    let carry = "left: (m, n) -> (m - 1, n + 9); right: (m, n) -> (m, n - 1)";
    assert!(ends(carry, &["m", "n"]) && ends(carry, &["10m + n"]));
    assert!(
        !ends(carry, &["n", "m"])
            && !ends(carry, &["m"])
            && !ends(carry, &["9m + n"])
            && !ends(carry, &[])
    );
    assert!(!ends("left: (m, n) -> (m, n + 1)", &["5 - n"]));
    assert!(!ends("left: (m, n) -> (m, n - 1) + (m, n)", &["n"]));
    assert!(!ends("left: (m, n) -> (m, n - 1) + m * (m, n)", &["n"]));
    assert!(ends("left: (m, n) -> (m, n - 1) + m * (m, n) if m = 0", &["n"]));
    let choice = heap("left: (m, n) -> (m - 1, k) if k <= 2n");
    assert!(check(&choice, ending(&["m"], "2n", "m n")).is_ok());
    assert_refused(&choice, ending(&["m"], "2n - 1", "m n"), "line 2 has finitely many choices");
}

#[test]
fn a_pair_needs_the_replies_of_its_test() {
    let closes = |game: &str, test, branch: &Branch| {
        let pairs = pairs(test, Guard::TRUE, vec![branch.clone()]);
        check(game, Certificate { pairs, ..ending(&["l + r"], "0", "l r") }).is_ok()
    };
    let tests = [None, Some(PairTest::F1), Some(PairTest::F2)];
    let (left, right) = (reply(0, 0, &[], ""), reply(0, 1, &[], ""));
    let half = "position: (l, r); left: (l, r) -> (0, 0) if l > 0; right: (l, r) -> (l, r - 1)";
    let by_left = always(left.clone(), None, &[link(0, 1, None)]);
    assert_eq!(tests.map(|test| closes(half, test, &by_left)), [true, true, false]);
    let by_both = always(left.clone(), right.clone(), &[link(1, 1, None)]);
    assert_eq!(tests.map(|test| closes(STOCKS, test, &by_both)), [true, false, true]);

    // Each of these would prove that * is a number.
    let star = "position: (l, r); left: (l, r) -> (l - 1, r); right: (l, r) -> (l - 1, r)";
    assert!(!closes(star, None, &always(None, None, &[link(0, 0, None)])));
    assert!(!closes(star, None, &by_both));
    let sum = "position: (l, r); left: (l, r) -> r * (1, 0) if l = 2; right: (l, r) -> r * (1, 0) if l = 2; left: (1, 0) -> (0, 0); right: (1, 0) -> (0, 0)";
    let rest = Link { count: term("r - 1", "l r"), ..link(0, 0, None) };
    let in_one_copy = always(reply(0, 2, &[], ""), reply(0, 3, &[], ""), &[rest, link(1, 1, None)]);
    let only_where = |condition| {
        let mut pairs = pairs(None, guard(condition, "l r"), vec![in_one_copy.clone()]);
        pairs[0].branches.resize(4, Vec::new());
        check(sum, Certificate { pairs, ..ending(&["l"], "0", "l r") }).is_ok()
    };
    assert!(only_where("l = 2 and r > 0") && !only_where("l = 2"));

    // Right's own move is no reply of Left's.
    let steps = "position: (l, r); left: (l, r) -> (l - 2, r); right: (l, r) -> (l - 1, r)";
    assert!(!closes(steps, None, &always(right, None, &[link(0, 1, None)])));
}

#[test]
fn copies_cannot_be_borrowed() {
    // With a negative count, 0 <= (0, 1) would follow from (0, 1) <= 0.
    let below = lemma(STOCKS, "(0, r) <= 0");
    let zero = |count, low| Link { count: Term::Number(count), low, high: None, lemma: Some(0) };
    let game =
        "position: (l, r); left: (1, 1) -> 0; right: (1, 1) -> (0, 1); right: (0, r) -> (0, r - 1)";
    let mut certificate = Certificate {
        lemmas: vec![proof_of(below, "b", Vec::new())],
        ..ending(&["l + r"], "0", "l r")
    };
    assert!(check(game, certificate.clone()).is_ok());
    let game = "position: (l, r); left: (2, 0) -> (0, 1) + (1, 0); right: (2, 0) -> (0, 1); right: (1, 0) -> 0; right: (0, r) -> (0, r - 1)";
    let only = guard("l = 2", "l");
    let with_links =
        |links: &[Link]| pairs(None, only.clone(), vec![always(None, reply(1, 2, &[], ""), links)]);
    certificate.pairs = with_links(&[link(0, 0, None)]);
    assert!(check(game, certificate.clone()).is_ok());
    certificate.pairs = with_links(&[link(0, 0, None), zero(1, Some(0)), zero(-1, Some(0))]);
    assert_refused(game, certificate, "the reply of case 1");
}

#[test]
fn a_lemma_with_zero_applies_only_to_its_own_side() {
    let below = |low, high| {
        let by_right = always(
            None,
            reply(0, 1, &[], ""),
            &[Link { count: Term::ONE, low, high, lemma: Some(0) }],
        );
        let lemmas =
            vec![proof_of(lemma(STOCKS, "(l, r) <= 0 if l <= r"), "a, b", vec![vec![by_right]])];
        check(STOCKS, Certificate { lemmas, ..ending(&["l + r"], "0", "l r") }).is_ok()
    };
    assert!(below(Some(1), None) && !below(None, None) && !below(Some(0), None));
    for unproved in ["(l, r) <= 0", "0 <= (l, r)"] {
        let lemmas = vec![proof_of(lemma(STOCKS, unproved), "a, b", Vec::new())];
        assert_refused(STOCKS, Certificate { lemmas, ..ending(&["l + r"], "0", "l r") }, "no case");
    }
}

#[test]
fn a_lemma_is_not_applied_at_a_negative_number() {
    // It is true for k >= 0, and its proof needs it only there.
    let game = "position: (l, r); left: (l, r) -> (l - 1, r)";
    let by_left = always(reply(0, 0, &[], ""), None, &[link(0, 1, Some(0))]);
    let rising =
        proof_of(lemma(game, "(l, r) <= (l + k, r)"), "a, b, c - a", vec![vec![by_left.clone()]]);
    let mut certificate = Certificate { lemmas: vec![rising], ..ending(&["l"], "0", "l r") };
    assert!(check(game, certificate.clone()).is_ok());
    certificate.lemmas.push(proof_of(
        lemma(game, "(l + 2, r) <= (l + 1, r)"),
        "a - 2, b",
        vec![vec![by_left]],
    ));
    assert_refused(game, certificate, "lemma 2");
}

#[test]
fn two_replies_serve_a_lemma_only_among_numbers() {
    let game = format!("{STOCKS}; value: (l, r) = l - r");
    let both = |links| always(reply(0, 0, &[], ""), reply(0, 1, &[], ""), links);
    let (same, names) = ([link(1, 1, Some(0))], "a - 1, b - 1, c - 1, d - 1");
    let equal =
        lemma(STOCKS, "(l + 1, r + 1) <= (p + 1, q + 1) if l - r + 9 <= p - q and r < 1 and l < 1");
    let mut proof = proof_of(equal, names, vec![vec![both(&same)], vec![both(&same)]]);
    let wide = always(reply(0, 0, &[], ""), None, &[link(0, 1, Some(0))]);
    let other = always(None, reply(0, 1, &[], ""), &[link(1, 0, Some(0))]);
    let monotone = proof_of(
        lemma(STOCKS, "(l, r) <= (p, q) if l <= p and r >= q"),
        "a, b, c, d",
        vec![vec![wide], vec![other]],
    );
    proof.shown.lemma = lemma(STOCKS, "(l + 1, r + 1) <= (p + 2, q + 1) if l <= p and r > q");
    let certificate =
        Certificate { lemmas: vec![monotone, proof], ..ending(&["l + r"], "0", "l r") };
    let commuting = vec![both(&[link(1, 1, None)])];
    let with_pairs =
        |guard| Certificate { pairs: pairs(None, guard, commuting.clone()), ..certificate.clone() };
    assert!(check(STOCKS, with_pairs(Guard::TRUE)).is_ok());
    assert_refused(STOCKS, with_pairs(guard("l > 0", "l")), "lemma 2");
    assert_refused(&game, certificate.clone(), "lemma 2");
    assert_refused(
        STOCKS,
        Certificate { formula: Some(Vec::new()), ..certificate.clone() },
        "lemma 2",
    );
    let down = |left, right| vec![always(left, right, &[])];
    let formula = Some(vec![down(reply(0, 0, &[], ""), None), down(None, reply(0, 1, &[], ""))]);
    assert!(check(&game, Certificate { formula, ..certificate }).is_ok());
}
