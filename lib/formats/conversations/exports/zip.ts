import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { quoted } from "@/lib/formats/plain-text/wording";
import { UnreadableConversation } from "../types";
import { CHOOSE_THE_EXPORT, DOWNLOAD_AGAIN } from "./advice";

/** Large exports have conversations-000.json and so on. */
const CONVERSATIONS = /(?:^|[/\\])conversations(?:[-_ ]?\(?\d+\)?)?\.json$/i;
/** OpenAI's privacy portal wraps the usual export in another zip. */
const INNER_ZIP = /(?:^|[/\\])conversations[^/\\]*\.zip$/i;

export interface JsonFile {
  /** How a message names it. */
  subject: string;
  bytes: ReadableStream<Uint8Array>;
}

/** The files of conversations in a zip. Only they and the zip's directory are read. */
export async function* conversationFiles(zip: Blob, nested = false): AsyncGenerator<JsonFile> {
  const entries = await wantedEntries(zip, nested);
  if (entries.length === 0) {
    throw new UnreadableConversation(`This zip has no conversations.json. ${CHOOSE_THE_EXPORT}`);
  }
  for (const entry of entries) {
    if (entry.encrypted) {
      throw new UnreadableConversation(
        "This zip has a password. Unzip it, and choose the conversations.json inside.",
      );
    }
    if (CONVERSATIONS.test(entry.filename)) {
      yield { subject: quoted(entry.filename), bytes: unpacked(entry) };
    } else {
      yield* conversationFiles(await entry.getData(new BlobWriter()).catch(refuseAsDamaged), true);
    }
  }
}

async function wantedEntries(zip: Blob, nested: boolean): Promise<FileEntry[]> {
  // Its workers would need a looser content security policy. The browser's own inflater is used.
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkSignature: true });
  const entries = await reader.getEntries().catch(refuseAsDamaged);
  return entries
    .filter((entry) => !entry.directory)
    .filter(({ filename }) => CONVERSATIONS.test(filename) || (!nested && INNER_ZIP.test(filename)))
    .sort((a, b) => a.filename.localeCompare(b.filename, "en", { numeric: true }));
}

/** Unpacks no faster than it is read, and stops when the reader does. */
function unpacked(entry: FileEntry): ReadableStream<Uint8Array> {
  let fail: (reason: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (reason) => controller.error(reason);
    },
  });
  entry
    .getData(writable, { preventClose: true })
    .then(() => writable.close())
    .catch(() => fail(damage()));
  return readable;
}

function damage(): UnreadableConversation {
  return new UnreadableConversation(
    `This zip is damaged or was not downloaded whole. ${DOWNLOAD_AGAIN}`,
  );
}

function refuseAsDamaged(): never {
  throw damage();
}
