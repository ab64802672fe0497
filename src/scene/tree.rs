//! The part of a search tree that lies around one node. Its size does not depend on the tree's.

use std::collections::VecDeque;

use super::Chip;

/// More than any pane has room for.
const MOST_LEVELS: usize = 14;
const MOST_NODES: usize = 160;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TreeView {
    /// The line from the highest ancestor down to the current node comes first, and then the rest,
    /// nearest first. So however many are taken from the front, they make a tree.
    pub nodes: Vec<TreeNode>,
    /// The index of the current node, which is also its level in this part.
    pub current: usize,
    /// The layer of the first node in the whole tree.
    pub first_layer: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TreeNode {
    pub chip: Chip,
    pub parent: Option<usize>,
    /// Its place among its parent's children.
    pub order: usize,
    /// How many children it has, listed or not.
    pub children: usize,
}

impl TreeView {
    /// `lineage` is the current node, its parent, and so on.
    pub fn around<N: Copy + PartialEq>(
        lineage: impl Iterator<Item = N>,
        layer: u32,
        children: impl Fn(N) -> Vec<N>,
        chip: impl Fn(N) -> Chip,
    ) -> Self {
        let mut listed: Vec<N> = lineage.take(MOST_LEVELS).collect();
        listed.reverse();
        let current = listed.len().saturating_sub(1);
        let node = |own, parent, order| TreeNode {
            chip: chip(own),
            parent,
            order,
            children: children(own).len(),
        };
        let mut nodes: Vec<_> =
            (0..listed.len()).map(|level| node(listed[level], level.checked_sub(1), 0)).collect();
        let mut unopened: VecDeque<_> = (0..listed.len()).rev().collect();
        while let Some(parent) = unopened.pop_front().filter(|_| nodes.len() < MOST_NODES) {
            for (order, child) in children(listed[parent]).into_iter().enumerate() {
                if parent < current && listed[parent + 1] == child {
                    nodes[parent + 1].order = order;
                } else {
                    unopened.push_back(nodes.len());
                    nodes.push(node(child, Some(parent), order));
                    listed.push(child);
                }
            }
        }
        Self { nodes, current, first_layer: layer - current as u32 }
    }
}

/// A node on the branch that is being explored. The next fork is one of its children.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fork {
    pub node: Chip,
    /// What the node itself came to, if it has no children.
    pub note: String,
    /// Its other children, each with what has become of it.
    pub offshoots: Vec<(Chip, String)>,
}
