//! From rules to a verdict: automata first, and search where they give no proof.

use cgt_core::verify::Working;
use cgt_core::{Budget, ByPlayer, ErrorKind, Player, Position, Result, Solver};
use cgt_rules::Rules;

use crate::automata::{Found, Meter, Moves, Pairs};
use crate::case::{Case, Example, Test, Tests};
use crate::ending;
use crate::obstacle::obstacle;
use crate::proof::{OpenPair, Proof, Verdict};
use crate::search::{Finding, SEARCHED_POSITIONS, Search};

/// Most games that are not all numbers show it within this many positions.
const GLANCE: usize = 2000;

/// Automata that take more steps than this wait until search has failed to refute the claim.
const FIRST_TRY: usize = 1_000_000;

/// Decides, if it can, whether every row of a game is a number.
///
/// The [crate's page](crate) has an example.
///
/// # Errors
/// If the budget runs out, or a search meets a cycle.
pub fn prove(rules: &Rules, budget: &Budget) -> Result<Proof> {
    let mut proof = Proof::unknown(rules);
    match proof.decide(budget) {
        // A row that is no number stands, whatever becomes of the rest.
        _ if proof.witness.is_some() => Ok(Proof { verdict: Verdict::NotNumbers, ..proof }),
        Err(error) if error.is_undecided() && !proof.gaps.is_empty() => {
            let gaps = proof.gaps.join("; and ");
            Err(error.with_help(format_args!(
                "a larger budget could refute it but not prove it: {gaps}"
            )))
        }
        result => result.map(|()| proof),
    }
}

impl Proof {
    pub(crate) fn unknown(rules: &Rules) -> Self {
        let cells: Vec<String> = rules.cells().map(String::from).collect();
        Self {
            rules: rules.clone(),
            covers: format!("rows over {{{}}}", cells.join(", ")),
            legend: String::new(),
            verdict: Verdict::Unknown,
            measure: None,
            cases: None,
            gaps: Vec::from_iter(obstacle(rules.syntax())),
            open_pair: None,
            numbers_up_to: None,
            witness: None,
        }
    }

    /// The cheap steps come first, so that a costly one cannot hide what they would show.
    fn decide(&mut self, budget: &Budget) -> Result<()> {
        self.search_by_length(GLANCE, budget)?;
        let is_postponed = self.gaps.is_empty()
            && match self.apply_automata(FIRST_TRY, budget) {
                Err(error) if error.kind() == ErrorKind::Limit => true,
                result => result.map(|()| false)?,
            };
        if !self.verdict.is_proved() && self.witness.is_none() {
            self.search_by_length(SEARCHED_POSITIONS, budget)?;
        }
        if is_postponed && self.witness.is_none() {
            self.apply_automata(usize::MAX, budget)?;
        }
        if self.verdict.is_proved() {
            self.numbers_up_to = None;
        }
        self.search_open_pair(budget)
    }

    fn search_by_length(&mut self, positions: usize, budget: &Budget) -> Result<()> {
        let search = Search::new(&self.rules, positions, budget);
        (self.numbers_up_to, self.witness) = search.by_length(&self.rules)?;
        Ok(())
    }

    /// Decides the pairs, and looks for a reason why play ends. An error changes nothing.
    pub(crate) fn apply_automata(&mut self, most_work: usize, budget: &Budget) -> Result<()> {
        let (file, meter) = (self.rules.syntax(), &mut Meter::new(most_work, budget));
        let moves = Moves::new(file, meter)?;
        let mut pairs = Pairs::new(file, &moves, meter)?;
        let mut cases = Vec::new();
        for (left, _) in file.moves_of(Player::Left) {
            for (right, _) in file.moves_of(Player::Right) {
                let chosen = ByPlayer { left, right };
                let examples = examples(&pairs.of(chosen, meter)?, &self.rules, budget)?;
                cases.push(Case { lines: chosen.map(|index| file.moves[index].line), examples });
            }
        }
        match ending::measure(file, &moves, budget)? {
            Ok(measure) => self.measure = Some(measure),
            Err(gap) => self.gaps.push(gap),
        }
        self.open_pair = shortest_open_pair(&cases);
        if let Some(open) = &self.open_pair {
            let [left, right] = Player::BOTH.map(|player| open.line(player));
            self.gaps.push(format!(
                "in the row `{}`, Left's move by line {left} and Right's by line {right} are \
                 neither F1 nor F2 by identical rows",
                open.example().row
            ));
        }
        if self.gaps.is_empty() {
            let mut examples = cases.iter().flat_map(Case::examples);
            let is_all_f2 = examples.all(|example| example.test() == Some(Test::F2));
            self.verdict = if is_all_f2 { Verdict::Integers } else { Verdict::Numbers };
        }
        self.cases = Some(cases);
        Ok(())
    }

    fn search_open_pair(&mut self, budget: &Budget) -> Result<()> {
        let Some(open) = &mut self.open_pair else { return Ok(()) };
        let mut search = Search::new(&self.rules, SEARCHED_POSITIONS, budget);
        match search.from(&self.rules.position(&open.example().row)?)? {
            Finding::TooLarge => return Ok(()),
            Finding::NoNumber(row, value) => drop(self.witness.get_or_insert((row, value))),
            Finding::Numbers => {}
        }
        open.closed_by_value = is_closed_by_value(open.example(), &self.rules, &mut search.solver)?;
        Ok(())
    }
}

/// Those of [`Case::examples`], from a shortest pair for each set of tests that is met.
fn examples(found: &[Found], rules: &Rules, budget: &Budget) -> Result<Vec<Example>> {
    let cover = Tests::covering(&found.iter().map(|pair| pair.tests).collect::<Vec<_>>());
    let spell = |cells: &[u8]| rules.syntax().spell(cells.iter().copied());
    let wanted = cover.iter().map(Some).chain([None]);
    let shortest = wanted.filter_map(|test| {
        Some((test, found.iter().find(|pair| pair.tests.within(cover).iter().eq(test))?))
    });
    let example = |(test, pair): (Option<Test>, &Found)| {
        let options = ByPlayer::from_fn(|player| spell(&pair.options[player]));
        let closed = test.map(|test| Result::Ok((test, reply(test, &options, rules, budget)?)));
        Ok(Example { row: spell(&pair.row), closed: closed.transpose()?, options })
    };
    shortest.map(example).collect()
}

/// The row that a test's reply reaches. It is found by playing the moves, which checks the automata.
fn reply(test: Test, options: &ByPlayer<String>, rules: &Rules, budget: &Budget) -> Result<String> {
    let replies = |player: Player| -> Result<Vec<String>> {
        let from = rules.position(&options[player.opponent()])?;
        let replies = from.options_within(player, budget);
        replies.map(|reply| budget.check().and(reply).map(|it| it.to_string())).collect()
    };
    let (mut reached, wanted) = match test {
        Test::F1(player) => (replies(player)?, vec![options[player].clone()]),
        Test::F2 => (replies(Player::Left)?, replies(Player::Right)?),
    };
    reached.sort_unstable();
    let reply = wanted.into_iter().find(|row| reached.binary_search(row).is_ok());
    Ok(reply.expect("the automata accept only what the moves can do"))
}

fn shortest_open_pair(cases: &[Case]) -> Option<OpenPair> {
    let open = cases.iter().filter_map(|case| {
        Some((case.lines, case.examples.last().filter(|example| example.closed.is_none())?))
    });
    let (lines, example) = open.min_by_key(|(_, example)| example.row.len())?;
    Some(OpenPair { case: Case { lines, examples: vec![example.clone()] }, closed_by_value: None })
}

fn is_closed_by_value(open: &Example, rules: &Rules, solver: &mut Solver) -> Result<Option<bool>> {
    for pair in Working::of(&rules.position(&open.row)?, solver)?.pairs() {
        let pair = pair?;
        if Player::BOTH.into_iter().all(|player| pair.option(player).text() == open.option(player))
        {
            return Ok(Some(pair.f1().is_some() || pair.f2().is_some()));
        }
    }
    Ok(None)
}
