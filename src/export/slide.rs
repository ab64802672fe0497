//! One moment of whatever is exported.

use std::sync::Arc;

use crate::board::Board;
use crate::lesson::{self, Lane, race};
use crate::notation::Namer;
use crate::puzzle::Extra;
use crate::scene::{Frame, Panel, Region, Scene, Viewpoint};
use crate::text::counted;

/// On a longer board the numbers could not be read, so it becomes an overview.
const MOST_SQUARES_A_SIDE: u16 = 50;
const MOST_PATCHES_A_SIDE: u16 = 512;

/// A frame for each lane.
#[derive(Clone)]
pub struct Slide {
    pub frames: Vec<Frame>,
    /// The algorithms of a race.
    pub names: Vec<String>,
    /// How a race stands, once a lane has finished.
    pub result: Option<String>,
}

impl Slide {
    /// `lanes` are those that the frames show, if they show a run.
    pub fn new(mut frames: Vec<Frame>, lanes: &[Lane]) -> Self {
        for frame in frames.iter_mut().filter(|frame| frame.caption.is_aside_of_auto) {
            frame.caption.aside.clear();
        }
        let (names, result) = match lanes {
            [left, right] => {
                (vec![left.name.clone(), right.name.clone()], race::result(left, right))
            }
            _ => (Vec::new(), None),
        };
        Self { frames, names, result }
    }

    pub fn is_overview(&self) -> bool {
        self.frames[0].region.overview.is_some()
    }

    /// What must be said of an overview that cannot show every square.
    pub fn scale_note(&self) -> String {
        let side = self.frames[0].region.overview.filter(|&side| side > 1);
        side.map(|side| format!("A dot stands for {side}×{side} squares, and shows the chief one."))
            .unwrap_or_default()
    }

    /// What a screen reader says in place of the picture, a sentence or two at a time.
    pub fn description(&self, board: &Board) -> Vec<String> {
        let Frame { marks, namer, .. } = self.frames[0];
        let forbidden = counted(board.layout().area() - board.open_count(), "forbidden square");
        let mut sentences =
            vec![format!("The board is {}×{}, with {forbidden}.", board.width(), board.height())];
        sentences.extend(marks.start.map(|at| format!("The start is {}.", namer.name(at))));
        sentences.extend(marks.end.map(|at| format!("The end is {}.", namer.name(at))));
        for frame in &self.frames {
            sentences.push(frame.caption.text.clone());
            if let Some(Panel::Chips(list)) = frame.panels.first() {
                let names: Vec<_> = list.entries.iter().map(|(_, chip)| &*chip.text).collect();
                let rest = if names.len() < list.length { " and more" } else { "" };
                sentences.push(format!("{}: {}{rest}.", list.title, names.join(" ")));
            }
        }
        sentences.extend(self.result.clone());
        sentences.retain(|sentence| !sentence.is_empty());
        sentences
    }
}

/// How scenes become slides.
#[derive(Clone)]
pub struct SlideBuilder {
    pub board: Arc<Board>,
    pub view: Viewpoint,
    pub extra: Option<Extra>,
}

impl SlideBuilder {
    /// Of the whole board.
    pub fn new(board: Arc<Board>, namer: Namer, extra: Option<Extra>) -> Self {
        let view = Viewpoint::plain(Region::whole(board.layout()), namer);
        Self { board, view, extra }.with_patches_a_side(MOST_PATCHES_A_SIDE)
    }

    pub fn with_patches_a_side(mut self, most: u16) -> Self {
        let longest = self.board.width().max(self.board.height());
        self.view.region.overview = (longest > MOST_SQUARES_A_SIDE).then(|| longest.div_ceil(most));
        self
    }

    /// Its slides have the same words, and next to no squares.
    pub fn for_words_alone(mut self) -> Self {
        (self.view.region.columns, self.view.region.rows) = (1, 1);
        self
    }

    pub fn of_scene(&self, scene: &dyn Scene) -> Slide {
        Slide::new(vec![self.frame(scene)], &[])
    }

    pub fn of_lanes(&self, lanes: &[Lane]) -> Slide {
        Slide::new(lanes.iter().map(|lane| self.frame(lane.lesson())).collect(), lanes)
    }

    fn frame(&self, scene: &dyn Scene) -> Frame {
        lesson::frame(&self.board, scene, self.extra, &self.view)
    }
}
