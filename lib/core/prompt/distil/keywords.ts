const LENGTH = 120;

export const KEYWORD_TASK =
  "Name the kind of legal task in the material above with 2 to 5 keywords, on one line, separated by spaces. Leave out the names of people and companies. Write nothing else.";

/** The words in a model's reply, safe to search for. A reasoning model thinks aloud first. */
export function keywordsFrom(reply: string): string[] {
  const spoken = reply.replace(/<think>[^]*?(?:<\/think>|$)/gi, "").replace(/^[^]*<\/think>/i, "");
  const line = spoken.trim().split(/[\r\n]/, 1)[0] ?? "";
  const words = line.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const plain = words.filter((word) => !/^(?:and|or|not|near)$/i.test(word)).join(" ");
  return [...plain].slice(0, LENGTH).join("").split(" ").filter(Boolean);
}
