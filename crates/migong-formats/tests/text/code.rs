//! Grids in source code.

use migong_formats::ReadOptions;

use crate::{PLAIN, assert_plain, assert_reads, assert_refuses};

const ROWS: &str = "[[0,0,1,0],[1,0,0,1],[0,0,1,0]]";

#[test]
fn rows_in_brackets_are_read_in_any_language() {
    assert_plain(&[
        "[[0,0,1,0],[1,0,0,1],[0,0,1,0]]",
        "{\"name\": \"a maze\", \"size\": [3, 4], \"grid\": [[0,0,1,0],[1,0,0,1],[0,0,1,0]], \"id\": 7}",
        "[\n [\n 0,\n 0,\n 1,\n 0\n ],\n [\n 1,\n 0,\n 0,\n 1\n ],\n [\n 0,\n 0,\n 1,\n 0\n ]\n]",
        "int m[3][4] =\n{\n {0,0,1,0}, /* row 0 */\n {1,0,0,1}, // it's [1]\n {0,0,1,0},\n};",
        "int[][] m = new int[][]{ new int[]{0,0,1,0}, new int[]{1,0,0,1}, new int[]{0,0,1,0} };",
        "let m = vec![vec![0,0,1,0], vec![1,0,0,1], vec![0,0,1,0]];",
        "val m = arrayOf(intArrayOf(0,0,1,0), intArrayOf(1,0,0,1), intArrayOf(0,0,1,0))",
        "m = ((0,0,1,0),  # top, 1 is a wall\n (1,0,0,1),\n # 1 1 1 1\n (0,0,1,0))",
        "array([[0., 0., 1., 0.],\n [1., 0., 0., 1.],\n [0., 0., 1., 0.]], dtype=float32)",
        "[[0 0 1\n 0]\n [1 0 0\n 1]\n [0 0 1\n 0]]",
        "[[False False  True False]\n [ True False False  True]\n [False False  True False]]",
        "[0, 0, 1, 0]\n[1, 0, 0, 1]\n[0, 0, 1, 0]\n",
        "{0,0,1,0},\n{1,0,0,1},\n{0,0,1,0}\n",
        "[., ., #, .]\n[#, ., ., #]\n[., ., #, .]\n",
        "[[' ', ' ', '#', ' '], ['#', ' ', ' ', '#'], [' ', ' ', '#', ' ']]",
        "[[“0”，“0”，“1”，“0”]，[“1”，“0”，“0”，“1”]，[“0”，“0”，“1”，“0”]]",
        "m = []\nm.append([0,0,1,0])\nm.append([1,0,0,1])\nm.append([0,0,1,0])\nprint(m)\n",
        "Try this:\n```python\nm = [[0,0,1,0],\n [1,0,0,1],\n [0,0,1,0]]\n```\nIt's easy.",
    ]);
}

#[test]
fn flat_arrays_take_their_rows_from_lines_or_the_declaration() {
    assert_plain(&[
        "int m[R][C] = {\n 0,0,1,0,\n 1,0,0,1, // middle\n 0,0,1,0,\n};",
        "int m[3][4] = {0,0,1,0,1,0,0,1,0,0,1,0};",
        "#define R 3\n#define C 4\nint m[R][C] = {0,0,1,0,1,0,\n0,1,0,0,1,0};",
        "int main() {\n int n;\n int m[3][4] = {0,0,1,0,\n1,0,0,1,\n0,0,1,0};\n return 0;\n}",
        "M = [0 0 1 0; 1 0 0 1; 0 0 1 0];",
        "% a maze\nM = [0,0,1,0;  % top\n 1,0,0,1;\n 0,0,1,0];\nimagesc(M')",
        "m <- matrix(c(0,0,1,0,\n 1,0,0,1,\n 0,0,1,0), nrow = 3, byrow = TRUE)",
    ]);
}

#[test]
fn strings_are_rows() {
    assert_plain(&[
        "[\"..#.\", \"#..#\", \"..#.\"]",
        "m = [\n '  # ',\n '#  #',\n '  # ',\n]",
        "char m[3][5] = {\"0010\", \"1001\", \"0010\"};",
        "m = [list('..#.'), list('#..#'), list('..#.')]",
        "char[][] m = {\"..#.\".toCharArray(), \"#..#\".toCharArray(), \"..#.\".toCharArray()};",
        "String m = \"..#.\\n\" +\n \"#..#\\n\" +\n \"..#.\\n\";",
        "m = \"..#.\\n#..#\\n..#.\"",
        "m = \"\"\"..#.\n#..#\n..#.\"\"\"\nprint(m)",
        "const m = `\n  ..#.\n  #..#\n  ..#.\n`;",
        "['0 0 1 0', '1 0 0 1', '0 0 1 0']",
    ]);
}

#[test]
fn the_maze_is_picked_from_a_whole_program() {
    assert_plain(&[
        r#"#include <stdio.h>
        int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
        int step[2][4] = {{0, 1, 0, -1}, {1, 0, -1, 0}};
        int seen[3][4] = {{0,0,0,0},{0,0,0,0},{0,0,0,0}};
        int m[3][4] = {{0,0,1,0},{1,0,0,1},{0,0,1,0}};
        int main() {
            printf("*********\n"); printf("*********\n");
            f(0, 1, 0); f(1, 0, 0);
            if (m[0][1] == '"') { return 1; }
        }"#,
        "\"\"\"Solves it.\n\n1 is a wall.\n\"\"\"\nmoves = [(0, 1), (1, 0)]\nm = [[0,0,1,0],[1,0,0,1],[0,0,1,0]]\n# ------\nnames = ['up', 'down']",
    ]);
    assert_reads(
        &ReadOptions::new(),
        [
            ("[[0,1],[0,0]]", ".#/.."),
            ("[[0,1,0]]", ".#."),
            ("[[0],[1]]", "./#"),
            ("grid = [[0]]", "."),
        ],
    );
}

#[test]
fn expressions_are_not_rows() {
    let programs = [
        "if (walk(x + 1, y) || walk(x, y + 1) || walk(x - 1, y) || walk(x, y - 1)) return 1;",
        "for (int x = 0; x < 10; x++) {\n  xs = 0;\n  ox = 0;\n}",
        "d = sqrt((a.x - b.x) * (a.x - b.x) + (pos.x - base.x) * (pos.x - base.x))",
        "near = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]",
        "def go(self, x_0=0, x_1=0):\n    return max(abs(self.pos), abs(self.base))",
    ];
    let texts = programs.map(|code| format!("m = [[0,0,1,0],[1,0,0,1],[0,0,1,0]]\n{code}\n"));
    assert_plain(&texts.each_ref().map(String::as_str));
}

#[test]
fn an_array_is_held_to_its_size() {
    let rows = "{0,0,1,0},\n{1,0,0,1},\n{0,0,1,0}";
    let agreeing = [
        format!("3 4\n{rows}\n"),
        format!("4 3\n1 1 3 4\n\n{{\n{rows}\n}}\n"),
        format!("#define M 1\nconst int N = 2;\nint m[M + 2][N+2] = {{{rows}}};"),
        format!("#define N 2 * 2\nint m[3][N] = {{{rows}}};"),
        format!("int m[100][100] = {{{rows}}};"),
        format!("x = a[1][2]\nm = {{{rows}}}"),
        r#"{"cells": [0,0,1,0,1,0,0,1,0,0,1,0], "width": 4, "height": 3}"#.to_owned(),
        "ROWS = 3\nCOLS = 4\nm = [0,\n0,\n1,\n0,\n1,\n0,\n0,\n1,\n0,\n0,\n1,\n0]".to_owned(),
    ];
    assert_plain(&agreeing.each_ref().map(String::as_str));
    let disagreeing = [
        format!("4 4\n{rows}\n"),
        format!("4 4\n{{\n{rows}\n}}\n"),
        format!("int m[4][4] = {{{rows}}};"),
        format!("#define N 4\nint m[N][N] =\n{{{rows}}};"),
        "int m[4][4] = {0,0,1,0,\n1,0,0,1,\n0,0,1,0};".to_owned(),
        r##"char m[4][4] = {"..#.", "#..#", "..#."};"##.to_owned(),
    ];
    let words = "4 x 4, but the grid has 3 rows of 4";
    assert_refuses(&ReadOptions::new(), disagreeing.iter().map(|text| (text.as_str(), words)));
}

#[test]
fn a_damaged_array_is_refused() {
    let deep = "[".repeat(1000);
    assert_refuses(
        &ReadOptions::new(),
        [
            ("[[0,0,1,0],\n[1,0,0],\n[0,0,1,0]]", "line 2"),
            ("[[0,0,1,0],\n[1,0,l,1],\n[0,0,1,0]]", "line 2, column 6: 'l'"),
            ("[[0,0,1,0],\n[1,0,0,1],\n[0,0", "never closed"),
            ("[[0,0,1,0],\n[1,0,0,1],\n0,0,1,0],\n[0,0,1,0]]", "outside any row"),
            ("0,0,1,0],\n[1,0,0,1],\n[0,0,1,0]]", "outside any row"),
            ("a = [[0,0,1],[1,0,0]]\nb = [[0,1,0],[0,0,0]]", "both look like mazes"),
            (r#"[[0,"N/A",1],[1,0,0],[0,0,1]]"#, "'N/A'"),
            (r#"[["0","0","1"],["1","0","0"],["N/A","0","1"]]"#, "'N/A'"),
            ("[[0,[],1],[1,0,0],[0,0,1]]", "line 1"),
            ("[[W,W,W],[c,c,W],[d,d,W]]", "'d' is not a known symbol"),
            ("[[0 0 ... 1]\n [0 1 ... 0]]", "savetxt"),
            ("int main() { return f(0, 0); }", "no maze"),
            (&deep, "limit"),
        ],
    );
}

#[test]
fn an_abridged_array_is_refused_whatever_its_symbols() {
    let texts = [
        "[[0 0 0 ... 0 0 0]\n [0 0 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 0]]",
        "[[0 1 0]\n [0 0 0]\n ...\n [0 1 0]\n [0 0 0]]",
        "array([[0., 0., ..., 0.],\n       ...,\n       [0., 1., ..., 0.]], shape=(40, 40))",
        "[[False False ... False]\n [False False ... False]]",
        "[['.' '.' ... '.']\n ['.' '.' ... '.']]",
        "['0010',\n '0000',\n ...,\n '0100']",
        "array(['0010', '0000', ..., '0100'])",
        "0 0 ... 0 0\n0 0 ... 0 0\n0 0 ... 0 0",
    ];
    for options in [ReadOptions::new(), ReadOptions::new().wall("1")] {
        assert_refuses(&options, texts.map(|text| (text, "left out")));
    }
    assert_plain(&["M = [0 0 1 0; ...\n 1 0 0 1; ...\n 0 0 1 0];"]);
}

#[test]
fn brackets_round_a_bare_drawing_change_nothing() {
    let symbols = |seed: usize, cell: usize| if seed >> cell & 1 == 1 { '#' } else { '.' };
    for seed in 0..1 << 9 {
        let row = |row: usize| String::from_iter((0..3).map(|col| symbols(seed, 3 * row + col)));
        let rows = [0, 1, 2].map(row);
        let text = format!("maze = [\n{}\n]", rows.join("\n"));
        assert_reads(&ReadOptions::new(), [(text.as_str(), rows.join("/").as_str())]);
    }
    assert_plain(&[
        "[\n.,.,#,.\n#,.,.,#\n.,.,#,.\n]",
        "rows = {'..#.', ...\n '#..#', ...\n '..#.'};",
        "['..#.', # and ... so on\n '#..#',\n '..#.']",
    ]);
    assert_reads(&ReadOptions::new(), [("[\nS.. # top\n..G # last\n]", "S../..E")]);
}

#[test]
fn a_change_that_is_written_out_is_applied() {
    let texts = [
        ("maze = ROWS\nmaze[0][1] = 1", ".##./#..#/..#."),
        ("maze = np.array(ROWS)\nmaze[1, 0] = 0  # a door\nmaze[-1][-1] = 3", "..#./...#/..#E"),
        ("void f() {\n  int m[3][4] = {{0,0,1,0},{1,0,0,1},{0,0,1,0}};\n  m[1][1] = 1; m[1][1] = 2;\n}", "..#./#S.#/..#."),
        ("m = [list('S.#'), list('#.E')]\nm[0][1] = '#'", "S##/#.E"),
        ("maze = ROWS\n# maze[0][1] = 1\nif maze[0][0] == 1: pass\nseen_maze[0][0] = 1", PLAIN),
        ("m = ROWS\ndef solve(r, c):\n    m[0][0] = -1\n    m[r][c] = -1\n    m[r + 1][c] = 0", PLAIN),
        ("walls = ROWS", PLAIN),
        (r#"{"maze": ROWS, "obstacles": [[0, 2], [1, 0]]}"#, PLAIN),
    ]
    .map(|(text, maze)| (text.replace("ROWS", ROWS), maze));
    assert_reads(&ReadOptions::new(), texts.iter().map(|(text, maze)| (&**text, *maze)));
}

#[test]
fn any_other_change_is_refused() {
    let changes = [
        "m = np.array(ROWS)\nm[0:2, 1] = 1",
        "m = ROWS\nfor r in range(3):\n    m[r][1] = 1",
        "m = ROWS\nfor r, c in more:\n    m[r][c] = 1",
        "m = ROWS\nif hard:\n    m[0][1] = 1",
        "m = ROWS\nm[0][1] = WALL",
        "m = ROWS\nm[7][1] = 1",
        "m = ROWS\nm.append([0] * 4)",
        "m = np.array(ROWS)\nm = 1 - m",
        "M = [0 0 1 0; 1 0 0 1; 0 0 1 0];\nM(1, 2) = 1;",
        "m = [[0,0,0],[0,0,0],[0,0,0]]\ndef solve():\n    for r, c in walls():\n        m[r][c] = 1",
        "int main() {\n  int m[3][3] = {0};\n  m[0][1] = 1;\n  printf(\"%2d\", m[0][0]);\n  printf(\"\\n\");\n}",
    ]
    .map(|text| text.replace("ROWS", ROWS));
    assert_refuses(&ReadOptions::new(), changes.iter().map(|text| (&**text, "code is not run")));
    let listed = format!(r#"{{"maze": {ROWS}, "obstacles": [[1, 1]]}}"#);
    assert_refuses(&ReadOptions::new(), [(&*listed, "'obstacles' changes the maze")]);
}

#[test]
fn a_maze_in_a_comment_counts_only_if_there_is_no_other() {
    assert_plain(&[
        "int main() { return 0; }\n/* int m[3][4] = {\n  {0,0,1,0},\n  {1,0,0,1},\n  {0,0,1,0}\n}; */",
        "/**\n * The maze:\n * ..#.\n * #..#\n * ..#.\n */\nclass Solver {}",
        "// 0 0 1 0\n// 1 0 0 1\n// 0 0 1 0\nfn main() {}",
        "# m = [[0,0,1,0],\n#      [1,0,0,1],\n#      [0,0,1,0]]\nprint(solve(m))",
        "# 0 0 1 0\n# 1 0 0 1\n# 0 0 1 0\nimport sys",
        "/* 1 1 1 1 1 1\n   1 0 0 0 0 1\n   1 0 1 1 0 1\n   1 1 1 1 1 1 */\nint m[3][4] = {{0,0,1,0},{1,0,0,1},{0,0,1,0}};",
    ]);
}

#[test]
fn an_example_or_a_repeat_is_not_a_second_maze() {
    assert_plain(&[
        "Format example: [\"S.#\", \"..E\"]\n..#.\n#..#\n..#.\n",
        "..#.\n#..#\n..#.\ne.g. [[0,0,0],[1,1,0],[0,0,0]]\n",
        r##"{"rows": [{"cells": "..#."}, {"cells": "#..#"}, {"cells": "..#."}]}"##,
    ]);
    let rows = "[[0,0,1],[1,0,0],[1,1,0],[0,0,0]]";
    let twice = format!("a = {rows}\nb = {rows}");
    assert_reads(&ReadOptions::new(), [(&*twice, "..#/#../##./...")]);
}
