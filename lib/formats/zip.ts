// This build uses the platform's own compression, so it is small enough for the browser too.
import {
  BlobReader,
  configure,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
  ZipWriter,
  type ZipWriterConstructorOptions,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

configure({
  // They would need a looser content security policy.
  useWebWorkers: false,
  // The limit is for the whole process, so two slow downloads would hold up every other zip.
  maxWorkers: Number.MAX_SAFE_INTEGER,
});

type ZipEntry = [path: string, content: string | Uint8Array, comment?: string];

export type ZipEntries = AsyncIterable<ZipEntry>;

export class TooManyEntries extends Error {}

/** The files in a zip, from its directory. Unless `anyPath`, it is refused if a path leads out of it. */
export async function filesInZip(
  zip: Blob,
  { mostEntries = Infinity, anyPath = false } = {},
): Promise<FileEntry[]> {
  let claimed = 0;
  const entries = new ZipReader(new BlobReader(zip)).getEntriesGenerator({
    strictness: "tolerant",
    filenameValidation: anyPath ? "tolerant" : "balanced",
    normalizeFilename: (name) => name.replaceAll("\\", "/"),
    onprogress: (_, total) => void (claimed = total),
  });
  const files: FileEntry[] = [];
  for await (const entry of entries) {
    if (claimed > mostEntries) throw new TooManyEntries();
    if (!entry.directory) files.push(entry);
  }
  return files;
}

/** Unpacks as it is read. Fails on a wrong checksum, and as soon as the declared size is passed. */
export function unpack(
  entry: FileEntry,
  explain = (error: unknown): unknown => error,
): ReadableStream<Uint8Array> {
  let fail: (reason: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (reason) => controller.error(reason);
    },
  });
  entry
    .getData(writable, { checkCrc32: true, preventClose: true })
    .then(() => writable.close())
    .catch((error: unknown) => fail(explain(error)));
  return readable;
}

/** A zip that asks for each entry only when the last has been read, so that memory stays flat. */
export function zipStream(
  entries: ZipEntries | Iterable<ZipEntry>,
  options?: ZipWriterConstructorOptions,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new TransformStream();
  // With its size before each file, as programs that unzip from a stream need.
  const zip = new ZipWriter(writable, { dataDescriptor: false, ...options });

  async function write(): Promise<void> {
    for await (const [path, content, comment] of entries) {
      await zip.add(path, new Uint8ArrayReader(Buffer.from(content)), { comment });
    }
    await zip.close();
  }
  // A broken download is better than a whole-looking zip that lacks files.
  write()
    .catch((error: unknown) => writable.abort(error))
    .catch(() => undefined);
  return readable;
}

export async function zipBytes(
  entries: ZipEntries | Iterable<ZipEntry>,
  options?: ZipWriterConstructorOptions,
): Promise<Buffer<ArrayBuffer>> {
  return Buffer.from(await new Response(zipStream(entries, options)).arrayBuffer());
}
