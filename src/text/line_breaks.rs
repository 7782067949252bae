//! Keeps Japanese from wrapping in the middle of a word.
//!
//! Unicode lets a line end between any two kana. Children's Japanese has spaces between its phrases,
//! and wraps only there, but Bevy has no `word-break: keep-all` with which to ask for that.

use super::Language;

/// This character has no width, and forbids a break on both of its sides.
const WORD_JOINER: char = '\u{2060}';
const BREAK_AFTER: &str = "、。！？：・…";
const BREAK_BEFORE: &str = "「（";

impl Language {
    /// Marks where a line of this text must not end. The result is only for drawing.
    pub fn keep_words_whole(self, text: String) -> String {
        if self.tag() != "ja" {
            return text;
        }
        let mut marked = String::with_capacity(text.len() * 2);
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            marked.push(character);
            if characters.peek().is_some_and(|&next| are_joined(character, next)) {
                marked.push(WORD_JOINER);
            }
        }
        marked
    }
}

/// Leaves other scripts alone, since a joiner would come between the parts of an emoji or an accent.
fn are_joined(first: char, second: char) -> bool {
    let is_japanese = |it| matches!(it, '\u{3001}'..='\u{9fff}' | '\u{ff01}'..='\u{ff5e}');
    let is_gap = first.is_whitespace() || second.is_whitespace();
    let is_pause = BREAK_AFTER.contains(first) || BREAK_BEFORE.contains(second);
    (is_japanese(first) || is_japanese(second)) && !is_gap && !is_pause
}
