//! Long runs of actions, against the model and against what the page says.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::select};
use ttt_cgi::{Mount, http, respond};
use ttt_tests::{Page, Reply};

use crate::model::{Action, Model, Table};
use crate::seeded;

pub fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        30 => (0..10_usize).prop_map(Action::Move),
        2 => Just(Action::New),
        3 => Just(Action::Undo),
        1 => Just(Action::Reset),
        3 => Just(Action::Swap),
        2 => Just(Action::Restore),
        2 => (0..2_usize, select(&["", "Ann", "Bo", "O'Neil.", "twenty-one-characters"][..])).prop_map(|(side, name)| Action::Name(side, name)),
        2 => vec(0..10_usize, 0..7).prop_map(Action::Load),
    ]
}

/// As `action`, with so few moves that offers last and losses pile up.
fn slip() -> impl Strategy<Value = Action> {
    let games = [
        &[][..],
        &[4],
        &[4, 0],
        &[0, 3],
        &[0, 3, 1, 4],
        &[0, 3, 1, 4],
        &[0, 3, 1, 4, 8],
    ];
    prop_oneof![
        3 => select(&[2, 5][..]).prop_map(Action::Move),
        3 => select(games.to_vec()).prop_map(|moves| Action::Load(moves.to_vec())),
        3 => (0..2_usize, select(&["", "Ann", "Bo"][..])).prop_map(|(side, name)| Action::Name(side, name)),
        5 => select(vec![Action::New, Action::Undo, Action::Reset, Action::Swap, Action::Restore]),
    ]
}

fn run() -> impl Strategy<Value = Vec<Action>> {
    prop_oneof![vec(action(), 0..80), vec(slip(), 0..80)]
}

pub fn ask(query: &str, cookie: &str) -> Reply {
    open(&format!("?{query}"), cookie)
}

/// Sends an action, keeps its cookie, and gives the game's page.
fn act(action: &Action, cookie: &mut String) -> Page {
    if let Some(saved) = ask(&action.query(), cookie).cookie() {
        *cookie = saved.into();
    }
    ask("play", cookie).page
}

/// The moves, the three figures and the two names.
fn possessions(page: &Page) -> (Vec<String>, Vec<u32>, Vec<String>) {
    let score = page.score();
    let figures = score.split(' ').map(|figure| figure.parse().unwrap());
    (page.texts("ol a"), figures.collect(), page.players())
}

/// The `Ann` of `Ann (O)`.
fn without_mark(player: &str) -> &str {
    player.rsplit_once(' ').unwrap().0
}

/// One request's actions, in any order. A key counts once, and `restore` is not among them.
fn request() -> impl Strategy<Value = Vec<Action>> {
    vec(slip(), 1..10).prop_map(|mut actions| {
        let mut keys = BTreeSet::from(["restore".to_owned()]);
        actions.retain(|action| keys.insert(action.query().split('=').next().unwrap().into()));
        actions
    })
}

/// Whether `page` has the ties that `earlier` had, and each person with their name and their wins,
/// on whichever side.
fn has_people_of(page: &Page, earlier: &Page) -> bool {
    let ((_, score, names), (_, old_score, old_names)) = (possessions(page), possessions(earlier));
    let is_kept = |old: usize, new: usize| {
        let name = without_mark(&old_names[old]);
        score[new] >= old_score[old]
            && (name.starts_with("Player") || name == without_mark(&names[new]))
    };
    score[2] >= old_score[2]
        && ((is_kept(0, 0) && is_kept(1, 1)) || (is_kept(0, 1) && is_kept(1, 0)))
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Of losses in a row, the first of each kind is on offer. So where an offer stood before the
    /// request, what comes back may be the table as that offer had it.
    #[test]
    fn whatever_one_request_takes_is_on_offer_after_it(steps in vec((slip(), request()), 0..40)) {
        let (mut model, mut cookie) = (Model::default(), String::new());
        for (action, request) in steps {
            model.apply(&action);
            let shown = act(&action, &mut cookie);
            let offered = ask("restore", &cookie).page;

            let (mut table, mut is_played_out) = (model.table.clone(), false);
            for action in &request {
                table.apply(action);
                is_played_out |= table.has_played_out(&model.table);
            }
            let query = request.iter().map(Action::query).collect::<Vec<_>>().join("&");
            let reply = ask(&query, &cookie);
            prop_assert_eq!(view(&reply.page), table.view(None));

            let restored = ask("restore", reply.cookie().unwrap_or(&cookie)).page;
            let has_all_of = |earlier: &Page| {
                let has_game = possessions(&restored).0.starts_with(&possessions(earlier).0);
                // Of a finished game, only the point counts.
                let is_over = is_played_out || earlier.link("Rematch").is_some();
                has_people_of(&restored, earlier) && (has_game || is_over)
            };
            prop_assert!(has_all_of(&shown) || has_all_of(&offered), "{} with {}", query, cookie);
        }
    }

    #[test]
    fn in_a_cookie_any_run_of_actions_agrees_with_the_model(actions in run()) {
        let (mut model, mut cookie) = (Model::default(), String::new());
        for action in actions {
            model.apply(&action);
            let page = act(&action, &mut cookie);
            prop_assert_eq!(view(&page), model.table.view(None));
            prop_assert_eq!(page.link("Bring it back").is_some(), model.has_offer());
        }
    }

    #[test]
    fn a_restore_loses_nothing_gained_and_every_notice_is_true(actions in vec(slip(), 0..80)) {
        let mut cookie = String::new();
        for action in actions {
            let page = act(&action, &mut cookie);
            let notice = page.notice();
            let (moves, score, names) = possessions(&page);
            let (old_moves, old_score, old_names) = possessions(&ask("restore", &cookie).page);

            // Only what has taken the place of a lost game or name has to make way for it.
            prop_assert!(old_score.iter().zip(&score).all(|(old, now)| old >= now));
            prop_assert_eq!(!old_moves.starts_with(&moves), notice.contains("Game replaced"));
            for (side, (old, now)) in old_names.iter().zip(&names).enumerate() {
                let has_gone_back = without_mark(now) == without_mark(&old_names[1 - side]);
                prop_assert!(old == now || !old.starts_with("Player") || has_gone_back);
            }

            let returning = old_moves.strip_prefix(&*moves).map_or(0, <[_]>::len);
            let points = old_score.iter().sum::<u32>() - score.iter().sum::<u32>();
            prop_assert_eq!(notice.contains("Move taken back"), returning == 1);
            prop_assert_eq!(notice.contains("Moves taken back"), returning > 1 && !moves.is_empty());
            prop_assert_eq!(notice.contains("Game cleared"), returning > 1 && moves.is_empty());
            prop_assert_eq!(notice.contains("Name changed"), old_names != names);
            prop_assert_eq!(notice.contains("Score reset") || notice.contains("Point taken back"), points > 0);
            prop_assert!(!notice.contains("Score reset") || score == [0; 3]);
            prop_assert!(!notice.contains("Point taken back") || points == 1);
        }
    }

    #[test]
    fn a_restore_gives_both_players_one_name_only_if_they_both_had_it(actions in vec(slip(), 0..80)) {
        let shared = |page: &Page| {
            let players = page.players();
            let name = without_mark(&players[0]);
            (name == without_mark(&players[1])).then(|| name.to_owned())
        };
        // The names that both have had at once, since the last page that had nothing on offer.
        let (mut cookie, mut had) = (String::new(), Vec::new());
        for action in actions {
            let page = act(&action, &mut cookie);
            if page.link("Bring it back").is_none() {
                had.clear();
            }
            had.extend(shared(&page));
            if let Some(name) = shared(&ask("restore", &cookie).page) {
                prop_assert!(had.contains(&name));
            }
        }
    }

    /// Before each action, the address may go to the other friend. The model follows the people.
    #[test]
    fn in_a_link_any_run_of_actions_and_sending_agrees_with_the_model(
        steps in vec((any::<bool>(), action()), 0..80),
    ) {
        let (mut table, mut side) = (Table::default(), 0);
        let mut address = String::from("?friend");
        let mut page = open(&address, "").page;
        for (is_sent, action) in steps {
            if is_sent && address.contains("sender") {
                side = 1 - side;
                page = open(&address, "").page;
            }
            prop_assert_eq!(view(&page), table.view(Some(side)));

            if matches!(action, Action::Swap) && table.is_over() {
                side = 1 - side;
            }
            table.apply(&action);
            address = address_after(&page, &action, "");
            page = click(&address, "").page;
            prop_assert!(address.ends_with(|c: char| c.is_ascii_alphanumeric()));
            prop_assert_eq!(page.you(), ["O", "X"][side]);
            prop_assert_eq!(view(&page), table.view(Some(side)));
        }
    }

    /// At each step, either friend opens any link that either has had, and acts on it.
    #[test]
    fn with_by_either_friend_gets_their_own_side_from_any_link(
        steps in vec((0..2_usize, prop_oneof![5 => Just(0), 1 => 0..80_usize], action()), 0..80),
    ) {
        let cookies = ["ttt-by=111111", "ttt-by=222222"];
        let invitation = open("?friend&invite", cookies[0]).header("location").unwrap().to_owned();
        // Each link, with its table and the friend who is O there.
        let mut chat = vec![(invitation, Table::default(), 0)];
        for (friend, age, action) in steps {
            let (link, mut table, mut o) = chat[chat.len() - 1 - age % chat.len()].clone();
            let side = usize::from(friend != o);
            let page = open(&link, cookies[friend]).page;
            prop_assert_eq!(page.you(), ["O", "X"][side]);
            prop_assert_eq!(view(&page), table.view(Some(side)));
            prop_assert_eq!(!page.texts("td a").is_empty(), table.turn() == Some(side));

            if matches!(action, Action::Swap) && table.is_over() {
                o = 1 - o;
            }
            table.apply(&action);
            chat.push((address_after(&page, &action, cookies[friend]), table, o));
        }
    }
}

/// The handler without a process, because a run has thousands of requests.
fn get(link: &str, cookie: &str, referer: &str) -> Reply {
    let request = http::Request::get(format!("/{link}"))
        .header("cookie", cookie)
        .header("referer", referer);
    respond(&request.body(Vec::new()).unwrap(), Mount::default()).into()
}

/// A link from a chat.
fn open(link: &str, cookie: &str) -> Reply {
    get(link, cookie, "")
}

/// A click on a page of a game by link.
fn click(link: &str, cookie: &str) -> Reply {
    get(link, cookie, "http://a/?friend")
}

/// Where an action leads in a game by link: by the page's own link for it, or else by a redirect.
fn address_after(page: &Page, action: &Action, cookie: &str) -> String {
    let link = match action {
        Action::Move(cell) if *cell < 9 => page.cell_link(char::from(b"012345678"[*cell])),
        Action::New => page.link("New Game"),
        Action::Undo => page.link("Undo"),
        Action::Swap => page.link("Rematch"),
        _ => None,
    };
    link.unwrap_or_else(|| {
        let here = page.link("Players").unwrap().replace("&players", "");
        let reply = click(&format!("{here}&{}", action.query()), cookie);
        reply.header("location").unwrap_or(&here).into()
    })
}

fn view(page: &Page) -> [String; 4] {
    [
        page.message(),
        page.board(),
        page.score(),
        page.players().join(", "),
    ]
}
