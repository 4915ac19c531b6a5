//! Answering a run of queries, on whichever thread.

use std::io::Write;

use anyhow::Result;
use migong::Solver;
use migong_formats::ListedQuery;
use migong_problem::{Batch, ChosenEnds, Findings, Part, Problem};
use migong_words::Message;
use migong_words::catalogue::{command as words, common};

/// How far a cost may be from a published length, which is rounded to as few as 2 decimals.
const TOLERANCE: f64 = 0.01;

/// All that the threads share.
pub struct Answering<'a> {
    pub problem: &'a Problem,
    pub batch: Batch<'a>,
    /// What to print of each result, or `None` for JSON.
    pub part: Option<Part>,
    pub verify: bool,
}

/// What a run of queries leaves for standard error and the exit status.
#[derive(Default)]
pub struct Tally {
    pub answered: usize,
    pub mismatches: usize,
    pub notes: Vec<Message>,
}

impl Answering<'_> {
    /// Writes a line for each of `queries`.
    pub fn answer(
        &self,
        solver: &mut Solver,
        queries: &[ListedQuery],
        out: &mut dyn Write,
    ) -> Result<Tally> {
        let mut tally = Tally { answered: queries.len(), ..Tally::default() };
        for query in queries {
            let mut note = |remark| tally.notes.push(words::on_line(query.line, remark));
            let ends = ChosenEnds::given(vec![query.start], vec![query.goal]);
            let (findings, remark) = self.batch.answer(ends, solver, &|| false)?;
            remark.into_iter().for_each(&mut note);
            if self.part.is_some() && (findings.explanation().is_some() || findings.fell_short()) {
                note(Message::joined(self.problem.report(&findings).notes(), common::sentences));
            }
            let published = query.length.filter(|_| self.verify);
            let mismatch = published.and_then(|length| self.mismatch(query, length, &findings));
            self.write(&findings, published.map(|length| (length, mismatch.is_none())), out)?;
            if let Some(remark) = mismatch {
                note(remark);
                tally.mismatches += 1;
            }
        }
        Ok(tally)
    }

    fn mismatch(&self, query: &ListedQuery, length: f64, findings: &Findings) -> Option<Message> {
        let Some(cost) = findings.cost() else {
            // Scenarios give a length of 0, or less, to a goal that is out of reach.
            let unreachable = length <= 0.0 && query.start != query.goal;
            return (!unreachable).then(|| words::no_path_but_published(length));
        };
        let cost = cost.to_f64();
        ((cost - length).abs() > TOLERANCE)
            .then(|| words::cost_but_published(format!("{cost:.6}"), length))
    }

    fn write(
        &self,
        findings: &Findings,
        verified: Option<(f64, bool)>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let result = self.problem.report(findings);
        if let Some(part) = self.part {
            return Ok(result.write_part(part, "\t", out)?);
        }
        let mut line = result.open_json(out)?;
        if let Some((length, matches)) = verified {
            line.value("published", length)?;
            line.value("matches", matches)?;
        }
        Ok(line.close()?)
    }
}
