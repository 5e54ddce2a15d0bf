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

/// A table, and the one on offer. It knows a loss by the action, not by comparing as the program does.
#[derive(Default)]
pub struct Model {
    pub table: Table,
    pub offer: Option<Table>,
}

impl Model {
    pub fn apply(&mut self, action: &Action) {
        let before = self.table.clone();
        self.table.apply(action);
        let underway = before.result().is_none() && !before.moves.is_empty();
        let loss = match action {
            Action::Undo => !before.moves.is_empty(),
            Action::New => underway,
            Action::Load(_) => underway && !self.table.moves.starts_with(&before.moves),
            Action::Reset => before.score != [0; 3],
            Action::Name(side, _) => !before.names[*side].is_empty() && self.table != before,
            Action::Move(_) | Action::Swap => false,
            Action::Restore => {
                self.table = self.offer.take().unwrap_or(before);
                return;
            }
        };
        if loss {
            self.offer.get_or_insert(before);
        } else if matches!(action, Action::Move(_)) && self.table != before {
            self.offer = None;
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
    fn apply(&mut self, action: &Action) {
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
