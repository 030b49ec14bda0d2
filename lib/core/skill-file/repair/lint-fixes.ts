import { checkCutValues } from "../lint/cut-values";
import { checkColumns } from "../lint/entries";
import { checkKeys } from "../lint/keys";
import { checkSettings } from "../lint/settings";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { Diagnostic, SkillPart, TextEdit } from "../types";
import { foldKey } from "./known-keys";
import type { Mend } from "./mend";

/* The linter offers a fix for each of these. Only those that leave no doubt are made unasked. */

const PROSE_FIELDS = new Set<SkillPart>([
  "description",
  "title",
  "whenToUse",
  "argumentHint",
  "compatibility",
  "triggerExamples",
]);

/** `clause #4`, `matter # 12` and `the # of parties`, after anything but a number or a flag. */
const NUMBER_SIGN = /^(?!(?:true|false|[\d.]+) #)(?:[^#]* )?#(?: ?\d| of\b)/;
const HASHTAG = /(?:^| )#\S/;

type Rule = (skill: ParsedSkill) => Iterable<Diagnostic>;

interface Offer extends Pick<Diagnostic, "code" | "field"> {
  written: string;
  edit: TextEdit;
}

export function* respellKeys(skill: ParsedSkill): Generator<Mend> {
  for (const { field, written, edit } of offers(skill, checkKeys)) {
    // `Source:` and `Resources:` are more likely the author's own than an extractor's.
    const matters = field !== "frontmatter" || ["lq_ai", "metadata"].includes(edit.insert);
    const isSameWord = foldKey(written) === foldKey(edit.insert);
    // Otherwise a made-up description would take the place of the author's.
    const isTheDescription = field === "description";
    if (!(matters && isSameWord) && !isTheDescription) continue;
    const message = `Changed ${quoted(written)} to ${quoted(edit.insert)}, as tools expect it.`;
    yield { code: "key_spelling", message, edits: [edit] };
  }
}

export function* keepCutValues(skill: ParsedSkill): Generator<Mend> {
  for (const { field, written, edit } of offers(skill, checkCutValues)) {
    const isText = NUMBER_SIGN.test(written) || (PROSE_FIELDS.has(field) && HASHTAG.test(written));
    if (!isText) continue;
    const message = "Put quotation marks around a value, so that the words after # are not lost.";
    yield { code: "value_quoted", message, edits: [edit] };
  }
}

export function* mendFlagsAndTiers(skill: ParsedSkill): Generator<Mend> {
  for (const { code, written, edit } of offers(skill, checkSettings, checkColumns)) {
    const message = `Changed ${quoted(written)} to ${edit.insert}, as tools expect it.`;
    if (code === "invalid_flag") yield { code: "flag_value", message, edits: [edit] };
    if (code === "invalid_tier") yield { code: "tier_value", message, edits: [edit] };
  }
}

function* offers(skill: ParsedSkill, ...rules: Rule[]): Generator<Offer> {
  if (skill.problem) return;
  // Through an alias, the linter can reach the same text twice.
  const seen = new Set<number>();
  for (const { code, field, fix } of rules.flatMap((rule) => [...rule(skill)])) {
    const edit = fix?.edits[0];
    if (!edit || seen.has(edit.from)) continue;
    seen.add(edit.from);
    yield { code, field, edit, written: skill.source.slice(edit.from, edit.to) };
  }
}
