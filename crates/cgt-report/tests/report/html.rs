//! Users' text stays text in HTML.

use cgt_core::{Budget, Solver};
use cgt_report::{Result, html};
use cgt_rulesets::Catalogue;

#[test]
fn a_position_that_looks_like_a_tag_is_escaped_in_every_report() -> Result<()> {
    let mut solver = Solver::default();
    let form = Catalogue::built_in().form("pomax(0<1<2,0:L,1:R,2:L,3:L)", &mut solver)?;
    let reports = [
        html::wins(&form, &mut solver)?,
        html::moves(&form, &[], &mut solver)?,
        html::working(&form, solver.budget())?,
    ];
    for report in reports {
        assert!(report.contains("0&lt;1") && !report.contains("0<1"), "{report}");
    }
    assert_eq!(
        html::paragraph("<b> & `<i>`\u{6}<svg>"),
        r"<p>&lt;b&gt; &amp; <code>&lt;i&gt;</code>\u{6}&lt;svg&gt;</p>"
    );
    Ok(())
}

#[test]
fn each_proof_closes_what_it_opens() -> Result<()> {
    for name in ["cutcake", "lenres", "euclid", "chomp", "domineering"] {
        let proof = html::proof(
            &Catalogue::built_in().prove(name, &Budget::unlimited())?,
            &Budget::unlimited(),
        )?;
        for tag in ["div", "p", "table", "span", "code"] {
            assert_eq!(
                proof.matches(&format!("<{tag}")).count(),
                proof.matches(&format!("</{tag}>")).count(),
                "{name}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_report_that_is_too_long_is_refused_and_not_cut() {
    let error = html::captured(|out| Ok(out.write_all(&vec![b' '; 3 << 20])?)).unwrap_err();
    assert!(error.to_string().contains("2 MiB"));
}
