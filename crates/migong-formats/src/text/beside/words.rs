//! What the words round a grid say: which symbol is the wall, and values that nothing uses.

use migong::{Grid, Pos};
use migong_words::catalogue::text as say;

use crate::Error;
use crate::ends::End;
use crate::scanning::{head, mentions, tail};
use crate::text::lex::{Source, whole_number};
use crate::text::proposal::Found;

/// The symbol in `0 is a wall`, `0 = wall`, `Wall: 0` or `#define WALL 0`, unless several are named.
pub(crate) fn stated_wall([before, after]: [&str; 2]) -> Option<&str> {
    const NAMES: &str = "wall Wall WALL obstacle 墙 障碍";
    const LINKS: &str = "is a an the are means represents denotes for define = : - ->";
    let is_gap = |it: char| " \t'\"()".contains(it) || !it.is_ascii() && it.is_alphabetic();
    let is_telling = |word: &&str| !word.is_empty() && !LINKS.split(' ').any(|it| it == *word);
    let near = [tail(before, 4096), head(after, 4096)];
    let mut stated = mentions(near, NAMES).filter_map(|(before, wall, after)| {
        // In small letters `walls = 0` is a counter, and alone on a line `#` opens a comment.
        let is_key = wall == "WALL" || after.trim_start_matches(['s', '"', ' ']).starts_with(':');
        let before =
            before.rsplit(['\n', '\r', ',', ';']).next()?.trim_end_matches(['=', ':', ' ']);
        let after = after.split(['\n', '\r', ',', ';']).next()?.trim_start_matches(['s', '"', ':']);
        let symbol = match is_key {
            true => after.split(is_gap).find(is_telling),
            false => before.trim_start().trim_start_matches("#").rsplit(is_gap).find(is_telling),
        };
        symbol.filter(|symbol| symbol.chars().count() == 1)
    });
    stated.next().filter(|&first| stated.all(|other| other == first))
}

/// Notes lines that are like rows, and in a short exercise, settings such as `k = 1`.
pub(super) fn note_unused(source: Source, Found { proposal, around, .. }: &mut Found) {
    let lines = proposal.near.iter().filter(|it| around.iter().any(|at| source.overlap(it, at)));
    proposal.notes.extend(lines.map(|line| say::line_left_out(source.line_of(line))));
    let sides = [proposal.table.rows.len(), proposal.table.cols];
    let texts = around.iter().filter(|_| around[0].len() + around[1].len() <= 200);
    for part in texts.flat_map(|text| text.split([',', ';', '\n', '\r'])).map(str::trim) {
        let Some((name, value)) = part.split_once('=') else { continue };
        let is_name = name.trim().chars().all(|symbol| symbol.is_alphabetic() || symbol == '_');
        let is_unused = |value| !sides.contains(&value) || name.trim().eq_ignore_ascii_case("k");
        let is_setting = is_name && whole_number(value.trim()).is_some_and(is_unused);
        let note = || say::value_left_out(part, source.line_of(part));
        proposal.note(is_setting && End::split_name(name).is_none(), note);
    }
}

/// Refuses a list such as `"obstacles": [[1, 0]]`, unless it only repeats the walls of `grid`.
pub(crate) fn check_obstacles(source: Source, texts: [&str; 2], grid: &Grid) -> Result<(), Error> {
    for (_, name, rest) in mentions(texts, "obstacles walls blocked barriers portals teleports") {
        let value = rest.trim_start_matches(['"', '\'', ' ']).strip_prefix([':', '=']);
        let ends_list = |it: char| it.is_alphabetic() || ";\"".contains(it);
        let list = value.and_then(|value| value.split(ends_list).next()).unwrap_or_default();
        let all = Vec::from_iter(list.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse));
        let cells = |row, col| all.chunks_exact(2).map(move |it: &[_]| Pos::new(it[row], it[col]));
        let has_floor = |row, col| cells(row, col).any(|cell| grid.is_open(cell));
        if list.trim_start().starts_with(['[', '(', '{']) && has_floor(0, 1) && has_floor(1, 0) {
            let error = Error::unsupported(say::list_changes_the_maze(name));
            return Err(source.place((error.with_fix(say::write_list_into_grid()), name)));
        }
    }
    Ok(())
}
