import "server-only";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { Busboy, type BusboyInstance } from "@fastify/busboy";
import { Refusal } from "@/lib/core/errors";
import { makeTemporaryFolder } from "@/lib/server/temporary-folders";
import { chunksOf } from "./chunks";
import { malformed } from "./read-body";

const MAX_FILES = 50_000;
const MAX_FIELD_BYTES = 4 * 2 ** 20;
/** Room for the fields, and for the headers of many small files. */
const ENVELOPE_BYTES = 16 * 2 ** 20;

/** A class, so that an operation can tell a real upload from JSON that names a path on the server. */
export class SpooledFile {
  size = 0;

  constructor(
    readonly name: string,
    readonly diskPath: string,
  ) {}
}

export interface SpooledUploads {
  fields: Record<string, string>;
  files: SpooledFile[];
  remove: () => Promise<void>;
}

export interface UploadLimit {
  maxBytes: number;
  /** The problem's code when the limit is passed. */
  code: string;
}

/** Writes a multipart body's files to a private temporary folder, so that memory stays flat. */
export async function spoolUploads(request: Request, limit: UploadLimit): Promise<SpooledUploads> {
  if (Number(request.headers.get("Content-Length")) > limit.maxBytes + ENVELOPE_BYTES)
    throw tooLarge(limit);
  const parser = parserFor(request);
  const refused = new AbortController();
  const folder = await makeTemporaryFolder("upload");
  const spooled: SpooledUploads = {
    fields: {},
    files: [],
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  };

  try {
    await new Promise<void>((resolve, reject) => {
      const writes: Promise<void>[] = [];
      let total = 0;
      parser.on("field", (name, value) => (spooled.fields[name] = value));
      parser.on("file", (_field, stream, name) => {
        const file = new SpooledFile(
          name || "upload",
          path.join(folder, String(spooled.files.length)),
        );
        spooled.files.push(file);
        stream.on("data", ({ length }: Buffer) => {
          file.size += length;
          total += length;
          if (total > limit.maxBytes) reject(tooLarge(limit));
        });
        writes.push(pipeline(stream, createWriteStream(file.diskPath)).catch(reject));
      });
      parser.on("filesLimit", () => reject(tooMany(limit)));
      parser.on("error", () => reject(cutShort()));
      parser.on("finish", () => Promise.all(writes).then(() => resolve()));
      feed(request, parser, limit, refused.signal).catch((error: unknown) =>
        reject(error instanceof Refusal ? error : cutShort()),
      );
    });
    return spooled;
  } catch (error) {
    refused.abort();
    parser.destroy();
    await spooled.remove();
    throw error;
  }
}

/** By hand, because Writable.toWeb in Node 20 queues thousands of chunks before it pushes back. */
async function feed(
  request: Request,
  parser: BusboyInstance,
  limit: UploadLimit,
  signal: AbortSignal,
): Promise<void> {
  let received = 0;
  for await (const chunk of chunksOf(request)) {
    received += chunk.length;
    if (received > limit.maxBytes + ENVELOPE_BYTES) throw tooLarge(limit);
    signal.throwIfAborted();
    if (!parser.write(chunk)) await once(parser, "drain", { signal });
  }
  parser.end();
}

function parserFor({ headers, body }: Request): BusboyInstance {
  const type = headers.get("Content-Type") ?? "";
  if (!body || !/^multipart\/form-data;.*boundary=./i.test(type)) {
    throw malformed("Send the files as multipart/form-data, each in a part named file.");
  }
  return new Busboy({
    headers: { "content-type": type },
    // A folder's files are named by their paths within it.
    preservePath: true,
    limits: { files: MAX_FILES, fields: 10, fieldSize: MAX_FIELD_BYTES },
  });
}

function cutShort(): Refusal {
  return malformed("The upload was cut short or is not well formed.");
}

function tooLarge({ maxBytes, code }: UploadLimit): Refusal {
  const detail = `This upload is larger than the limit of ${maxBytes / 2 ** 20} MiB. Send it in parts.`;
  return new Refusal({ status: 413, code, detail });
}

function tooMany({ code }: UploadLimit): Refusal {
  const detail = `This upload has more than ${MAX_FILES.toLocaleString("en")} files. Send it in parts.`;
  return new Refusal({ status: 413, code, detail });
}
