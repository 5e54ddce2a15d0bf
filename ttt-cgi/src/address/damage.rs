//! Finds damage that would make a link open another game. Such a link is refused, not repaired.

use ttt_core::Game;

use super::pasted::{our_key, split_tail, tidy, tidy_key, without_closing_marks};

/// Mail can take `=40` for the code of the character `@`, and so turn `friend=408` into `friend@8`.
/// Such a key is another program's, unless the rest is what our pages write beside a list of moves.
pub(super) fn has_lost_moves(pairs: &[(String, String)]) -> bool {
    let (mut is_suspect, mut rest, mut next) = (false, Vec::new(), String::new());
    for (key, value) in pairs.iter().rev() {
        let text = tidy_key(key) + if value.is_empty() { "" } else { "=value" };
        // `=26` becomes `&`, which leaves the other moves in the next key.
        if were_moves(&format!("{text}&{next}"), !rest.is_empty()) {
            is_suspect = true;
        } else {
            rest.extend(our_key(key, value).filter(|key| !["sender", "by"].contains(key)));
        }
        next = text;
    }
    // These too may stand beside any list, or be another program's. `rest` is in reverse order.
    rest.retain(|key| !["back", "guard", "invite"].contains(key));
    let has = |key| rest.contains(&key);
    let lacks_friend = has("score") && !has("friend");
    let lacks_game = matches!(rest[..], ["at"] | ["at", "score" | "friend", ..]);
    is_suspect && (rest.is_empty() || lacks_friend || lacks_game)
}

/// Whether `text` is like `friend@8`, which is a legal game once `@` is written as `=40` again.
fn were_moves(text: &str, link_goes_on: bool) -> bool {
    let after_key = ["friend", "game", "load"].map(|key| text.strip_prefix(key));
    let mut chars = after_key.into_iter().flatten().flat_map(str::chars);
    let Some(first) = chars.next() else {
        return false;
    };
    let word: String = chars.take_while(|&c| !"&? ".contains(c)).collect();
    let trimmed = without_closing_marks(&word);
    let more = if link_goes_on { &word } else { trimmed };
    // A link may well end with a `!`, and another program's key with a letter, but not with these.
    let is_odd = first.is_ascii_digit() || first.is_control() || "@$%\u{fffd}".contains(first);
    // The case of a letter is lost by now, and so is a code beyond ASCII.
    let may_be = |c: &char| c.eq_ignore_ascii_case(&first) || !(c.is_ascii() || first.is_ascii());
    let mut codes = ('\0'..='\u{87}').filter(may_be).map(u32::from);
    (link_goes_on || is_odd || !more.is_empty())
        && codes.any(|code| format!("{code:02x}{more}").parse::<Game>().is_ok())
}

/// Whether a space has broken a longer list of moves: `40 1,8,7` reads as `40` and `4 08` as `48`,
/// but they may well have been `40187` and `408`.
pub(super) fn is_split(list: &str, read_as: &Game) -> bool {
    let list = tidy(list);
    let (start, rest) = list.split_once(char::is_whitespace).unwrap_or_default();
    let is_part = |&c: &char| c.is_ascii_digit() || c.is_whitespace() || ",;-".contains(c);
    let more: String = rest.chars().take_while(is_part).collect();
    let joined = start.to_owned() + &more.replace(|c: char| !c.is_ascii_digit(), "");
    matches!(joined.parse::<Game>(), Ok(game) if game.moves().len() > read_as.moves().len())
}

/// Whether a score ends in a line of one digit: `2.0.1`, and then `2`, may well be twelve ties.
pub(super) fn is_split_score(score: &str) -> bool {
    let score = tidy(score);
    let tail = without_closing_marks(split_tail(&score).1);
    matches!(tail.as_bytes(), [b'\n', b'0'..=b'9'])
}
