//! Has the screen reader say something now, wherever the focus is.

use std::{collections::VecDeque, time::Duration};

use accesskit::{Live, Node, NodeId, Role};
use bevy::prelude::*;

use super::{
    Edit, Focus, SpokenTree, Typed,
    reader::{Speak, describe_page, label, node_id},
};
use crate::{activity::Activity, text};

/// An announcement is wiped after this, so that nothing stale can be read in the tree.
const SAID_FOR: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let by_focus =
        (announce_by_focus, let_focus_linger).chain().run_if(resource_exists::<DeafToLiveRegions>);
    app.add_message::<Announce>().add_systems(
        PostUpdate,
        (announce_live, by_focus).chain().in_set(Speak).after(describe_page),
    );
}

#[derive(Message, Clone)]
pub struct Announce {
    text: String,
    is_urgent: bool,
}

impl Announce {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_urgent: false }
    }

    /// Makes an announcement that cuts short whatever is being said.
    pub fn urgent(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_urgent: true }
    }
}

/// This exists if the screen reader ignores live regions, as Orca does before version 45.
#[derive(Resource)]
pub struct DeafToLiveRegions;

/// Speaks through one live node, an announcement a frame, so that nothing is said out of order.
fn announce_live(
    mut messages: MessageReader<Announce>,
    mut tree: ResMut<SpokenTree>,
    (time, mut activity): (Res<Time<Real>>, ResMut<Activity>),
    mut waiting: Local<VecDeque<Announce>>,
    mut said: Local<Option<(Announce, Duration)>>,
) {
    // Two urgent things at once must not cut each other short.
    let (urgent, rest): (Vec<_>, Vec<_>) = messages.read().cloned().partition(|it| it.is_urgent);
    waiting.extend(rest);
    if !urgent.is_empty() {
        waiting.push_back(Announce::urgent(text::list(urgent.into_iter().map(|it| it.text))));
    }
    if !waiting.is_empty() {
        activity.wake();
    }
    // A node speaks only when it changes, so it falls silent for a frame before it repeats itself.
    let repeats = said
        .take_if(|(last, _)| waiting.front().is_some_and(|next| next.text == last.text))
        .is_some();
    if let Some(next) = waiting.pop_front_if(|_| !repeats) {
        *said = Some((next, time.elapsed() + SAID_FOR));
    }
    said.take_if(|(_, until)| time.elapsed() >= *until);
    let mut node = said.as_ref().map_or(Node::new(Role::Label), |(said, _)| label(&said.text));
    node.set_live(match *said {
        Some((Announce { is_urgent: true, .. }, _)) => Live::Assertive,
        Some(_) => Live::Polite,
        None => Live::Off,
    });
    tree.nodes.push((node_id("live"), node));
}

/// What has been said at the focus since the player last moved it.
#[derive(Default)]
struct AtFocus {
    real_focus: (Option<NodeId>, u64),
    stand_in: Option<(NodeId, String)>,
    description: Option<String>,
    count: u64,
}

/// Speaks to a reader that ignores live regions. It does say a change in the focused node's
/// description, after what it is saying, and it says a newly focused node at once.
fn announce_by_focus(
    mut messages: MessageReader<Announce>,
    mut typing: MessageReader<Typed>,
    mut tree: ResMut<SpokenTree>,
    focus: Res<Focus>,
    mut said: Local<AtFocus>,
) {
    let real_focus =
        (tree.focus, if said.stand_in.is_some() { focus.moves } else { said.real_focus.1 });
    if std::mem::replace(&mut said.real_focus, real_focus) != real_focus {
        (said.stand_in, said.description) = (None, None);
    }
    // The reader's own echo of keys does not work in this window.
    let echoes = typing.read().filter_map(|typed| match &typed.edit {
        Edit::Insert(text) => Some(Announce::new(text)),
        Edit::Erase => None,
    });
    let news: Vec<_> = echoes.chain(messages.read().cloned()).collect();
    if !news.is_empty() {
        said.count += 1;
        let words = text::sentences(news.iter().map(|it| it.text.as_str()));
        if news.iter().any(|it| it.is_urgent) {
            said.real_focus.1 = focus.moves;
            (said.stand_in, said.description) =
                (Some((node_id(("urgent", said.count)), words)), None);
        } else {
            // The same words again must still be a change.
            said.description =
                Some(if said.description.as_ref() == Some(&words) { words + " " } else { words });
        }
    }
    if let Some((id, words)) = &said.stand_in {
        let mut node = label(words);
        node.add_action(accesskit::Action::Focus);
        tree.nodes.push((*id, node));
        tree.focus = Some(*id);
    }
    let focused = tree.focus;
    if let (Some(words), Some((_, node))) =
        (&said.description, tree.nodes.iter_mut().find(|(id, _)| Some(*id) == focused))
    {
        node.set_description(words.as_str());
    }
}

/// The nodes of one page that had the focus lately, and until when each is kept.
#[derive(Default)]
struct Lingering {
    page: Option<NodeId>,
    nodes: Vec<(NodeId, Node, Duration)>,
}

/// Keeps a focused node in the tree for a moment after it goes. A reader that ignores live regions
/// says nothing of the new focus if the old one goes while it is still busy with it.
fn let_focus_linger(
    mut tree: ResMut<SpokenTree>,
    time: Res<Time<Real>>,
    mut lingering: Local<Lingering>,
) {
    let (page, focus) = (tree.page.as_ref().map(|(id, _)| *id), tree.focus);
    // On a new page, a node from the old one would keep the page's name from being said.
    let is_same_page = std::mem::replace(&mut lingering.page, page) == page;
    let kept = &mut lingering.nodes;
    kept.retain(|(id, _, until)| is_same_page && time.elapsed() < *until && Some(*id) != focus);
    if let Some((id, mut node)) = tree.nodes.iter().find(|(id, _)| Some(*id) == focus).cloned() {
        node.clear_children();
        node.clear_text_selection();
        kept.push((id, node, time.elapsed() + SAID_FOR));
    }
    for (id, node, _) in kept {
        if tree.nodes.iter().all(|(present, _)| present != id) {
            tree.nodes.push((*id, node.clone()));
        }
    }
}
