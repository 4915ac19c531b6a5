// What the page shows must be what the command's own search did.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { click, drawn, open, press, text, texts } from "./browser.ts";
import { file, makePage, migong, MOUSE } from "./command.ts";
import { painted, readPane, seek } from "./viewer.ts";

test("the queue is stepped from the start to the shortest path", async () => {
  const page = await open(makePage(MOUSE));
  assert.equal((await readPane(page)).sentence, "Put (0,0) in the queue to start.");
  await seek(page, 4);
  await press(page, "ArrowRight");
  let pane = await readPane(page);
  assert.equal(pane.sentence, "Take (0,2) from the head of the queue.");
  assert.equal(pane.line, "cell ← take from the head");
  await press(page, "ArrowRight");
  assert.deepEqual(await readPane(page), {
    sentence: "Add (1,2) and (0,3) at the tail, with (0,2) as predecessor.",
    line: "link it to cell, add it at the tail",
    counts: [3, 2, 5],
    frontier: ["(1,2)", "(0,3)"],
    ends: ["head", "tail"],
    note: [],
  });
  pane = await readPane(page, 2);
  assert.deepEqual([...pane.frontier, ...pane.ends], ["(0,3)", "(1,2)", "top", "bottom"]);
  await seek(page, 2 * 34 + 13);
  assert.equal((await readPane(page)).sentence, "Walk back from (0,1) to its predecessor, (0,0).");
  await press(page, "End");
  assert.equal((await readPane(page)).sentence, "The shortest path has 13 steps.");
  assert.match((await readPane(page, 2)).sentence, /may not be the shortest/);
});

const WEIGHTS = "1 1 4 1 1\n1 9 9 1.5 2\n2 0 1 1 1\n1 1 7 1 1\n";
const THIRDS = [0, 1, 2, 3, 4]
  .map((row) => [1, 2, 3, 4, 5].map((col) => (1 + ((row * 5 + col * col) % 3)) / 30).join(" "))
  .join("\n");
const CASES: Record<string, [string, string]> = {
  "thin walls": [migong(["generate", "4", "5", "--thin-walls", "--seed", "1"]), "--one-based"],
  "several ends": [MOUSE, "--algorithm dfs --from 0,0 --from 0,5 --to 7,6 --to 7,0 --xy"],
  "costs and diagonals": [WEIGHTS, "--weights --diagonals corner"],
  "costs that tie only once they are rounded": [THIRDS, "--weights"],
  "A*": [WEIGHTS, "--weights --diagonals corner --algorithm astar --one-based --xy"],
};

for (const [name, [maze, line]] of Object.entries(CASES)) {
  test(`each step agrees with trace --json: ${name}`, async () => {
    const flags = line.split(" ");
    const lines = migong(["trace", "--json", ...flags], maze)
      .trim()
      .split("\n");
    const result = JSON.parse(lines.pop() ?? "") as { steps: number; cost: number };
    const page = await open(makePage(maze, flags));
    for (const [done, step] of lines.entries()) {
      await seek(page, 2 * done);
      const [next] = await texts(page, ".chip span");
      assert.equal(next, `(${(JSON.parse(step) as { take: number[] }).take.join()})`);
    }
    await press(page, "End");
    const cost =
      result.cost === result.steps ? "" : ` and costs ${Number(result.cost.toPrecision(6))}`;
    assert.ok((await readPane(page)).sentence.includes(`${result.steps} steps${cost}`));
  });
}

test("backtracking advances and retreats beside the queue", async () => {
  const page = await open(makePage("G . S .\n", ["--algorithm", "backtrack"]));
  await seek(page, 2);
  let pane = await readPane(page);
  assert.deepEqual(
    [pane.sentence, ...pane.frontier],
    ["Advance to (0,3), and push it.", "(0,3)", "(0,2)"],
  );
  await seek(page, 4);
  pane = await readPane(page);
  assert.equal(pane.sentence, "(0,3) is a dead end: pop it, and retreat to (0,2).");
  assert.deepEqual(
    [pane.line, pane.counts, pane.frontier],
    ["else: pop, and so retreat", [1, 1, 2], ["(0,2)"]],
  );
  assert.deepEqual((await readPane(page, 2)).ends, ["head", "tail"]);
  await press(page, "End");
  assert.deepEqual((await readPane(page)).frontier, ["(0,0)", "(0,1)", "(0,2)"]);
});

test("a path round the mud is the cheapest, and not the shortest", async () => {
  const page = await open(makePage("S~G\n...\n", ["--cost", "~=5"]));
  await press(page, "End");
  assert.equal((await readPane(page)).sentence, "The cheapest path has 4 steps and costs 4.");
});

test("costs of any size keep their digits", async () => {
  const page = await open(makePage("1 0.000000001 0.125 1234567 1e290 1\n", ["--weights"]));
  const shown = [];
  for (const step of [2, 3, 4, 5]) {
    await seek(page, 2 * step - 1);
    shown.push((await readPane(page)).sentence.split(": ")[1]);
  }
  assert.deepEqual(shown, ["1e-9.", "0.125.", "1234567.13.", "1e290."]);
});

test("a long list of cells is cut short", async () => {
  const page = await open(makePage("...\n.S.\n..G\n", ["--diagonals", "any"]));
  await seek(page, 2);
  assert.match((await readPane(page)).sentence, /^Add \S+, \S+, \S+ and 5 more, with/);
});

test("a maze may have no path", async () => {
  const page = await open(makePage("0 1\n1 0\n"));
  await press(page, "End");
  const { sentence, line, frontier } = await readPane(page);
  assert.equal(sentence, "The queue is empty and no goal was reached: no path exists.");
  assert.deepEqual([line, ...frontier], ["there is no path", "empty"]);
});

test("--versus picks the second algorithm, and the menus offer all that suit", async () => {
  const page = await open(makePage(WEIGHTS, ["--weights", "--versus", "dfs"]));
  const menus = await page.$$eval(".pane select", (all) => all.map((it) => [it.value, it.length]));
  assert.deepEqual(menus, [
    ["dijkstra", 4],
    ["dfs", 4],
  ]);
  await page.select(".pane:last-child select", "astar");
  await drawn(page);
  await press(page, "ArrowRight");
  assert.match((await readPane(page, 2)).sentence, /least cost \+ estimate: 0 \+ \d/);
});

test("a 500 x 500 maze makes a small page that plays to its end", async () => {
  const made = makePage(migong(["generate", "500", "500", "--kind", "obstacles", "--seed", "1"]));
  assert.ok(statSync(made).size < 2e6);
  const page = await open(made);
  await press(page, "+", "+", "+", "+", "+", "+", " ");
  await page.waitForSelector(".pane[data-phase=found]");
  await seek(page, 60_000);
  const { counts, frontier } = await readPane(page);
  assert.equal(frontier.length - 1 + Number(frontier.at(-2)), counts[1]);
});

test("--cell-format and --lang are followed", async () => {
  const page = await open(
    makePage(MOUSE, ["--cell-format", "<%c|%r>", "--one-based", "--lang", "zh"]),
  );
  await seek(page, 2);
  assert.equal((await readPane(page)).sentence, "把 <2|1> 加入队尾，前驱记为 <1|1>。");
});

test("a length in metres has its unit", async () => {
  file("floor.pgm", "P2 3 1 255 255 255 255\n");
  const map =
    "image: floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
  const page = await open(
    makePage(map, ["--metres", "--from", "0.2,0.2", "--to", "1.2,0.2"], "map.yaml"),
  );
  await press(page, "End");
  assert.equal((await readPane(page)).sentence, "The shortest path has 2 steps and is 1 m long.");
});

test("a waiting cell shows the keys held", async () => {
  const page = await open(makePage("aSAG\n####\n", ["--keys", "a"]));
  await seek(page, 5);
  assert.equal((await readPane(page)).sentence, "Take (0,1) [key a] from the head of the queue.");
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, ".pane:first-child .chip > *"), ["(0,2)", "a"]);
});

test("levels stand side by side, and a cell is named by three numbers", async () => {
  const page = await open(makePage("S#\n##\n\n..\n#G\n", ["--levels", "--one-based"]));
  assert.equal(await text(page, ".size"), "2 levels of 2 × 2 cells");
  await seek(page, 2);
  assert.deepEqual((await readPane(page)).frontier, ["(2,1,1)"]);
  const [[start], waiting] = [await painted(page, "start"), await painted(page, "waiting")];
  assert.ok(waiting.every(([x, y]) => x > start[0] + 96 && Math.abs(y - start[1]) < 96));
});

test("a jump is in the legend, and its arc stays inside the maze", async () => {
  const page = await open(makePage("S#####G\n#######\n#######\n", ["--wrap"]));
  await press(page, "End");
  assert.equal(await text(page, ".for-jump"), "jump");
  const top = async (colour: string) => (await painted(page, colour))[0][1];
  assert.ok((await top("path")) > (await top("wall")));
});

test("a broken wall between cells is crossed", async () => {
  const heightOfPath = async (between: string) => {
    const maze = `+---+---+---+\n| S ${between}     G |\n+---+---+---+\n`;
    const page = await open(makePage(maze, ["--break", "1"]));
    await press(page, "End");
    const [[x]] = await painted(page, "start");
    const rows = (await painted(page, "path")).filter((it) => it[0] < x + 58).map((it) => it[1]);
    return Math.max(...rows) - Math.min(...rows);
  };
  assert.ok((await heightOfPath("|")) > 1.3 * (await heightOfPath(" ")));
});

test("a cell in two states lists both, and each sentence names the state", async () => {
  const page = await open(makePage("aS..AG\n", ["--keys", "a"]));
  await seek(page, 6);
  const { sentence } = await readPane(page);
  assert.equal(sentence, "Add (0,1)[a] at the tail, with (0,0)[a] as predecessor.");
  await page.focus("canvas");
  await press(page, "ArrowRight");
  assert.deepEqual((await readPane(page)).note, [
    ...["(0,1)", "taken", "waiting", "state", "—", "key a"],
    ...["distance", "0", "2", "predecessor", "—", "(0,0)[a]"],
  ]);
  await press(page, "Escape", "End", "ArrowLeft");
  assert.equal(
    (await readPane(page)).sentence,
    "Walk back from (0,0)[a] to its predecessor, (0,1).",
  );
});

test("zoomed in, the current cell stays in sight at speed", async () => {
  const page = await open(
    makePage(migong(["generate", "151", "151", "--loops", "0.2", "--seed", "1"])),
  );
  for (let zoom = 0; zoom < 4; zoom++) await click(page, "Zoom in");
  for (let look = 0; look < 3; look++) {
    const { counts } = await readPane(page);
    await press(page, " ");
    await page.waitForFunction(
      (was) => Number(document.querySelector(".count b")?.textContent) > was + 200,
      {},
      counts[0],
    );
    await press(page, " ");
    assert.ok((await painted(page, "current")).length > 0);
  }
});

test("the middle of a long queue can be opened", async () => {
  const page = await open(makePage(`${`${".".repeat(60)}\n`.repeat(60)}`, ["--from", "30,30"]));
  await seek(page, 1000);
  await click(page, "Show them all");
  const { counts, frontier } = await readPane(page);
  assert.ok(counts[1] > 40);
  assert.equal(new Set(frontier).size, counts[1]);
});
