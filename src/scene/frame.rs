//! One picture, as plain data.

use super::patch::patches;
use super::{
    Caption, Cursor, LegendEntry, LineSet, Panel, Patch, Region, Role, Sample, Scene, Viewpoint,
};
use crate::board::{Board, Marks, Square};
use crate::notation::Namer;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    pub region: Region,
    pub namer: Namer,
    /// The cells and the pieces on them, row by row from the top.
    pub patches: Vec<Vec<Patch>>,
    pub marks: Marks,
    /// The lowest first.
    pub lines: Vec<LineSet>,
    pub cursor: Option<Cursor>,
    /// The squares a move from the cursor.
    pub reach: Vec<Square>,
    /// The squares to dot as those that can be moved to.
    pub dots: Vec<Square>,
    /// What there is to say of the square under the cursor.
    pub cursor_note: String,
    /// The most needed first.
    pub legend: Vec<LegendEntry>,
    pub caption: Caption,
    pub panels: Vec<Panel>,
}

impl Frame {
    /// Its cost follows the region and not the board, but for one count of the open squares in it.
    pub fn new(board: &Board, scene: &dyn Scene, view: &Viewpoint) -> Self {
        let Viewpoint { region, namer, cursor, .. } = *view;
        let is_close = region.overview.is_none();
        let on_open = cursor.filter(|cursor| board.is_open(cursor.at));
        let inspection = on_open.map(|cursor| scene.inspect(cursor.at, namer));
        let (cursor_note, links) =
            inspection.map_or(("forbidden".to_owned(), None), |seen| (seen.note, seen.links));

        let mut lines = if is_close { scene.lines(view) } else { Vec::new() };
        let is_asking = is_close && cursor.is_some_and(|cursor| !cursor.is_idle);
        lines.extend(links.filter(|links| is_asking && !links.moves.is_empty()));

        let mut legend = scene.legend(namer);
        let named = lines.iter().filter(|set| !set.meaning.is_empty());
        legend.extend(named.map(|set| LegendEntry::new(Sample::Line(set.stroke), set.meaning)));
        let reach: Vec<_> = on_open.iter().flat_map(|cursor| board.moves_from(cursor.at)).collect();
        let dots = scene.dots().or(is_asking.then(|| reach.clone())).unwrap_or_default();
        legend.extend(
            (is_close && !dots.is_empty()).then(|| LegendEntry::new(Sample::Dot, "a move away")),
        );
        let forbidden = LegendEntry::of(Role::Forbidden, "forbidden");
        let explains_it = |entry: &LegendEntry| matches!(entry.sample, Sample::Cell(cell) if cell.role == Role::Forbidden);
        legend.extend((!legend.iter().any(explains_it)).then_some(forbidden));
        legend.extend(cursor.map(|_| LegendEntry::new(Sample::Cursor, "cursor")));

        lines.sort_by_key(|set| set.stroke);
        Self {
            region,
            namer,
            patches: patches(board, scene, &region),
            marks: scene.marks(),
            lines,
            cursor,
            reach,
            dots,
            cursor_note,
            legend,
            caption: scene.caption(namer),
            panels: scene.panels(namer),
        }
    }

    /// `S`, `E` or both.
    pub fn mark(&self, at: Square) -> Option<&'static str> {
        match (self.marks.start == Some(at), self.marks.end == Some(at)) {
            (true, true) => Some("SE"),
            (true, false) => Some("S"),
            (false, true) => Some("E"),
            (false, false) => None,
        }
    }
}
