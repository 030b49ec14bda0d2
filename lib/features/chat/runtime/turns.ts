import type { ModelMessage } from "ai";
import type { CitedDocument } from "@/lib/core/citations/cite";
import type { PromptPart } from "@/lib/core/prompt/assemble";
import { type DocumentToSend, withDocuments } from "@/lib/core/prompt/documents";
import { type Material, pastedIn } from "@/lib/core/prompt/inputs";
import { loadReadable } from "@/lib/features/chat/documents/readable";
import type { Sourced } from "@/lib/features/library/protection/material";
import type { Db, MessageRole } from "@/lib/server/database";

/** Providers refuse an empty message, and a skill and its inputs can be the whole request. */
const WORDLESS_REQUEST = "Please go ahead.";

export interface Turn extends Sourced {
  role: MessageRole;
  content: string;
  documents: (DocumentToSend & CitedDocument & Sourced)[];
}

/** An uploaded document, ready to go in a turn. */
export function uploaded<Stored extends { id: string }>(document: Stored): Stored & Sourced {
  return { ...document, from: [{ kind: "document", id: document.id }] };
}

/** A turn with no documents. */
export function plainTurn(role: MessageRole, content: string, from: Turn["from"]): Turn {
  return { role, content, documents: [], from };
}

/** A question outside any chat, with these uploaded documents in their order. */
export async function questionAbout(db: Db, ids: string[], content: string): Promise<Turn> {
  const documents = await loadReadable(db, ids);
  return { role: "user", content, documents: documents.map(uploaded), from: [] };
}

/** Every part of these turns that has come from somewhere. */
export function contentsOf(turns: Turn[]): Sourced[] {
  return turns.flatMap((turn) => [turn, ...turn.documents]);
}

export function textOf({ content, documents }: Turn): string {
  return withDocuments(content.trim() ? content : WORDLESS_REQUEST, documents);
}

export function toMessages(turns: Turn[]): ModelMessage[] {
  return turns.map((turn) => ({ role: turn.role, content: textOf(turn) }));
}

/** What a conversation, which ends with the question, offers to inputs that ask for a document. */
export function materialOf(turns: Turn[]): Material {
  return {
    documents: turns
      .toReversed()
      .flatMap(({ documents }, age) =>
        documents.map(({ id, name, sha256 }) => ({ id, name, sha256, current: age === 0 })),
      ),
    pasted: pastedIn(
      turns.flatMap(({ role, content }) => (role === "user" ? content : [])).toReversed(),
    ),
  };
}

export function partsOf(turns: Turn[]): PromptPart[] {
  const earlier = turns.slice(0, -1).map(({ content }) => content);
  return [
    ...turns.flatMap(({ documents }) => documents.map(({ name, text }) => ({ label: name, text }))),
    { label: "Earlier messages", text: earlier.join("\n") },
    { label: "Your message", text: turns.at(-1)?.content ?? "" },
  ];
}
