//! The eight winning lines. A set of cells is nine bits, so each octal digit is one row.

pub(crate) const FULL_BOARD: u16 = 0o777;

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The answer for each of the 512 sets. Every move asks, so it is worked out when compiling.
static FILLED: [u16; 512] = {
    let mut table = [0; 512];
    let mut marks = 0;
    while marks <= FULL_BOARD {
        let mut line = 0;
        while line < LINES.len() {
            if marks & LINES[line] == LINES[line] {
                table[marks as usize] |= LINES[line];
            }
            line += 1;
        }
        marks += 1;
    }
    table
};

/// The cells of every line that `marks` fills.
#[inline]
pub(crate) fn filled_by(marks: u16) -> u16 {
    FILLED[usize::from(marks & FULL_BOARD)]
}
