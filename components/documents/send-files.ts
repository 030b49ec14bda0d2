import type { PickedFile } from "@/components/exchange/picked-files";
import { browserPost, jsonLinesOf } from "@/components/ui/browser-post";
import { isZipName, nameFromPath } from "@/lib/core/documents/path-name";
import type { Problem } from "@/lib/core/problem";
import type { AddedFile } from "@/lib/features/chat/documents/add-many";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { junkAt } from "@/lib/formats/junk";

/** Where an upload is being attached. It takes that place's tier and matter as it is stored. */
export interface Home {
  chat_id?: string | null;
  matter_id?: string | null;
  minimum_inference_tier?: number | null;
}

/** One request, which gives one document or several. */
export interface Sending {
  name: string;
  send: (signal: AbortSignal) => AsyncGenerator<AddedFile>;
}

/** A folder's files in the order of their paths, without those that only the computer uses. */
export function filesAmong(picked: PickedFile[]): File[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const roots = new Set(picked.map(({ path }) => path.split("/")[0] ?? ""));
  const [container = ""] = roots.size === 1 ? roots : [];
  const loose = picked.filter(({ path }) => !path.includes("/")).map(({ file }) => file);
  const inFolders = picked
    .filter(({ path }) => path.includes("/") && junkAt(path) === undefined)
    .sort((a, b) => compare(a.path, b.path))
    .map(({ path, file }) => new File([file], nameFromPath(path, container)));
  return [...loose, ...inFolders];
}

export function sendingOf(file: File, home: () => Home, unpacksZips: boolean): Sending {
  const { name } = file;
  return {
    name,
    async *send(signal) {
      const body = new FormData();
      for (const [key, value] of Object.entries(home())) if (value) body.set(key, String(value));
      body.set("reuse", "true");
      body.set("file", file);
      if (unpacksZips && isZipName(name)) return yield* linesFrom("files/zips", { body, signal });
      const response = await postPatiently("files", { body, signal });
      yield { name, document: (await response.json()) as DocumentView, error: null };
    },
  };
}

export function sendingOfAttachments(email: DocumentView, positions: number[]): Sending {
  const only = positions.length === 1 ? email.attachments[positions[0] ?? 0] : undefined;
  const init = { body: JSON.stringify({ file_id: email.id, positions }) };
  return {
    name: only?.name ?? `the attachments of ${email.name}`,
    send: (signal) => linesFrom("files/attachments", { ...init, signal }),
  };
}

async function* linesFrom(path: string, init: RequestInit): AsyncGenerator<AddedFile> {
  for await (const lines of jsonLinesOf<AddedFile>(await postPatiently(path, init))) yield* lines;
}

/** A large folder can pass the limit on uploads in a minute, and then waits for the next. */
async function postPatiently(path: string, init: RequestInit): Promise<Response> {
  for (;;) {
    try {
      return await browserPost(path, init);
    } catch (error) {
      const { code, retry_after = 1 } = ((error as Error).cause ?? {}) as Partial<Problem>;
      if (code !== "rate_limited") throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * retry_after));
    }
  }
}
