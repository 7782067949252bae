//! Gives each announcement a live node of its own, for readers on Windows.
//!
//! There a live region's event carries no text, and NVDA asks for it afterwards. By then one node
//! that says everything may have gone on to its next announcement.

use std::time::Duration;

use accesskit::{Live, Node, NodeId, TreeUpdate};

/// A reader has this long to fetch an announcement's text.
const KEPT_FOR: Duration = Duration::from_secs(1);

/// Holds the recent announcements, each with its node and the time when it is dropped.
#[derive(Default)]
pub struct LiveNodes {
    recent: Vec<(NodeId, Node, Duration)>,
    last: Option<Node>,
    count: u64,
}

impl LiveNodes {
    /// Replaces the tree's one live node with a node for each recent announcement.
    pub fn split(&mut self, update: &mut TreeUpdate, now: Duration) {
        let Some(place) = update.nodes.iter().position(|(_, node)| node.live().is_some()) else {
            return;
        };
        let (id, node) = update.nodes.remove(place);
        self.recent.retain(|(.., until)| now < *until);
        if self.last.as_ref() != Some(&node) && node.live() != Some(Live::Off) {
            self.count += 1;
            self.recent.push((NodeId(id.0.wrapping_add(self.count)), node.clone(), now + KEPT_FOR));
        }
        self.last = Some(node);
        for (_, parent) in update.nodes.iter_mut().filter(|(_, it)| it.children().contains(&id)) {
            let others = parent.children().iter().copied().filter(|&child| child != id);
            parent.set_children(Vec::from_iter(others.chain(self.recent.iter().map(|it| it.0))));
        }
        update.nodes.extend(self.recent.iter().map(|(id, node, _)| (*id, node.clone())));
    }
}

#[cfg(test)]
mod tests {
    use accesskit::Role;
    use bevy::prelude::{Entity, Window};

    use super::*;
    use crate::ui::SpokenTree;

    /// Publishes a frame whose live node has these words, and returns the page's children.
    fn publish(nodes: &mut LiveNodes, words: &str, millis: u64) -> Vec<(NodeId, String)> {
        let (page_id, mut live) = (NodeId(1), Node::new(Role::Label));
        live.set_value(words);
        live.set_live(if words.is_empty() { Live::Off } else { Live::Polite });
        let tree = SpokenTree {
            page: Some((page_id, Node::new(Role::Form))),
            nodes: vec![(NodeId(100), live)],
            ..Default::default()
        };
        let window = (Entity::from_raw_u32(7).unwrap(), &Window::default());
        let mut update = super::super::tree_update(window, &tree);
        nodes.split(&mut update, Duration::from_millis(millis));
        let node = |id| &update.nodes.iter().find(|(known, _)| *known == id).unwrap().1;
        node(page_id).children().iter().map(|&id| (id, node(id).value().unwrap().into())).collect()
    }

    #[test]
    fn announcements_in_consecutive_frames_can_each_be_read_for_a_second() {
        let nodes = &mut LiveNodes::default();
        let first = publish(nodes, "Right", 0);
        let both = publish(nodes, "Score 1", 16);
        assert_eq!([&*both[0].1, &*both[1].1], ["Right", "Score 1"]);
        assert!(both[0] == first[0] && both[0].0 != both[1].0);
        assert_eq!(publish(nodes, "Score 1", 900), both);
        assert_eq!(publish(nodes, "", 1100), []);
    }

    #[test]
    fn the_same_words_after_a_silence_are_a_new_announcement() {
        let nodes = &mut LiveNodes::default();
        publish(nodes, "Miss", 0);
        publish(nodes, "", 16);
        assert_eq!(publish(nodes, "Miss", 32).len(), 2);
    }
}
