import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { quoted } from "@/lib/formats/plain-text/wording";
import { filesInZip, unpack } from "@/lib/formats/zip";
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
      yield { subject: quoted(entry.filename), bytes: unpack(entry, damage) };
    } else {
      const inner = await new Response(unpack(entry)).blob().catch(refuseAsDamaged);
      yield* conversationFiles(inner, true);
    }
  }
}

async function wantedEntries(zip: Blob, nested: boolean): Promise<FileEntry[]> {
  const entries = await filesInZip(zip).catch(refuseAsDamaged);
  return entries
    .filter(({ filename }) => CONVERSATIONS.test(filename) || (!nested && INNER_ZIP.test(filename)))
    .sort((a, b) => a.filename.localeCompare(b.filename, "en", { numeric: true }));
}

function damage(): UnreadableConversation {
  return new UnreadableConversation(
    `This zip is damaged or was not downloaded whole. ${DOWNLOAD_AGAIN}`,
  );
}

function refuseAsDamaged(): never {
  throw damage();
}
