//! The options' names, which are the same in the command, in Python and in the browser.

use std::str::FromStr;

use crate::{Algorithm, Connectivity, DiagonalCost, Diagonals, Error, MazeKind, Moves, StepCost};

/// Gives an option `ALL`, `name` and `FromStr`. Names after a `|` are read but never written.
macro_rules! names {
    ($option:ident { $($value:ident = $name:literal $(| $alias:literal)*,)+ }) => {
        impl $option {
            /// Every value. The list may grow.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            /// The name that the command uses, and that [`str::parse`] reads in either case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl FromStr for $option {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                match text.to_ascii_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$value),)+
                    _ => Err(Error::UnknownName { text: text.to_owned(), names: &[$($name),+] }),
                }
            }
        }
    };
}

names!(Diagonals {
    None = "none",
    Clear = "clear",
    Corner = "corner",
    Any = "any",
});

names!(DiagonalCost {
    Sqrt2 = "sqrt2" | "√2",
    One = "1",
});

names!(StepCost {
    Enter = "enter",
    Mean = "mean",
});

names!(Algorithm {
    Auto = "auto",
    Bfs = "bfs",
    Dfs = "dfs",
    AStar = "astar" | "a*",
    Dijkstra = "dijkstra",
    Backtrack = "backtrack",
});

names!(Moves {
    Step = "step",
    Knight = "knight",
    Slide = "slide",
});

names!(Connectivity {
    Faces = "6",
    Edges = "18",
    Corners = "26",
});

names!(MazeKind {
    Backtracker = "backtracker",
    Kruskal = "kruskal",
    Prim = "prim",
    Wilson = "wilson",
    Eller = "eller",
    Division = "division",
    Obstacles = "obstacles",
});
