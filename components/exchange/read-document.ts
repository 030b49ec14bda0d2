import { browserPost } from "@/components/ui/browser-post";
import type { readForSkill } from "@/lib/features/workflows/exchange/read-for-skill";

export type DocumentReading = Awaited<ReturnType<typeof readForSkill>>;

/** Has the server read a Word or PDF file. Throws an Error whose message can be shown. */
export async function readDocument(
  file: File,
  as: "instructions" | "reference",
): Promise<DocumentReading> {
  const body = new FormData();
  body.append("as", as);
  body.append("file", file);
  return (await (await browserPost("imports/readings", { body })).json()) as DocumentReading;
}
