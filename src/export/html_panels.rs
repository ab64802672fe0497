//! What is shown beside the board, as HTML.

use super::colours::Colours;
use super::markup::{Lettering, Markup, escaped};
use super::painter::SvgPainter;
use super::svg_panels::{self, SvgPanels};
use crate::scene::{
    Attempt, Caption, Chart, Chip, Chips, CodeLine, Fork, Panel, Role, Sides, TreeView,
};
use crate::text::{counted, grouped};

/// What fits the width of a phone, and about half its height.
const MOST_LEVELS: usize = 5;
const MOST_NODES: usize = 20;
const MOST_FORKS: usize = 10;
const MOST_ENTRIES: usize = 48;
const MOST_BARS: usize = 12;

pub fn draw(panels: &[Panel], colours: &Colours, markup: &mut Markup) {
    let mut writer = PanelWriter { colours, markup };
    // The board shows the moves too, so on a small screen the tree comes before them.
    let is_minor = |panel: &&Panel| matches!(panel, Panel::Moves { .. } | Panel::Chart(_));
    let major = panels.iter().filter(|panel| !is_minor(panel));
    for panel in major.chain(panels.iter().filter(is_minor)) {
        match panel {
            Panel::Code { title, lines } => writer.code(title, lines),
            Panel::Notes { title, notes } => writer.notes(title, notes),
            Panel::Chips(list) => writer.chips(list),
            Panel::Moves { from, attempts } => writer.moves(from, attempts),
            Panel::Tree(tree) => writer.tree(tree),
            Panel::Branch { note, hidden_forks, forks } => {
                writer.branch(note, *hidden_forks, forks);
            }
            Panel::Counters { counts, cost } => writer.counters(counts, cost),
            Panel::Chart(chart) => writer.chart(chart),
            Panel::Sides(sides) => writer.sides(sides),
        }
        writer.markup.add("</section>");
        writer.markup.end_group();
    }
}

struct PanelWriter<'a> {
    colours: &'a Colours,
    markup: &'a mut Markup,
}

impl PanelWriter<'_> {
    fn open(&mut self, kind: &str, title: &str, note: &str) {
        let (title, note) = (escaped(title), escaped(note));
        self.markup.add(format!("<section class='{kind}'><h2>{title} <small>{note}</small></h2>"));
    }

    fn chip(&mut self, chip: &Chip) {
        let (paper, ink) = self.colours.cell(chip.cell, false);
        let text = escaped(&self.colours.chip_text(chip));
        let current = if chip.cell.role == Role::Current { " current" } else { "" };
        self.markup.add(format!(
            "<span class='chip{current}' style='background:{paper};color:{ink}'>{text}</span>"
        ));
    }

    fn remark(&mut self, text: &str) {
        if !text.is_empty() {
            self.markup.add(format!("<small>{}</small>", escaped(text)));
        }
    }

    fn code(&mut self, title: &str, lines: &[CodeLine]) {
        self.open("code", title, "");
        for &CodeLine { text, runs } in lines {
            let text = escaped(text);
            self.markup.add(match runs {
                0 => format!("<div>{text}</div>"),
                1 => format!("<div class='ran'>{text}</div>"),
                _ => format!("<div class='ran'>{text} ×{runs}</div>"),
            });
        }
    }

    fn notes(&mut self, title: &str, notes: &[Caption]) {
        self.open("notes", title, "");
        for note in notes {
            self.markup.add(format!("<p>{}</p>", escaped(&note.text)));
        }
    }

    fn chips(&mut self, list: &Chips) {
        self.open("list", &list.title, &list.note);
        for chip in list.abridged(MOST_ENTRIES) {
            match chip {
                Some(chip) => self.chip(chip),
                None => self.remark("…"),
            }
        }
    }

    fn moves(&mut self, from: &Chip, attempts: &[Attempt]) {
        self.open("moves", &format!("Moves from {}", from.text), "in order");
        for Attempt { name, landing, fate } in attempts {
            self.markup.add(if fate.is_taken() { "<div class='taken'>" } else { "<div>" });
            self.remark(name);
            if let Some(chip) = landing {
                self.chip(chip);
            }
            self.markup.add(format!("{}</div>", fate.words()));
        }
    }

    fn tree(&mut self, tree: &TreeView) {
        let root = tree.current.saturating_sub(MOST_LEVELS - 2);
        let above = tree.first_layer as usize + root;
        self.open("tree", "Search tree", &levels_above(above));
        // The level of each node that is shown. A parent comes before its children.
        let mut levels = vec![None; tree.nodes.len()];
        let mut room = MOST_NODES;
        for (index, node) in tree.nodes.iter().enumerate() {
            let below = node.parent.and_then(|parent| levels[parent]).map(|level| level + 1);
            let level = if index == root { Some(0) } else { below };
            levels[index] = level.filter(|&level| level < MOST_LEVELS && room > 0);
            room -= usize::from(levels[index].is_some());
        }
        if root < tree.nodes.len() {
            self.markup.add("<ul>");
            self.subtree(tree, root, &levels);
            self.markup.add("</ul>");
        }
    }

    fn subtree(&mut self, tree: &TreeView, index: usize, levels: &[Option<usize>]) {
        let is_child =
            |&other: &usize| tree.nodes[other].parent == Some(index) && levels[other].is_some();
        let mut children: Vec<_> = (0..tree.nodes.len()).filter(is_child).collect();
        children.sort_by_key(|&child| tree.nodes[child].order);
        let hidden = tree.nodes[index].children - children.len();
        let more = if hidden > 0 { format!("+{hidden}") } else { String::new() };
        self.markup.add("<li>");
        self.chip(&tree.nodes[index].chip);
        if children.is_empty() {
            self.remark(&more);
        } else {
            self.markup.add("<ul>");
            for child in children {
                self.subtree(tree, child, levels);
            }
            if hidden > 0 {
                self.markup.add(format!("<li><small>{more}</small></li>"));
            }
            self.markup.add("</ul>");
        }
        self.markup.add("</li>");
    }

    fn branch(&mut self, note: &str, hidden: usize, forks: &[Fork]) {
        let skipped = forks.len().saturating_sub(MOST_FORKS);
        self.open("branch", "Search tree", note);
        self.remark(&levels_above(hidden + skipped));
        for (level, fork) in forks[skipped..].iter().enumerate() {
            self.markup.add(format!("<div style='--level:{level}'>"));
            self.chip(&fork.node);
            self.remark(&fork.note);
            for (chip, note) in &fork.offshoots {
                self.markup.add("<span class='offshoot'>");
                self.chip(chip);
                self.remark(note);
                self.markup.add("</span>");
            }
            self.markup.add("</div>");
        }
    }

    fn counters(&mut self, counts: &[(String, u64)], cost: &str) {
        self.open("counters", "Work", cost);
        for (name, count) in counts {
            self.markup.add(format!("<span>{} <b>{}</b></span>", escaped(name), grouped(count)));
        }
    }

    fn sides(&mut self, sides: &Sides) {
        self.open("sides", Sides::TITLE, "");
        let mut shapes =
            SvgPanels::new(SvgPainter { colours: self.colours, lettering: Lettering::Text });
        shapes.sides(sides);
        let (width, height) = (svg_panels::WIDTH + 20.0, shapes.height + 1.0);
        self.markup.add(format!("<svg viewBox='0 -1 {width} {height}'>"));
        for part in shapes.parts {
            self.markup.add(part);
        }
        self.markup.add("</svg>");
    }

    fn chart(&mut self, chart: &Chart) {
        self.open("chart", &chart.title, chart.merge.remark());
        let span = chart.span_for(MOST_BARS);
        let bars = chart.bars_at(span);
        let size = |value| chart.merge.size(value);
        let largest = size(bars.iter().copied().max().unwrap_or(0).max(1));
        for (index, &value) in bars.iter().enumerate() {
            let first = chart.first + index * span;
            let last = (first + span).min(chart.first + chart.count) - 1;
            let label = if last > first { format!("{first}–{last}") } else { first.to_string() };
            self.markup.add(format!(
                "<div><small>{label}</small><i style='width:{:.0}%'></i>{}</div>",
                size(value) / largest * 55.0,
                grouped(value)
            ));
        }
    }
}

fn levels_above(levels: usize) -> String {
    if levels == 0 { String::new() } else { format!("{} above", counted(levels, "level")) }
}
