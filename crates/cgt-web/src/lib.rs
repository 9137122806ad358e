//! The engine of the browser page: requests in, and answers out, both in JSON. `page/` is the other side.
//!
//! This is no API. A request says all that its answer rests on, so the page can end an engine at any
//! time, and ask a new one.
//!
//! ```
//! let mut engine = cgt_web::Engine::new(&cgt_core::Budget::unlimited());
//! let reply = engine.ask(r#"{"ask": "answer", "line": {"text": "G + G", "needs": ["G = {1|0}"]}}"#);
//! assert!(reply.contains(r#""text":"1""#));
//! ```

#[cfg(target_family = "wasm")]
pub mod binding;
mod games;
mod lines;
mod proofs;
mod remark;
mod request;

use cgt_core::{Budget, Solver};
use cgt_report::Result;
use cgt_report::lines::Lines;
use cgt_rulesets::Catalogue;
use cgt_rulesets::cgt_rules::Rules;
use serde_json::{Value, json};

use self::remark::Remark;
use self::request::{Ask, Request};

/// What is kept from one request to the next. It speeds an answer up, and never changes it.
#[derive(Debug)]
pub struct Engine {
    solver: Solver,
    catalogue: Catalogue,
    /// The rules files that the catalogue has.
    files: Vec<String>,
}

impl Engine {
    /// An engine that keeps to this budget, which it restarts for each request.
    pub fn new(budget: &Budget) -> Self {
        Self { solver: Solver::new(budget), catalogue: Catalogue::built_in(), files: Vec::new() }
    }

    /// The reply to a request: an object with its `answer`, or else its `fault`.
    pub fn ask(&mut self, request: &str) -> String {
        let reply = match serde_json::from_str::<Request>(request) {
            Ok(request) => match self.answer(&request) {
                Ok(answer) => json!({ "answer": answer }),
                Err(error) => json!({ "fault": Remark::of_error(error, request.ask.text()) }),
            },
            Err(error) => {
                json!({ "fault": Remark::of_error(cgt_core::Error::input(error).into(), "") })
            }
        };
        reply.to_string()
    }

    fn answer(&mut self, request: &Request) -> Result<Value> {
        self.solver.budget().restart();
        self.use_files(&request.rules)?;
        let Self { solver, catalogue, .. } = self;
        match &request.ask {
            Ask::Decode { bytes } => {
                let mut lines = Lines::new("the file", &bytes[..]);
                let text = lines.join(solver.budget())?;
                if lines.is_damaged() {
                    Err(cgt_core::Error::not_text().into())
                } else {
                    Ok(text.into())
                }
            }
            Ask::Outline { text } => Ok(json!(cgt_report::worksheet::outline(text)?)),
            Ask::Glance { line } => lines::glance(line, catalogue, solver),
            Ask::Answer { line, in_braces } => lines::answer(line, *in_braces, catalogue, solver),
            Ask::Report { line, report } => lines::report(line, *report, catalogue, solver),
            Ask::Figure { line, figure } => lines::figure(line, *figure, catalogue, solver),
            Ask::Tabulate { line, format } => lines::tabulate(line, *format, catalogue, solver),
            Ask::Board { game } => games::board(game, catalogue, solver),
            Ask::Sketch { game } => games::sketch(game, catalogue, solver),
            Ask::Advise { game } => games::advise(game, catalogue, solver),
            Ask::Appraise { game } => games::appraise(game, catalogue, solver),
            Ask::Pair { position, left, right } => {
                games::pair(position, [left, right], catalogue, solver)
            }
            Ask::Catalogue => Ok(proofs::catalogue(catalogue, solver.budget())),
            Ask::Check { text } => proofs::check(text, solver.budget()),
            Ask::Suggest { ruleset } => games::suggest(ruleset, catalogue, solver),
            Ask::Prove { ruleset } => proofs::prove(ruleset, catalogue, solver.budget()),
        }
    }

    fn use_files(&mut self, files: &[String]) -> Result<()> {
        if self.files != files {
            let mut catalogue = Catalogue::built_in();
            for (text, number) in files.iter().zip(1..) {
                // An error's span is in no text of the request's, so it is put into words.
                let in_words = |error: cgt_core::Error| {
                    let before = error.span().and_then(|span| text.get(..span.start));
                    let line = before
                        .map(|it| format!(" in line {}", it.split('\n').count()))
                        .unwrap_or_default();
                    let file = if files.len() > 1 {
                        format!("ticked rules file {number}")
                    } else {
                        "the ticked rules file".into()
                    };
                    cgt_core::Error::input(format_args!(
                        "{file} has a fault{line}: {}",
                        error.message()
                    ))
                    .with_help("mend it under Prove, or untick it")
                };
                catalogue.add_rules(read_rules(text, self.solver.budget()).map_err(in_words)?)?;
            }
            (self.catalogue, self.files) = (catalogue, files.to_vec());
        }
        Ok(())
    }
}

fn read_rules(text: &str, budget: &Budget) -> cgt_core::Result<Rules> {
    Rules::read(text, "game", budget)
}
