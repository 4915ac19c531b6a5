// A canvas that shows a maze, and can be zoomed, dragged, pointed at and walked with the keys.

import { iconButton, label, make } from "../common/dom.ts";
import { clamp, NONE } from "../common/numbers.ts";
import type { Phrase } from "../common/phrase.ts";
import { Camera, View } from "./camera.ts";
import { type Drag, listenForGestures } from "./gestures.ts";
import { type Maze, type Point, rowOf } from "./maze.ts";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An arrow key moves at least this many CSS pixels, and with Shift this many times as far. */
const LEAST_STRIDE = 3;
const LEAP = 8;

/** Whoever shows a maze on a surface. Points are columns and rows, with fractions. */
export interface Owner {
  readonly maze: Maze;
  /** The cell that is pointed at or chosen with the keys, or NONE. */
  readonly pointed: number;
  /** The cell that the keys start from, and the zoom buttons close in on. */
  readonly focus: number;
  pointAt(cell: number): void;
  tap(point: Point, isTouch: boolean): void;
  grab?(point: Point): Drag | undefined;
  /** The camera has moved, or the canvas has a new size. */
  redraw(byHand: boolean): void;
}

export class Surface {
  readonly camera = new Camera();
  readonly canvas = make("canvas");
  readonly root = make("div", "board", this.canvas);
  readonly #zoomOut = iconButton("M6 12h12", ["Zoom out", "缩小"], () => this.#zoom(1 / 2));
  readonly #zoomIn = iconButton("M6 12h12M12 6v12", ["Zoom in", "放大"], () => this.#zoom(2));
  readonly zoomButtons = make("div", "zoom", this.#zoomOut, this.#zoomIn);
  readonly #owner: Owner;

  constructor(owner: Owner, name: Phrase) {
    const { canvas, camera } = this;
    this.#owner = owner;
    label(canvas, name).tabIndex = 0;
    canvas.setAttribute("role", "application");
    new ResizeObserver(() => owner.redraw(false)).observe(canvas);
    listenForGestures(canvas, {
      grab: (point) => {
        const drag = owner.grab?.(this.view.pointAt(point));
        return (
          drag && { move: (to) => drag.move(this.view.pointAt(to)), end: (kept) => drag.end(kept) }
        );
      },
      tap: (point, isTouch) => owner.tap(this.view.pointAt(point), isTouch),
      hover: (point) => owner.pointAt(point ? this.view.cellOf(this.view.pointAt(point)) : NONE),
      pan: (by) => {
        camera.panBy(this.view, by);
        owner.redraw(true);
      },
      zoom: (factor, at) => {
        camera.zoomAt(this.view, factor, at);
        owner.redraw(true);
      },
    });
    canvas.addEventListener("keydown", (event) => this.key(event));
    canvas.addEventListener("focus", () => this.#goTo(owner.focus));
    canvas.addEventListener("blur", () => owner.pointAt(NONE));
  }

  get view(): View {
    const { width, height } = this.canvas;
    return new View(this.#owner.maze, this.camera, width, height, devicePixelRatio);
  }

  /** Clears the canvas for a new frame. */
  begin(): CanvasRenderingContext2D {
    const { canvas, camera } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
      Math.max(1, Math.round(length * devicePixelRatio)),
    );
    // While it is hidden it keeps its size, so that a tap is right as soon as it is back.
    if (canvas.clientWidth > 0 && (canvas.width !== width || canvas.height !== height))
      Object.assign(canvas, { width, height });
    this.root.classList.toggle("zoomed", camera.zoom > 1);
    this.#zoomOut.disabled = camera.zoom === 1;
    this.#zoomIn.disabled = camera.zoom >= this.view.mostZoom;
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    return pen;
  }

  /** Moves the camera if `cell` is out of sight. */
  reveal(cell: number): void {
    if (cell !== NONE && !this.view.shows(cell)) this.camera.lookAt(this.view, cell);
  }

  #zoom(factor: number): void {
    const [{ view, camera, canvas }, { focus }] = [this, this.#owner];
    camera.zoomAt(view, factor, [canvas.clientWidth / 2, canvas.clientHeight / 2]);
    if (focus !== NONE && view.shows(focus)) camera.lookAt(this.view, focus);
    this.#owner.redraw(true);
  }

  /** Moves the cursor. */
  key(event: KeyboardEvent): void {
    const [move, { maze, pointed, focus }] = [ARROWS[event.key], this.#owner];
    if (event.key === "Escape") this.canvas.blur();
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const least = maze.pixels ? Math.ceil((LEAST_STRIDE * devicePixelRatio) / this.view.size) : 1;
    const stride = least * (event.shiftKey ? LEAP : 1);
    const from = Math.max(0, pointed === NONE ? focus : pointed);
    const row = clamp(rowOf(maze, from) + stride * move[1], 0, maze.rows - 1);
    this.#goTo(row * maze.cols + clamp((from % maze.cols) + stride * move[0], 0, maze.cols - 1));
  }

  #goTo(cell: number): void {
    this.reveal(cell);
    this.#owner.pointAt(cell);
  }
}
