//! The numbers and the moves in a line of somebody's answer.

use std::iter;

use migong::Direction::{self, Down, Left, Right, Up};

/// The numbers in `line`, whatever stands between them.
pub(super) fn numbers(line: &str) -> impl Iterator<Item = f64> {
    let bytes = line.as_bytes();
    let digits_from =
        |at: usize| at + bytes[at..].iter().take_while(|b| b.is_ascii_digit()).count();
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        // In `3-4` the dash only separates.
        let negative = bytes[end..start].ends_with(b"-") && (end == 0 || start - end > 1);
        end = digits_from(start);
        if matches!(bytes[end..], [b'.', b'0'..=b'9', ..]) {
            end = digits_from(end + 1);
        }
        // NumPy writes 1.0e+00. Without the sign, the letter is a step east.
        if matches!(bytes[end..], [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]) {
            end = digits_from(end + 2);
        }
        line[start - usize::from(negative)..end].parse().ok()
    })
}

/// The moves in `line`, as letters, compass points, arrows or words, or else its first other word.
pub(super) fn moves(line: &str) -> Result<Vec<Direction>, &str> {
    let words = line.split("->").flat_map(|part| part.split(separates));
    let mut moves = Vec::new();
    for word in words {
        if let Some(way) = named(word) {
            moves.push(way);
            continue;
        }
        for (at, symbol) in word.char_indices() {
            moves.push(drawn(symbol).ok_or(&word[at..at + symbol.len_utf8()])?);
        }
    }
    Ok(moves)
}

/// Whether most of `line` is moves, so that it is a damaged path and not a title.
pub(super) fn is_mostly_moves(line: &str) -> bool {
    let words = || line.split(separates).filter(|word| !word.is_empty());
    let is_move = |symbol: &char| !symbol.is_lowercase() && drawn(*symbol).is_some();
    let is_short_move = |symbol: &char| "drul".contains(*symbol) || is_move(symbol);
    let in_moves = |word: &str| match named(word) {
        Some(_) => word.chars().count(),
        None => word.chars().filter(is_short_move).count(),
    };
    3 * words().map(in_moves).sum::<usize>() > 2 * words().flat_map(str::chars).count()
}

/// Whether `line` is such as `2D3R` or `D2 R3`, whose numbers are no cell.
pub(super) fn has_counted_moves(line: &str) -> bool {
    let is_counted = |word: &str| {
        let ways = word.matches(|symbol| drawn(symbol).is_some()).count();
        let digits = word.matches(|symbol: char| symbol.is_ascii_digit()).count();
        ways > 0 && ways + digits == word.chars().count()
    };
    line.split(separates).filter(|word| !word.is_empty()).all(is_counted)
}

fn separates(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.-'\"()[]{}。向往".contains(symbol)
}

fn named(word: &str) -> Option<Direction> {
    const NAMES: [(&str, &str, Direction); 4] = [
        ("down", "south", Down),
        ("right", "east", Right),
        ("up", "north", Up),
        ("left", "west", Left),
    ];
    let is = |name: &str| name.eq_ignore_ascii_case(word);
    NAMES.into_iter().find_map(|(name, point, way)| (is(name) || is(point)).then_some(way))
}

fn drawn(symbol: char) -> Option<Direction> {
    Direction::from_letter(symbol).or(match symbol {
        'S' | 'v' | '↓' | '下' | '南' => Some(Down),
        'E' | '>' | '→' | '右' | '东' | '東' => Some(Right),
        'N' | '^' | '↑' | '上' | '北' => Some(Up),
        'W' | '<' | '←' | '左' | '西' => Some(Left),
        _ => None,
    })
}
