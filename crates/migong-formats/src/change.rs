//! The statements by which a program changes an array.

use migong::Pos;

use crate::scanning::head;

/// A statement that changes an array, such as `maze[0][1] = 1`.
pub(crate) struct Change<'a> {
    pub(crate) statement: &'a str,
    subscripts: Vec<&'a str>,
    /// Without its quotes.
    pub(crate) value: &'a str,
    is_literal: bool,
}

impl<'a> Change<'a> {
    /// The change that `text` begins with, if it changes the array of that `name`.
    pub(crate) fn of(text: &'a str, name: &str) -> Option<Self> {
        const METHODS: &str = ".append( .insert( .push( .extend( .pop( .reverse( .fill(";
        const RESHAPES: &str = "- ~ .T transpose zip( flip rot90 pad(";
        let statement = head(text, 200).split(['\n', '\r', ';']).next()?;
        let statement = statement.split("//").next()?.split(" #").next()?.trim_end();
        let (mut rest, mut subscripts) = (statement.get(name.len()..)?, Vec::new());
        while let Some(inner) = rest.strip_prefix(['[', '(']) {
            let mut depth = 1;
            let close = inner.find(|it| {
                depth += i32::from("[(".contains(it)) - i32::from("])".contains(it));
                depth == 0
            })?;
            subscripts.extend(inner[..close].split(',').map(str::trim));
            rest = &inner[close + 1..];
        }
        let is_reshape = rest.contains(name) && RESHAPES.split(' ').any(|how| rest.contains(how));
        let value = match rest.trim_start().as_bytes() {
            [b'=', b'=', ..] => return None,
            [b'=', ..] if is_reshape || !subscripts.is_empty() => rest.trim_start()[1..].trim(),
            [b'+' | b'-' | b'*' | b'^', b'=', ..] => rest,
            _ => Some(rest).filter(|it| METHODS.split(' ').any(|name| it.starts_with(name)))?,
        };
        let is_literal = value.starts_with(['\'', '"'])
            || value.parse::<f64>().is_ok()
            || ["true", "false"].contains(&&*value.to_lowercase());
        Some(Self { statement, subscripts, value: value.trim_matches(['\'', '"']), is_literal })
    }

    /// The cell that it sets in a grid of this size, if that and the value are written out.
    pub(crate) fn cell(&self, rows: usize, cols: usize) -> Option<Pos> {
        let index = |subscript: &str, count: usize| match subscript.strip_prefix('-') {
            Some(back) => count.checked_sub(back.parse().ok()?),
            None => subscript.parse().ok(),
        };
        let &[row, col] = &self.subscripts[..] else { return None };
        let cell = Pos::new(index(row, rows)?, index(col, cols)?);
        (self.is_literal && cell.row < rows && cell.col < cols).then_some(cell)
    }

    /// Whether it sets one cell, which two variables pick.
    pub(crate) fn is_by_variables(&self) -> bool {
        let is_variable = |it: &&str| it.contains(char::is_alphabetic) && !it.contains(':');
        self.subscripts.len() == 2 && self.subscripts.iter().all(is_variable)
    }
}
