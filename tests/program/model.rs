//! A plain model of the rules and the score, which shares nothing with the core.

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
}

impl Action {
    pub fn query(&self) -> String {
        match self {
            Self::Move(cell) => format!("move={cell}"),
            Self::New => "new".into(),
            Self::Undo => "undo".into(),
            Self::Reset => "reset".into(),
            Self::Load(moves) => moves
                .iter()
                .fold("load=".into(), |query, cell| format!("{query}{cell}")),
        }
    }
}

/// Unlike the core, it counts a result when it happens, and takes it back on undo.
#[derive(Default)]
pub struct Model {
    moves: Vec<usize>,
    score: [u32; 3],
}

impl Model {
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

    /// The message, the board and the score.
    pub fn view(&self) -> [String; 3] {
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
