// Runs the engine off the page's thread. The first message is its WebAssembly, and each later one
// a packet to answer. An answer of null says that the engine has stopped for good.

import type { Bytes } from "../common/packet.ts";

interface Exports {
  memory: WebAssembly.Memory;
  request(length: number): number;
  answer(): number;
  reply(): number;
}

let engine: Promise<Exports> | undefined;

async function load(code: Bytes): Promise<Exports> {
  return (await WebAssembly.instantiate(code)).instance.exports as unknown as Exports;
}

function answer(engine: Exports, packet: Bytes): Bytes {
  // An address over 2 GB arrives as a negative number.
  const place = engine.request(packet.length) >>> 0;
  new Uint8Array(engine.memory.buffer).set(packet, place);
  const length = engine.answer() >>> 0;
  return new Uint8Array(engine.memory.buffer, engine.reply() >>> 0, length).slice();
}

onmessage = ({ data }: MessageEvent<Bytes>) => {
  if (!engine) return void (engine = load(data));
  engine
    .then((ready) => answer(ready, data))
    .then((reply) => postMessage(reply, { transfer: [reply.buffer] }))
    .catch(() => postMessage(null));
};
