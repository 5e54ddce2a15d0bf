//! A link with `by` ends in six digits, so nothing that follows it can change its game.

use proptest::{prelude::*, sample::select};
use ttt_tests::{Call, Reply};

use crate::seeded;

const LINK: &str = "sender=O&friend=408&score=2.0.1&by=481516";

/// What the sender and their friend get. Each keeps their side only if the link has kept its `by`.
fn both_get(query: impl AsRef<[u8]>) -> [Reply; 2] {
    ["ttt-by=481516", "ttt-by=222222"].map(|cookie| Call::new(&query).cookies(cookie).run())
}

/// The link in one of the cells of a game by link, with or without names.
fn link_of_a_move() -> impl Strategy<Value = String> {
    let moves = select(&["", "4", "40", "2", "408", "0314", "01243576"][..]);
    let names = select(&["", "QW5u.Qm8.", "Wm%5FDqw.."][..]);
    let score = "[0-9]{1,2}[.][0-9][.][0-9]{1,2}";
    (moves, names, score, 0..9_usize).prop_map(|(moves, names, score, cell)| {
        let side = ["O", "X"][moves.len() % 2];
        let query = format!("sender={side}&by=481516&friend={moves}&score={names}{score}");
        let page = Call::new(query).cookies("ttt-by=481516").run().page;
        let links = page.attributes("td a", "href");
        links[cell % links.len()][1..].into()
    })
}

/// Any text without a `&`, with plenty of what the repairs look for.
fn tail() -> impl Strategy<Value = String> {
    prop_oneof![
        "[^&\0]{0,12}",
        "([0-9]{1,7}|[.,?=%#+ ]|%0A|%0D%0A|%26|%3D|%25|%FF|gg|friend|score|move|by){1,6}",
    ]
}

#[test]
fn what_the_address_bar_glues_to_a_link_changes_nothing() {
    let again = format!("%0Ahttps://example.org/ttt/?{LINK}");
    for tail in ["Rematch?", "gg", "%3C3", "5551234", "%0A2", &again] {
        assert!(
            both_get(format!("{LINK}{tail}")) == both_get(LINK),
            "{tail}"
        );
    }
    let [sender, friend] = both_get(LINK).map(|reply| reply.page);
    assert_eq!([sender.you(), friend.you()], ["O", "X"]);
    assert_eq!([friend.board(), friend.score()], ["X__ _O_ __O", "2 0 1"]);
}

#[test]
fn a_by_that_does_not_begin_with_six_digits_is_read_as_any_number_is() {
    for (by, you) in [
        ("42", "O"),
        ("042.", "O"),
        ("42%0A7", "O"),
        ("427", "X"),
        ("42x", "X"),
    ] {
        let call = Call::new(LINK.replace("481516", by)).cookies("ttt-by=42");
        assert_eq!(call.run().page.you(), you, "{by}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_link_of_a_move_opens_as_sent_whatever_follows_it(link in link_of_a_move(), tail in tail()) {
        let sent = both_get(&link);
        prop_assert_ne!(sent[0].page.you(), sent[1].page.you());
        let glued = format!("{link}{tail}");
        prop_assert!(both_get(&glued) == sent, "{}", glued);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_link_of_a_move_opens_as_sent_wherever_it_is_wrapped(
        link in link_of_a_move(),
        gap in "%0A|%0D%0A",
        tail in prop_oneof![Just(String::new()), tail()],
    ) {
        let sent = both_get(&link);
        for place in 0..=link.len() {
            let wrapped = format!("{}{gap}{}{tail}", &link[..place], &link[place..]);
            prop_assert!(both_get(&wrapped) == sent, "{}", wrapped);
        }
    }
}
