//! The eight winning lines. A set of cells is nine bits, so each octal digit is one row.

pub(crate) const FULL_BOARD: u16 = 0o777;

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The cells of every line that `marks` fills.
#[inline]
pub(crate) fn filled_by(marks: u16) -> u16 {
    LINES
        .into_iter()
        .filter(|&line| marks & line == line)
        .fold(0, |cells, line| cells | line)
}
