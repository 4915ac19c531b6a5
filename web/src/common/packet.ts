// Packets, as crates/migong-render/src/replay/film/packet.rs describes them.

export type Bytes = Uint8Array<ArrayBuffer>;

export function unpack(packet: Bytes): { head: unknown; parts: Bytes[] } {
  const lengths = new DataView(packet.buffer, packet.byteOffset, packet.length);
  const parts = [];
  for (let at = 0; at < packet.length;) {
    const end = at + 4 + lengths.getUint32(at, true);
    parts.push(packet.subarray(at + 4, end));
    at = end;
  }
  return { head: JSON.parse(new TextDecoder().decode(parts.shift())), parts };
}

export function pack(head: unknown, parts: Uint8Array[]): Bytes {
  const all = [new TextEncoder().encode(JSON.stringify(head)), ...parts];
  const packet = new Uint8Array(all.reduce((length, part) => length + 4 + part.length, 0));
  let at = 0;
  for (const part of all) {
    new DataView(packet.buffer).setUint32(at, part.length, true);
    packet.set(part, at + 4);
    at += 4 + part.length;
  }
  return packet;
}

/** Gives the numbers of a column, one at each call. An empty column is all zeros. */
export function column(bytes: Bytes): () => number {
  let at = 0;
  return () => {
    if (at >= bytes.length) return 0;
    const first = bytes[at++];
    let size = (first & 127) >> 1;
    for (let byte = first, worth = 64; byte > 127; worth *= 128) {
      byte = bytes[at++];
      size += (byte & 127) * worth;
    }
    return first & 1 ? -size : size;
  };
}

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Fails once there are more than `most` bytes, so that a small input can't fill the memory. */
export async function gunzip(bytes: Bytes, most = Infinity): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  // Read by hand, since Firefox logs an error when a `Response`'s stream fails.
  const [reader, chunks] = [stream.getReader(), [] as Bytes[]];
  for (let length = 0; length <= most;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  throw new RangeError("too long");
}
