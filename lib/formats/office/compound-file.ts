import CFB from "cfb";

/**
 * The streams in the container of a .doc, .xls or .msg file, or of an encrypted Office file, by
 * paths such as "WordDocument" or "ObjectPool/_1/Workbook". Throws if it is damaged or cut short.
 */
export function streamsIn(bytes: Buffer): Map<string, Buffer> {
  const { FileIndex: entries, FullPaths: paths } = CFB.read(bytes, { type: "buffer" });
  const streams = new Map<string, Buffer>();
  entries.forEach(({ content, size }, at) => {
    const path = paths[at] ?? "/";
    if (path.endsWith("/")) return;
    const stream = Buffer.from(content ?? []);
    // The library hands back whatever there is of a stream.
    if (stream.length < size) throw new Error("A stream is cut short.");
    streams.set(path.slice(path.indexOf("/") + 1), stream);
  });
  return streams;
}
