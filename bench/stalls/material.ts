import { readFileSync } from "node:fs";
import type { ApiClient } from "@/test/support/api-client";
import { zipOf } from "@/test/support/zip";

const WORDS = readFileSync("skills/nda-review/SKILL.md", "utf8").match(/\b[a-z]+\b/g) ?? [];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A built-in skill's words in an order that the seed fixes, so common words are still common. */
export function prose(words: number, seed: number): string {
  let state = seed * 7919 + 1;
  return times(words, () => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length];
  }).join(" ");
}

export function zipOfSkills(count: number): Promise<Buffer> {
  const entries = times(count, (index) => [
    `skill-${index}/SKILL.md`,
    `---\nname: skill-${index}\ndescription: Does a fictional task.\n---\n${prose(300, index)}\n`,
  ]);
  return zipOf(Object.fromEntries(entries));
}

/** The path of a new chat. */
export async function newChat(person: ApiClient): Promise<string> {
  return `/chats/${(await person.must("POST", "/chats", {})).id}`;
}
