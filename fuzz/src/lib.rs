//! What must hold for any input. A target only decides how its bytes reach a reader.

use migong::{Grid, Query, Rules, Solver};
use migong_formats::{
    Conversion, Ends, EndsRequest, Error, Maze, OutputFormat, PictureOptions, ReadOptions, read,
};

/// Bigger mazes are only read, to keep each run short.
const MOST_CELLS: usize = 1 << 16;

/// Picks by the input's length, so that any ordinary file serves as a seed.
pub fn pick<T: Clone>(bytes: &[u8], choices: &[T]) -> T {
    choices[bytes.len() % choices.len()].clone()
}

/// An error prints safely on a terminal, and its quote can be underlined.
pub fn check_error(error: &Error) {
    assert!(!error.to_string().contains(char::is_control), "{error:?}");
    if let Some((quote, span)) = error.quote() {
        assert!(quote.get(span).is_some() && !quote.contains(char::is_control), "{error:?}");
    }
}

/// Reads and solves a maze. Gives it back unless it is refused or big.
pub fn solve(bytes: &[u8], options: &ReadOptions) -> Option<(Maze, Ends)> {
    let maze = read(bytes, options).inspect_err(check_error).ok()?;
    let grid = maze.grid();
    if grid.rows() * grid.cols() > MOST_CELLS {
        return None;
    }
    let ends = maze.ends(&EndsRequest::new()).inspect_err(check_error).ok()?;
    let query = Query::between(ends.starts(), ends.goals());
    let path = Solver::new().solve(grid, &query).expect("the chosen ends are open").into_path();
    match &path {
        Some(path) => assert_eq!(path.verify(grid, Rules::new()), Ok(path.cost())),
        None => drop(maze.hint_without_path(&EndsRequest::new())),
    }
    maze.redraw(ends.starts(), ends.goals(), path.as_ref(), None);
    Some((maze, ends))
}

/// Reads and solves a maze, then checks that it survives being written and read again.
pub fn solve_and_convert(bytes: &[u8], options: &ReadOptions) {
    let Some((maze, ends)) = solve(bytes, options) else { return };
    let format = OutputFormat::ALL[(bytes.len() / 7) % OutputFormat::ALL.len()];
    let Ok(conversion) = Conversion::new(&maze, ends.starts(), ends.goals(), format) else {
        return;
    };
    let notes: String = conversion.notes().iter().map(ToString::to_string).collect();
    let mut written = Vec::new();
    conversion.write(&mut written).expect("memory can be written");

    let pixels = PictureOptions::new().pixels(notes.contains("--pixels"));
    let options = ReadOptions::new().weights(notes.contains("--weights")).picture(pixels);
    let again = read(written.as_slice(), &options).expect("what was written can be read");
    if maze.grid().has_thin_walls() == again.grid().has_thin_walls() {
        assert_eq!(again.grid().to_blocks(), maze.grid().to_blocks(), "{format:?}");
        if !notes.contains("can't be marked") {
            let found = again.ends(&EndsRequest::new()).expect("the ends were kept");
            assert_eq!(
                (found.starts(), found.goals()),
                (ends.starts(), ends.goals()),
                "{format:?}"
            );
        }
    }
}

/// A small map for queries and paths to refer to.
pub fn field() -> Grid {
    Grid::from_fn(8, 12, |cell| cell.row % 3 == 1 && cell.col % 4 != 0).expect("it is small")
}
