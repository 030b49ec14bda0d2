import { automaticValueOf } from "../body/automatic-values";
import { replaceWith, warning } from "../diagnostics";
import { quoted } from "../text";
import type { Diagnostic } from "../types";
import type { LintContext } from "./context";
import { matchRange } from "./places";
import { likelyMeant } from "./spelling";

const PLACEHOLDER = /\{\{[ \t]*([\p{L}\p{N}_-]+)[ \t]*\}\}/gu;
/** Also as other tools write them: `{{client name}}`, `{{tone:formal|plain}}`. */
const ANY_PLACEHOLDER = /\{\{[ \t]*([\p{L}\p{N}_-][^{}]{0,500})\}\}/gu;
const PLACEHOLDER_NAME = /^[\p{L}\p{N}_-]+$/u;

export function* checkDocumentPlaceholders({
  body,
  bodyRange,
  fields,
}: LintContext): Generator<Diagnostic> {
  const documents = new Set(
    fields.inputs.filter(({ type }) => type === "document").map(({ name }) => name),
  );
  const message =
    "This pastes the whole document into the instructions, where its text can pass for yours. Write “the document” instead: it is sent anyway, marked as data.";
  for (const match of body.matchAll(PLACEHOLDER)) {
    if (documents.has(match[1] ?? ""))
      yield warning("document_placeholder", "body", matchRange(match, bodyRange.from), message);
  }
}

/** Fenced code is passed over, since templates there have double braces of their own. */
export function* checkUnknownPlaceholders({ outline, fields }: LintContext): Generator<Diagnostic> {
  const names = new Set(
    fields.inputs.map(({ name }) => name).filter((name) => PLACEHOLDER_NAME.test(name)),
  );
  for (const line of outline.prose.filter(({ text }) => text.includes("{{"))) {
    for (const match of line.text.matchAll(ANY_PLACEHOLDER)) {
      const name = match[1]?.trimEnd() ?? "";
      if (names.has(name) || automaticValueOf(name)) continue;
      const range = matchRange(match, line.from);
      const meant = likelyMeant(name, names);
      const fix = meant ? replaceWith(`Change to {{${meant}}}`, range, `{{${meant}}}`) : undefined;
      const message = PLACEHOLDER_NAME.test(name)
        ? `No input is called ${quoted(name)}, so this is sent as typed. Add the input, or correct the name.`
        : `${quoted(match[0])} is sent as typed. To have it filled in, add an input with any choices, and put only its name between the braces, with _ for a space.`;
      yield warning("unknown_placeholder", "body", range, message, fix);
    }
  }
}
