import type { Finding, Sources } from "./types";

const EMAIL = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}/g;

/** What in `parts` came from the client's matter. So far, only email addresses. */
export function findConfidential(parts: string[], sources: Sources): Finding[] {
  const known = new Set([...sources.messages, ...sources.documents].join("\n").match(EMAIL));
  const found = parts.flatMap((text, part) =>
    [...text.matchAll(EMAIL)].map(({ 0: email, index: from }) => ({ email, part, from })),
  );
  return [...new Set(found.map(({ email }) => email))]
    .filter((email) => known.has(email))
    .map((text, index) => ({
      kind: "email",
      text,
      occurrences: found
        .filter(({ email }) => email === text)
        .map(({ part, from }) => ({ part, from, to: from + text.length })),
      inputName: `email_${index + 1}`,
      standIn: "[Email]",
    }));
}
