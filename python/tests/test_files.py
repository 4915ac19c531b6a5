"""Reading, saving and generating mazes, and the command."""

import io
import pathlib
import shutil
import subprocess
import sys
import sysconfig
from typing import Any

import numpy as np
import pytest

import migong

MAZES = pathlib.Path(__file__).parents[2] / "mazes"
TEXT = "0 0 1\n1 0 0\n"


def command(*arguments: str) -> subprocess.CompletedProcess[str]:
    script = shutil.which("migong", path=sysconfig.get_path("scripts"))
    assert script
    return subprocess.run([script, *arguments], capture_output=True, text=True, check=False)


def test_a_source_is_a_name_a_file_or_bytes(tmp_path: pathlib.Path) -> None:
    file = tmp_path / "迷宫.txt"
    file.write_text(TEXT)
    sources: list[Any] = [
        file,
        str(file),
        TEXT.encode(),
        io.StringIO(TEXT),
        io.BytesIO(b"001\n100"),
    ]
    for source in sources:
        assert migong.read(source).walls.tolist() == [[0, 0, 1], [1, 0, 0]]
    with pytest.raises(FileNotFoundError):
        migong.read(tmp_path / "missing.txt")
    with pytest.raises(migong.Error, match=r"migong\.parse"):
        migong.read(TEXT)


def test_a_remedy_can_be_applied_to_a_maze_that_is_already_read() -> None:
    maze = migong.parse("1 1 0\n0 1 1\n")
    with pytest.raises(migong.Error, match="wall=0") as refusal:
        maze.solve()
    path = maze.solve(**refusal.value.remedies[0])
    assert path
    assert path.moves == "RDR"


def test_a_note_is_a_warning_at_the_users_line() -> None:
    with pytest.warns(migong.MazeWarning, match="label") as notes:
        migong.parse("  A B C\nA 0 0 1\nB 1 0 0\nC 1 1 0\n")
    assert notes[0].filename == __file__


def test_an_exercise_has_many_mazes() -> None:
    mazes = migong.read_each(b"2\n1 3\nS.E\n2 2\nS#\n.E\n")
    assert [maze.shape for maze in mazes] == [(1, 3), (2, 2)]


def test_a_picture_is_solved_from_its_pixels(tmp_path: pathlib.Path) -> None:
    walls = migong.generate(15, 15, seed=2).walls
    walls[0, 1] = walls[14, 13] = False
    grey = np.pad(np.kron(~walls, np.ones((10, 10))), 20, constant_values=1).astype(np.uint8) * 255
    in_cells = migong.solve(walls)
    assert in_cells
    for pixels in (grey, np.dstack([grey] * 3)):
        maze = migong.read(pixels)
        for path in (maze.solve(), maze.solve((25, 35), (165, 155))):
            assert path
            assert 6 < path.steps / in_cells.steps < 11
            path.save(tmp_path / "solved.png")
    assert (tmp_path / "solved.png").read_bytes().startswith(b"\x89PNG")


def test_a_ros_map_is_solved_in_metres(tmp_path: pathlib.Path) -> None:
    (tmp_path / "map.pgm").write_text("P2 3 2 255  254 254 0  0 254 254")
    (tmp_path / "map.yaml").write_text(
        "image: map.pgm\nresolution: 0.5\norigin: [-1, 0, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    maze = migong.read(tmp_path / "map.yaml", metres=True)
    (tmp_path / "map.pgm").unlink()
    path = maze.solve((-0.9, 0.9), (0.3, 0.1), unknown_free=True)
    assert path
    assert (path.cost, path[0], path[-1]) == (1.5, (-0.75, 0.75), (0.25, 0.25))
    assert maze.distances((-0.9, 0.9))[1, 2] == 1.5


@pytest.mark.parametrize("dtype", ["?", "u1", ">i4", "f2", "f8"])
def test_numpy_and_migong_read_each_others_files(dtype: str, tmp_path: pathlib.Path) -> None:
    walls, file = np.asfortranarray([[0, 0, 1], [1, 0, 0]], dtype), tmp_path / "maze.npy"
    np.save(file, walls)
    assert command("distances", str(file), "-o", str(tmp_path / "field.npy")).returncode == 0
    assert np.array_equal(np.load(tmp_path / "field.npy"), migong.distances(walls))
    migong.read(file).save(tmp_path / "again.npy")
    assert np.array_equal(np.load(tmp_path / "again.npy"), walls)


def test_a_refused_save_leaves_the_file_alone(tmp_path: pathlib.Path) -> None:
    file = tmp_path / "maze.pbm"
    file.write_text("old")
    with pytest.raises(migong.Error, match="costs"):
        migong.Grid(costs=[[1, 2]]).save(file)
    assert [(it, it.read_text()) for it in tmp_path.iterdir()] == [(file, "old")]


@pytest.mark.parametrize("kind", ["backtracker", "eller", "obstacles"])
def test_a_seed_gives_the_commands_maze(kind: Any, tmp_path: pathlib.Path) -> None:
    migong.generate(9, 13, kind=kind, seed=7).save(tmp_path / "maze.txt")
    printed = command("generate", "9", "13", "--kind", kind, "--seed", "7").stdout
    assert (tmp_path / "maze.txt").read_text() == printed


@pytest.mark.parametrize(
    "options",
    [{"rows": -1}, {"rows": 10**9}, {"loops": 2}, {"density": 0.1}, {"seed": -1}, {"kind": "x"}],
)
def test_a_maze_that_cannot_be_generated_is_an_error(options: dict[str, Any]) -> None:
    arguments: dict[str, Any] = {"rows": 5, "cols": 5, **options}
    with pytest.raises(migong.Error):
        migong.generate(**arguments)


def test_thin_walls_become_cells_in_an_array() -> None:
    maze = migong.generate(4, 6, seed=1, thin_walls=True)
    assert (maze.shape, maze.walls.shape, maze.distances().shape) == ((4, 6), (9, 13), (4, 6))


def test_the_command_is_installed_with_its_exit_statuses() -> None:
    solved = command("solve", str(MAZES / "small.txt"), "--print", "steps")
    path = migong.read(MAZES / "small.txt").solve()
    assert path
    assert (solved.returncode, solved.stdout) == (0, f"{path.steps}\n")
    assert command("solve", "missing.txt").returncode == 2
    blocked = subprocess.run(
        [sys.executable, "-m", "migong", "solve"], input=b"S#G\n", capture_output=True, check=False
    )
    assert blocked.returncode == 1
