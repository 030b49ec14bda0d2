import { paragraphs, storable, titleFor } from "../text";
import type { ImportedConversation, Message } from "../types";

const NOTICES = {
  branches:
    "This conversation has edited or regenerated messages. Only its latest version is kept.",
  author: "Messages that are marked as neither yours nor the assistant's are left out.",
  broken: "The export lacks the start of this conversation.",
  files: "The export does not hold the text of some attached files, so only their names are kept.",
  media: "Images and recordings are left out.",
  tools: "Searches and other work with tools are left out.",
  unknown: "Some content of a kind that Deskbook does not know is left out.",
  garbled:
    "Some characters were damaged in the file, and show as �. The original download may have them.",
} as const;

/** Collects one conversation, and what had to be left out of it. */
export class Thread {
  private readonly turns: { role: Message["role"]; texts: string[] }[] = [];
  private readonly notices = new Set<keyof typeof NOTICES>();

  /** An answer comes in several pieces when the assistant stops to use a tool. */
  say(role: Message["role"], texts: string[]): void {
    const text = paragraphs(texts.map(storable));
    if (text === "") return;
    if (text.includes("\ufffd")) this.note("garbled");
    const last = this.turns.at(-1);
    if (role === "assistant" && last?.role === role) last.texts.push(text);
    else this.turns.push({ role, texts: [text] });
  }

  /** Nothing for the system and tools, whose messages the chat did not show. */
  roleOf(author: string): Message["role"] | undefined {
    const name = author.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");
    if (name === "user" || name === "human") return "user";
    if (name === "assistant") return name;
    if (name !== "system" && name !== "tool") this.note("author");
    return undefined;
  }

  note(notice: keyof typeof NOTICES): void {
    this.notices.add(notice);
  }

  /** An attached file, as it stands in its message. */
  attachment(name: string, text = ""): string {
    const label = `[Attached: ${name || "pasted text"}]`;
    if (text.trim() === "") this.note("files");
    return paragraphs([label, text]);
  }

  finish(key: string, title: string, updatedAt: number | undefined): ImportedConversation {
    const messages = this.turns.map(({ role, texts }) => ({ role, content: texts.join("\n\n") }));
    return {
      key: storable(key),
      title: titleFor(title, messages),
      updatedAt: updatedAt === undefined ? null : new Date(updatedAt).toISOString(),
      messages,
      notices: [...this.notices].map((notice) => NOTICES[notice]),
    };
  }
}

/** A document that the assistant wrote beside the chat, where it is often the real answer. */
export function titled(title: string, text: string): string {
  return title && text ? `**${title}**\n\n${text}` : text;
}
