//! Testing a program that places the most pieces.

mod cases;
mod hints;
mod shortcuts;

use super::case::{CasePlan, TestCase};
use super::evidence::Evidence;
use super::puzzle_tests::PuzzleTests;
use super::shrink::{cropped, emptier};
use crate::lesson::placement::{CheckedPlacement, PlacementSolution};
use crate::notation::Namer;
use crate::puzzle::Finding;
use crate::puzzle::placement::most_knights;
use crate::scene::Scene;

pub struct PlacementTests;

impl PuzzleTests for PlacementTests {
    fn cases(&self, plan: &CasePlan) -> Vec<TestCase> {
        cases::cases(plan)
    }

    fn simpler<'a>(&self, case: &'a TestCase) -> Box<dyn Iterator<Item = TestCase> + 'a> {
        Box::new(cropped(case).chain(emptier(case)))
    }

    fn diagnose(&self, evidence: &mut Evidence) {
        hints::diagnose(evidence);
    }

    fn question(&self, case: &TestCase, _: Namer) -> String {
        format!("on {}×{}", case.board.width(), case.board.height())
    }

    fn answer_scene(&self, case: &TestCase, finding: &Finding) -> Box<dyn Scene> {
        Box::new(CheckedPlacement::new(case.board.layout(), finding.clone()))
    }

    fn best_scene(&self, case: &TestCase) -> (String, Box<dyn Scene>) {
        let placement = most_knights(&case.board);
        let title = format!("A best one: {}", case.board.piece().counted(placement.count()));
        (title, Box::new(PlacementSolution::new(&case.board, placement)))
    }
}
