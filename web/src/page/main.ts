// The page that `migong trace` writes: the viewer, with a film packed inside.

import { make, spoken } from "../common/dom.ts";
import { fromBase64, gunzip } from "../common/packet.ts";
import { preferences } from "../common/preferences.ts";
import { switches } from "../common/switches.ts";
import { packedFilm } from "../viewer/film.ts";
import { Viewer } from "../viewer/viewer.ts";
import { WORDS } from "../viewer/words.ts";

const film = packedFilm(
  await gunzip(fromBase64(document.querySelector("#film")?.textContent ?? "")),
);
const viewer = await Viewer.open(film, { isPair: true, algorithms: [] });
const title = film.maze.labels.title || WORDS.untitled;
const heading = make("div", "heading", make("h1", "", title), make("span", "size", viewer.size));
const header = make("header", "", heading, make("nav", "", viewer.compareButton, ...switches()));
document.body.replaceChildren(header, make("main", "", viewer.root));
document.addEventListener("keydown", (event) => viewer.key(event));
preferences.onChange(() => {
  document.title = spoken(title);
  viewer.refresh();
});
preferences.set({ language: film.language ?? preferences.language });
