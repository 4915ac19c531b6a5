// The user's own picture, under the route.

import { newPen } from "../board/cells.ts";
import type { Pen } from "../board/pen.ts";
import type { Bytes } from "../common/packet.ts";

export class Backdrop {
  readonly width: number;
  readonly height: number;
  /** Each is half the size of the last. Shrinking by more at once would skip thin walls. */
  readonly #sizes: (ImageBitmap | HTMLCanvasElement)[];

  static async of(rgba: Bytes, width: number): Promise<Backdrop> {
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    return new Backdrop(await createImageBitmap(new ImageData(pixels, width)));
  }

  private constructor(readonly whole: ImageBitmap) {
    [this.width, this.height, this.#sizes] = [whole.width, whole.height, [whole]];
  }

  draw({ context, view }: Pen): void {
    const halvings = Math.max(0, Math.round(-Math.log2(view.size)));
    while (this.#sizes.length <= halvings) {
      const [last, pen] = [this.#sizes[this.#sizes.length - 1], newPen()];
      const [width, height] = [Math.ceil(last.width / 2), Math.ceil(last.height / 2)];
      Object.assign(pen.canvas, { width, height });
      pen.drawImage(last, 0, 0, width, height);
      this.#sizes.push(pen.canvas);
    }
    context.imageSmoothingEnabled = view.size < 3;
    context.drawImage(
      this.#sizes[halvings],
      view.left,
      view.top,
      this.width * view.size,
      this.height * view.size,
    );
  }
}
