//! A plain model of the rules, the score, the names and the offer, which shares nothing with the core.

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

#[derive(Clone, Debug)]
pub enum Action {
    Move(usize),
    New,
    Undo,
    Reset,
    Load(Vec<usize>),
    Name(usize, &'static str),
    Swap,
    Restore,
}

impl Action {
    pub fn query(&self) -> String {
        match self {
            Self::Move(cell) => format!("move={cell}"),
            Self::New => "new".into(),
            Self::Undo => "undo".into(),
            Self::Reset => "reset".into(),
            Self::Name(side, name) => format!("name{}={name}", side + 1),
            Self::Swap => "swap".into(),
            Self::Restore => "restore".into(),
            Self::Load(moves) => moves
                .iter()
                .fold("load=".into(), |query, cell| format!("{query}{cell}")),
        }
    }
}

/// A table, and what a player would want back. It keeps a list of what each action took, where the
/// program compares two states.
#[derive(Default)]
pub struct Model {
    pub table: Table,
    taken: Taken,
}

/// Of each thing, the first that was taken away.
#[derive(Default, PartialEq)]
struct Taken {
    game: Option<Table>,
    score: Option<[u32; 3]>,
    names: [Option<&'static str>; 2],
    /// A side that had no name, and now has the one that was taken from the other side.
    borrower: Option<usize>,
}

impl Model {
    pub fn apply(&mut self, action: &Action) {
        let before = self.table.clone();
        self.table.apply(action);
        match action {
            Action::Restore => self.restore(),
            _ if self.table == before => {}
            Action::Name(side, _) if self.taken.borrower == Some(*side) => {
                self.taken.borrower = None;
            }
            Action::Name(side, name) if before.names[*side].is_empty() => {
                if self.taken.names[*side].is_none() && self.taken.names[1 - side] == Some(name) {
                    self.taken.borrower = Some(*side);
                }
            }
            Action::Name(side, _) => _ = self.taken.names[*side].get_or_insert(before.names[*side]),
            Action::Undo | Action::Reset => {
                if self.table.score != before.score {
                    self.taken.score.get_or_insert(before.score);
                }
                self.taken.game.get_or_insert(before);
            }
            Action::New | Action::Load(_) if !before.is_over() => {
                self.taken.game.get_or_insert(before);
            }
            // Play goes on, with a move or with the next game.
            Action::Move(_) | Action::New | Action::Load(_) | Action::Swap => {
                self.taken = Taken::default();
            }
        }
        self.forget_what_is_not_missed();
    }

    pub fn has_offer(&self) -> bool {
        self.taken != Taken::default()
    }

    fn forget_what_is_not_missed(&mut self) {
        let table = &self.table;
        for (taken, name) in self.taken.names.iter_mut().zip(table.names) {
            taken.take_if(|taken| *taken == name);
        }
        let names = self.taken.names;
        self.taken
            .borrower
            .take_if(|side| names[1 - *side].is_none());
        self.taken.game.take_if(|game| {
            if game.is_over() {
                // Nobody wants a finished game back in place of one that they have begun since.
                !game.moves.starts_with(&table.moves)
            } else {
                table.moves.starts_with(&game.moves)
            }
        });
    }

    fn restore(&mut self) {
        let taken = std::mem::take(&mut self.taken);
        if let Some(game) = taken.game {
            self.table.moves = game.moves;
        }
        self.table.score = taken.score.unwrap_or(self.table.score);
        for (name, taken) in self.table.names.iter_mut().zip(taken.names) {
            *name = taken.unwrap_or(name);
        }
        if let Some(side) = taken.borrower {
            self.table.names[side] = "";
        }
    }
}

/// Unlike the core, it counts a result when it happens, and takes it back on undo.
#[derive(Clone, Default, PartialEq)]
pub struct Table {
    moves: Vec<usize>,
    score: [u32; 3],
    names: [&'static str; 2],
}

impl Table {
    pub fn apply(&mut self, action: &Action) {
        match action {
            Action::Move(cell) => {
                if *cell < 9 && !self.moves.contains(cell) && self.result().is_none() {
                    self.moves.push(*cell);
                    if let Some(result) = self.result() {
                        self.score[result] += 1;
                    }
                }
            }
            Action::New => self.moves.clear(),
            Action::Name(side, name) if name.len() <= 20 => self.names[*side] = name,
            Action::Swap if self.result().is_some() => {
                self.moves.clear();
                self.score.swap(0, 1);
                self.names.swap(0, 1);
            }
            Action::Name(..) | Action::Swap | Action::Restore => {}
            Action::Undo => {
                if let Some(result) = self.result() {
                    self.score[result] -= 1;
                }
                self.moves.pop();
            }
            Action::Reset => {
                if self.result().is_some() {
                    self.moves.clear();
                }
                self.score = [0; 3];
            }
            Action::Load(moves) => {
                let mut trial = Self::default();
                for &cell in moves {
                    trial.apply(&Action::Move(cell));
                }
                if trial.moves == *moves && trial.result().is_none() {
                    self.moves = trial.moves;
                }
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Whether the game has been played to its end from where `earlier` stood.
    pub fn has_played_out(&self, earlier: &Self) -> bool {
        self.is_over() && self.moves.starts_with(&earlier.moves)
    }

    /// The side that is to move.
    pub fn turn(&self) -> Option<usize> {
        (!self.is_over()).then_some(self.moves.len() % 2)
    }

    /// The message, the board, the score and the players. `reader` is a side, in a game by link.
    pub fn view(&self, reader: Option<usize>) -> [String; 4] {
        let name = |side: usize| match (self.names[side], reader) {
            ("", None) => format!("Player {}", side + 1),
            ("", Some(reader)) if reader == side => "You".into(),
            ("", Some(_)) => "Your friend".into(),
            (name, _) => name.into(),
        };
        let ends = [
            "Player 1 won!! A new game?",
            "Player 2 won!! A new game?",
            "Tied! A new game?",
        ];
        let message = self
            .result()
            .map_or("Next move please:", |result| ends[result]);
        let rows: Vec<String> = self.marks().chunks(3).map(String::from_iter).collect();
        [
            message.into(),
            rows.join(" "),
            self.score.map(|count| count.to_string()).join(" "),
            format!("{} (O), {} (X)", name(0), name(1)),
        ]
    }

    fn marks(&self) -> [char; 9] {
        let mut marks = ['_'; 9];
        for (turn, &cell) in self.moves.iter().enumerate() {
            marks[cell] = ['O', 'X'][turn % 2];
        }
        marks
    }

    /// The place in the score that the game counts for.
    fn result(&self) -> Option<usize> {
        let marks = self.marks();
        let has_line = |mark| {
            LINES
                .iter()
                .any(|line| line.iter().all(|&cell| marks[cell] == mark))
        };
        [has_line('O'), has_line('X'), self.moves.len() == 9]
            .iter()
            .position(|&holds| holds)
    }
}
