// Asks the engine in its worker, one question at a time.

import { type Bytes, pack, unpack } from "../common/packet.ts";
import { fill, type Phrase } from "../common/phrase.ts";
import type { Questions, Reply, Saying, Source, Work } from "./protocol.ts";

const STOPPED: Phrase = [
  "The engine stopped, most likely for want of memory. Try a smaller maze or fewer rules.",
  "引擎停止了，多半是内存不足。请换一个小些的迷宫，或减少规则。",
];
const FAILED: Phrase = [
  "The browser could not do that ({why}).",
  "浏览器无法完成这项操作（{why}）。",
];

/** Something that can't be done, with the reason for the user. */
export class Refusal extends Error {
  readonly saying: Saying;

  constructor(why: Saying | Phrase) {
    super("refused");
    this.saying = "text" in why ? why : { kind: "app", text: why, remedies: [], quote: null };
  }
}

export class Cancelled extends Error {}

/** Why something failed, in the user's words if it was foreseen. */
export function reasonFor(error: unknown): Saying {
  return (error instanceof Refusal ? error : new Refusal(fill(FAILED, { why: String(error) })))
    .saying;
}

export interface Answer<Ask extends keyof Questions> {
  head: Questions[Ask][1];
  parts: Bytes[];
}

export class Engine {
  /** Is told whenever the engine starts or stops working. */
  onBusy: (isBusy: boolean) => void = () => undefined;
  readonly #script: string;
  readonly #code: Bytes;
  #worker: Worker | undefined;
  /** The source that the worker holds. */
  #source: Source | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #cancellations = 0;
  #abandon: ((why: Error) => void) | undefined;

  constructor(script: string, code: Bytes) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#code = code;
  }

  /** Fails with a `Refusal`, or with `Cancelled`. */
  ask<Ask extends keyof Questions>(
    ask: Ask,
    fields: Questions[Ask][0],
    work?: Work,
  ): Promise<Answer<Ask>> {
    const cancellations = this.#cancellations;
    const answer = this.#queue.then(async () => {
      if (cancellations !== this.#cancellations) throw new Cancelled();
      if (work && work.source !== this.#source) await this.#open(work.source);
      const { settings = [], changes = null, number = 0 } = work ?? {};
      return this.#exchange<Ask>(
        pack({ question: { ask, ...fields }, settings, changes, number }, []),
      );
    });
    if (this.#waiting++ === 0) this.onBusy(true);
    this.#queue = answer
      .catch(() => undefined)
      .then(() => --this.#waiting === 0 && this.onBusy(false));
    return answer;
  }

  /** Gives up every question that has not been answered. */
  cancel(): void {
    this.#cancellations++;
    if (this.#abandon) this.#stop(new Cancelled());
  }

  async #open(source: Source): Promise<void> {
    const question = {
      ask: "open",
      names: source.files.map(({ name }) => name),
      pixels: source.pixels,
    };
    await this.#exchange(
      pack(
        { question, settings: [], changes: null },
        source.files.map(({ bytes }) => bytes),
      ),
    );
    this.#source = source;
  }

  async #exchange<Ask extends keyof Questions>(packet: Bytes): Promise<Answer<Ask>> {
    if (!this.#worker) {
      this.#worker = new Worker(this.#script);
      this.#worker.postMessage(this.#code);
    }
    const worker = this.#worker;
    const bytes = await new Promise<Bytes>((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = () => this.#stop(new Refusal(STOPPED));
      worker.onmessage = ({ data }: MessageEvent<Bytes | null>) =>
        data ? resolve(data) : this.#stop(new Refusal(STOPPED));
      worker.postMessage(packet, [packet.buffer]);
    }).finally(() => (this.#abandon = undefined));
    const { head, parts } = unpack(bytes);
    const reply = head as Reply<Questions[Ask][1]>;
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return { head: reply.answer, parts };
  }

  #stop(why: Error): void {
    this.#worker?.terminate();
    this.#worker = this.#source = undefined;
    this.#abandon?.(why);
  }
}
