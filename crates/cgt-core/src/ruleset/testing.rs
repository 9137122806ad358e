//! The tests that every ruleset crate has.

/// Writes a ruleset crate's shared tests. The crate needs `insta` as a dev-dependency.
///
/// - Each domain's snapshot matches `snapshots/NAME.snap`, and some domain has one.
/// - Every claim comes out as expected at the given size, or at the default if that is smaller.
/// - The example, and every position up to that size, prints as text that reads back as itself, and
///   has one value whether it is solved alone, with or without closed forms, or with its family.
/// - Each of those positions keeps to its [hints](crate::Solver::check_hints).
///
/// ```
/// # mod cgt_push { pub fn ruleset() -> cgt_core::ruleset::Ruleset { unreachable!() } }
/// cgt_core::ruleset_tests!(cgt_push::ruleset(), size = 6);
/// ```
#[macro_export]
macro_rules! ruleset_tests {
    ($ruleset:expr, size = $size:expr) => {
        #[test]
        fn snapshots_match() -> $crate::Result<()> {
            let mut settings = ::insta::Settings::clone_current();
            settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"));
            settings.set_prepend_module_to_snapshot(false);
            settings.set_omit_expression(true);
            let mut compared = 0;
            for domain in $ruleset.domains() {
                if let Some(text) = domain.snapshot(&$crate::Budget::unlimited())? {
                    settings.bind(|| ::insta::assert_snapshot!(domain.name(), text));
                    compared += 1;
                }
            }
            assert!(compared > 0, "no domain has a snapshot; give one `.snapshot(SIZE)`");
            Ok(())
        }

        #[test]
        fn claims_come_out_as_expected() -> $crate::Result<()> {
            for domain in $ruleset.domains() {
                let size = domain.size_for(None).min($size);
                for verdict in domain.verify(size, &$crate::Budget::unlimited())?.verdicts() {
                    assert!(verdict.is_as_expected(), "{verdict:#?}");
                }
            }
            Ok(())
        }

        #[test]
        fn positions_read_back_and_agree_with_their_family() -> $crate::Result<()> {
            let (ruleset, budget) = ($ruleset, $crate::Budget::unlimited());
            let example = format!("{}({})", ruleset.name(), ruleset.example());
            let rulesets = ::std::slice::from_ref(&ruleset);
            let expression = $crate::expression::Expression::parse(&example, rulesets, &budget)?;
            assert_eq!(expression.form(&mut $crate::Solver::default())?.to_string(), example);
            let searcher = $crate::Solver::new(&budget).without_closed_forms();
            let mut solvers = [$crate::Solver::new(&budget), searcher];
            for domain in ruleset.domains() {
                let name = ruleset.name_for(domain);
                let table = domain.table_by_search(domain.size_for(None).min($size), &budget)?;
                let mut seen = ::std::collections::HashSet::new();
                table.for_each_row(|text, value| {
                    let position = ruleset.parse(name, text, &budget)?;
                    assert_eq!(position.to_string(), format!("{name}({text})"));
                    for solver in &mut solvers {
                        assert_eq!(solver.value(&position)?, *value, "{position}");
                    }
                    solvers[1].check_hints(&position)?;
                    assert!(seen.insert(text.to_owned()), "{position} is listed twice");
                    $crate::Result::Ok(())
                })?;
            }
            Ok(())
        }
    };
}
