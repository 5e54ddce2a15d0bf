//! The eight winning lines. A set of cells is nine bits, so each octal digit is one row.

pub(crate) const FULL_BOARD: u16 = 0o777;

const LINES: [(u16, &str); 8] = [
    (0o007, "top row"),
    (0o070, "middle row"),
    (0o700, "bottom row"),
    (0o111, "left column"),
    (0o222, "centre column"),
    (0o444, "right column"),
    (0o421, "falling diagonal"),
    (0o124, "rising diagonal"),
];

/// The answer for each of the 512 sets. Every move asks, so it is worked out when compiling.
static FILLED: [u16; 512] = {
    let mut table = [0; 512];
    let mut marks = 0;
    while marks <= FULL_BOARD {
        let mut line = 0;
        while line < LINES.len() {
            let (cells, _) = LINES[line];
            if marks & cells == cells {
                table[marks as usize] |= cells;
            }
            line += 1;
        }
        marks += 1;
    }
    table
};

/// The cells of every line that `marks` fills.
#[inline]
pub(crate) const fn filled_by(marks: u16) -> u16 {
    FILLED[(marks & FULL_BOARD) as usize]
}

/// The name of every line that `marks` fills.
pub(crate) fn names(marks: u16) -> impl Iterator<Item = &'static str> {
    LINES
        .iter()
        .filter_map(move |&(cells, name)| (marks & cells == cells).then_some(name))
}
