// Turns the events of mice, pens and fingers into taps, drags and pinches, in CSS pixels.

import { releaseKeys } from "../common/dom.ts";
import { clamp } from "../common/numbers.ts";
import type { Point } from "./maze.ts";

/** How far a pointer may stray and still tap. */
const SLOP = 8;

/** Something that has been taken hold of. */
export interface Drag {
  move(point: Point): void;
  /** Lets go. A drag that a second finger or the browser took over is not `kept`. */
  end(kept: boolean): void;
}

export interface Gestures {
  /** Without anything to hold at `point`, a drag pans. */
  grab(point: Point): Drag | undefined;
  tap(point: Point, isTouch: boolean): void;
  hover(point: Point | undefined): void;
  pan(by: Point): void;
  zoom(factor: number, at: Point): void;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function listenForGestures(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  /** Where the only pointer went down, while it may still tap. */
  let tapAt: Point | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const letGo = (kept: boolean) => {
    drag?.end(kept);
    drag = tapAt = undefined;
  };

  element.addEventListener("pointerdown", (event) => {
    // A click leaves the keys with the page, and so with the timeline or the maze that it shows.
    event.preventDefault();
    releaseKeys();
    if (event.isPrimary) pointers.clear();
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    letGo(false);
    if (pointers.size > 1 || event.button !== 0) return;
    drag = gestures.grab(pointOf(event));
    if (!drag) tapAt = pointOf(event);
  });

  element.addEventListener("pointermove", (event) => {
    const [point, before] = [pointOf(event), pointers.get(event.pointerId)];
    if (!before) {
      if (event.pointerType !== "touch") gestures.hover(point);
      return;
    }
    if (tapAt && distance(tapAt, point) <= SLOP) return;
    tapAt = undefined;
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (drag) return drag.move(point);
    const share = other ? 1 / 2 : 1;
    gestures.pan([(point[0] - before[0]) * share, (point[1] - before[1]) * share]);
    if (!other) return;
    const factor = distance(point, other) / Math.max(1, distance(before, other));
    gestures.zoom(factor, [(point[0] + other[0]) / 2, (point[1] + other[1]) / 2]);
  });

  element.addEventListener("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (tapAt) gestures.tap(tapAt, event.pointerType === "touch");
    letGo(true);
  });
  element.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    letGo(false);
  });
  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") gestures.hover(undefined);
  });

  // One finger scrolls the page, unless it holds something. Two fingers never do.
  const keepTouch = (event: TouchEvent) => {
    if (event.cancelable && (drag || pointers.size > 1)) event.preventDefault();
  };
  element.addEventListener("touchstart", keepTouch, { passive: false });
  element.addEventListener("touchmove", keepTouch, { passive: false });

  // A pinch on a touchpad also arrives as the wheel with Ctrl.
  const wheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    gestures.zoom(2 ** clamp(-event.deltaY / 100, -0.5, 0.5), pointOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
