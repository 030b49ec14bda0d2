import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Verdict } from "@/lib/core/verdicts/verdict";

const VERDICT_OF = {
  Entailment: "meets",
  Contradiction: "breaches",
  NotMentioned: "missing",
} as const;

interface DataSet {
  labels: Record<string, { short_description: string; hypothesis: string }>;
  documents: {
    id: number;
    text: string;
    annotation_sets: [{ annotations: Record<string, { choice: keyof typeof VERDICT_OF }> }];
  }[];
}

/** By the rule's id. */
export type Verdicts = Partial<Record<string, Verdict>>;

export interface Sample {
  rules: { id: string; topic: string; preferred: string }[];
  contracts: { id: number; text: string; labels: Verdicts }[];
  /** Over the whole data set, and not only the sample. */
  commonest: Verdicts;
}

interface Size {
  seed: string;
  contracts: number;
  rules: number;
  longest: number;
}

/** Each of the data set's statements is the preferred position of one rule. */
export function drawSample(corpus: string, { seed, ...size }: Size): Sample {
  const file = path.join(corpus, "contract-nli", "dev.json");
  const { labels, documents } = JSON.parse(readFileSync(file, "utf8")) as DataSet;
  const lotOf = (id: string | number): string =>
    createHash("sha256").update(`${seed} ${id}`).digest("hex");
  const draw = <Item extends { id: string | number }>(items: Item[], count: number): Item[] =>
    items.toSorted((a, b) => (lotOf(a.id) < lotOf(b.id) ? -1 : 1)).slice(0, count);

  const rules = Object.entries(labels).map(([id, label]) => ({
    id,
    topic: label.short_description,
    preferred: label.hypothesis,
  }));
  const contracts = documents.map(({ id, text, annotation_sets: [{ annotations }] }) => {
    const labelled = Object.entries(annotations).map(([rule, { choice }]) => [
      rule,
      VERDICT_OF[choice],
    ]);
    return { id, text, labels: Object.fromEntries(labelled) as Verdicts };
  });
  const commonestFor = (rule: string): Verdict | undefined => {
    const countOf = (verdict: Verdict): number =>
      contracts.filter((contract) => contract.labels[rule] === verdict).length;
    return Object.values(VERDICT_OF).sort((a, b) => countOf(b) - countOf(a))[0];
  };
  return {
    rules: draw(rules, size.rules),
    contracts: draw(
      contracts.filter(({ text }) => text.length <= size.longest),
      size.contracts,
    ),
    commonest: Object.fromEntries(rules.map(({ id }) => [id, commonestFor(id)])),
  };
}
