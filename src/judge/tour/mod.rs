//! Testing a program that finds tours.

use super::case::{CasePlan, TestCase, redrawn};
use super::common_hints::misread_board;
use super::evidence::Evidence;
use super::syllabus::Syllabus;
use crate::lesson::tour::TourSolution;
use crate::lesson::{CheckedRoute, Solution};
use crate::notation::Namer;
use crate::puzzle::tour::{Brief, TourKind};
use crate::puzzle::{Finding, Problem};
use crate::scene::Scene;
use crate::watch::unwatched;

pub struct TourSyllabus;

impl Syllabus for TourSyllabus {
    fn cases(&self, plan: &CasePlan) -> Vec<TestCase> {
        let problem = Problem::Tour(Brief { start: None, kind: TourKind::Open });
        let boards =
            (1..=plan.board.width()).map(|side| redrawn(&plan.board, (side, side), |_| true));
        boards.take(plan.count).map(|board| TestCase { board: board.into(), problem }).collect()
    }

    fn cropped(&self, _: &TestCase) -> Vec<TestCase> {
        Vec::new()
    }

    fn diagnose(&self, evidence: &mut Evidence) {
        misread_board(evidence);
    }

    fn question(&self, case: &TestCase, _: Namer) -> String {
        format!("on {}×{}", case.board.width(), case.board.height())
    }

    fn answer_scene(&self, case: &TestCase, finding: &Finding) -> Box<dyn Scene> {
        Box::new(CheckedRoute::new(case.board.layout(), finding.clone()))
    }

    fn best_scene(&self, case: &TestCase) -> (String, Box<dyn Scene>) {
        let Problem::Tour(brief) = case.problem else { unreachable!("a tour case has a brief") };
        let solution = unwatched(|watch| TourSolution::solve(&case.board, brief, None, watch));
        (
            if solution.walk().is_some() { "A tour" } else { "No tour" }.to_owned(),
            Box::new(solution),
        )
    }
}
