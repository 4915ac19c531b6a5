import { button, type Child } from "../../common/dom.ts";
import type { Desk, Tool } from "../desk.ts";

/** One of the app's tabs. */
export interface Tab {
  root: HTMLElement;
  /** Is called when the tab comes into sight, and when it leaves. */
  enter?(): void;
  leave?(): void;
}

/** A button that stays pressed while `isOn`. */
export function latch(
  desk: Desk,
  isOn: () => boolean,
  action: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = button("", action, ...children);
  desk.onChange(() => (element.ariaPressed = String(isOn())));
  return element;
}

/** A button that takes up `tool`, or puts it down again. */
export function toolButton(desk: Desk, tool: Tool, ...children: Child[]): HTMLButtonElement {
  const take = () => {
    desk.tool = desk.tool === tool ? "look" : tool;
    desk.root.scrollIntoView({ block: "nearest" });
  };
  return latch(desk, () => desk.tool === tool, take, ...children);
}
