import { count } from "@/lib/formats/plain-text/wording";

export function counted(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** On one line, and with the middle left out if it is long. */
export function excerpt(text: string, longest: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= longest) return line;
  // Whole words only, since half of an amount would read as another amount.
  const start = line.slice(0, longest / 2).replace(/\S*$/, "");
  const end = line.slice(-longest / 2).replace(/^\S*/, "");
  return start + end === "" ? `${line.slice(0, longest)}…` : `${start}…${end}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
