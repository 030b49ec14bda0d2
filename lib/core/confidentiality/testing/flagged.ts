import { findConfidential } from "../find-confidential";

/** Each finding as "kind: occurrence | occurrence", with `source` as the chat's one message. */
export function flagged(skill: string, source = skill): string[] {
  return findConfidential([skill], { messages: [source], documents: [] }).map(
    ({ kind, occurrences }) =>
      `${kind}: ${occurrences.map(({ from, to }) => skill.slice(from, to)).join(" | ")}`,
  );
}
