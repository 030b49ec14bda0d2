import CFB from "cfb";

/** The container of an old Office file, with these streams in it. */
export function buildCompound(streams: Record<string, Uint8Array>): Buffer {
  const container = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams)) {
    CFB.utils.cfb_add(container, path, Buffer.from(content));
  }
  return CFB.write(container, { type: "buffer" }) as Buffer;
}
