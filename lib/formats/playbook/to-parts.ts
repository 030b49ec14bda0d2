import type { RootContent } from "mdast";
import { writeMarkdown } from "@/lib/core/markdown/write-markdown";
import type { NewRule, PlaybookPart } from "@/lib/core/playbook";
import { type Column, COLUMN_FIELDS, type ColumnField } from "@/lib/core/playbook/columns";
import { heading, paragraph } from "./kept";
import { UNLABELLED } from "./layouts/labels";
import { toRule } from "./to-rule";
import type { Candidate, Found } from "./types";
import { isLegend, wordsOf } from "./vocabulary";

export interface Parts {
  parts: PlaybookPart[];
  /** The first words of each candidate that did not make a rule. */
  passedOver: string[];
}

/** The rules, with everything else between them as markdown. */
export function toParts(found: Found[], columns: Column[]): Parts {
  const fields = new Map(columns.map(({ name, field }) => [name, field]));
  const passedOver: string[] = [];
  const pieces: (NewRule | RootContent)[] = [];
  let section: string | undefined;
  for (const one of withClosingWordsApart(found)) {
    if (one.type !== "candidate") {
      pieces.push(one.type === "heading" ? { ...one, depth: 2 } : one);
      continue;
    }
    const rule = isLegend(one.title ?? "") ? undefined : toRule(one, fields);
    if (!rule) {
      const { name, nodes } = keptCandidate(one, fields);
      if (name !== "") passedOver.push(name);
      pieces.push(...nodes);
      continue;
    }
    const hasOwnTopic = one.title && wordsOf(one.title) !== wordsOf(rule.topic);
    if (hasOwnTopic && one.title !== section) pieces.push(heading((section = one.title as string)));
    pieces.push(rule);
  }

  const afterRules = pieces.findLastIndex((piece) => "topic" in piece) + 1;
  const next = pieces[afterRules];
  if (next && "type" in next && next.type !== "heading")
    pieces.splice(afterRules, 0, heading("Further instructions"));
  const parts = [...pieces, ...renamings(columns)].map((piece) =>
    "topic" in piece ? piece : writeMarkdown({ type: "root", children: [piece] }),
  );
  return { parts: parts.filter((part) => part !== ""), passedOver };
}

/** Text with no label at the end of the last rule is more likely to be about them all. */
function withClosingWordsApart(found: Found[]): Found[] {
  const at = found.findLastIndex(({ type }) => type === "candidate");
  const last = found[at];
  if (last?.type !== "candidate") return found;
  const end = last.values.findLastIndex(({ name }) => name !== UNLABELLED) + 1;
  const closing = last.values.slice(end).map(({ text }) => paragraph(text));
  return found.toSpliced(at, 1, { ...last, values: last.values.slice(0, end) }, ...closing);
}

function keptCandidate(
  { title, values }: Candidate,
  fields: Map<string, ColumnField>,
): { name: string; nodes: RootContent[] } {
  const filled = values.filter(({ text }) => text.trim() !== "");
  const topic =
    title === undefined ? filled.find(({ name }) => fields.get(name) === "topic") : undefined;
  const name = title ?? topic?.text;
  const lines = filled
    .filter((value) => value !== topic)
    .map((value) => paragraph(`${value.name}: ${value.text.trim()}`));
  return {
    name: name ?? filled[0]?.text ?? "",
    nodes: name === undefined ? lines : [heading(name, 3), ...lines],
  };
}

/** A heading can say more than its field's label does, as "Fallback (needs the partner)" does. */
function renamings(columns: Column[]): RootContent[] {
  const plain = (label: string): string => wordsOf(label).replace(/ \d+$/, "");
  const renamed = columns.filter(({ name, field }) => {
    const isSaid = `${plain(COLUMN_FIELDS[field])} column`.includes(plain(name));
    return field !== "details" && !isSaid;
  });
  if (renamed.length === 0) return [];
  const pairs = renamed.map(({ name, field }) => `“${name}” is “${COLUMN_FIELDS[field]}”`);
  return [heading("The original headings"), paragraph(`In these rules, ${pairs.join("; ")}.`)];
}
