import { type PlacedRule, placedRules } from "@/lib/core/skill-file/rules/read-playbook";
import { lineBreakOf, quoted } from "@/lib/core/skill-file/text";
import { mergeOrder } from "./frontmatter/merge-order";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "./merge";
import { mergeText } from "./merge-text";

/** Stands in the prose for a run of rules. It can be read, since a conflict may show it. */
const RUN_MARK = /(\s{0,8})⟦rules, part ([^⟧\n]+)⟧/g;

interface WrittenRule {
  topic: string;
  text: string;
  /** The name of its run, which is the same in every version. */
  run: string;
}

/** A playbook's instructions with the rules taken out. */
interface Parted {
  prose: string;
  rules: Map<string, WrittenRule>;
}

/** Null unless they are versions of a playbook. */
export function partedPlaybooks(bodies: Versions<string>): Versions<Parted> | null {
  const placed = mapVersions(bodies, placedRules);
  if (Object.values(placed).some((rules) => rules.length === 0)) return null;
  if (Object.values(bodies).some((body) => body.search(RUN_MARK) >= 0)) return null;
  const base = parted(bodies.base, placed.base, (_, at) => String(at + 1));
  return {
    base,
    mine: parted(bodies.mine, placed.mine, namesAfter(base)),
    theirs: parted(bodies.theirs, placed.theirs, namesAfter(base)),
  };
}

/** Merges each rule apart from the others, wherever either side has moved it, and puts them back. */
export function withRulesMerged(prose: Merge<string>, playbooks: Versions<Parted>): Merge<string> {
  const versionsOf = (id: string): Versions<WrittenRule | undefined> =>
    mapVersions(playbooks, ({ rules }) => rules.get(id));
  const ids = mapVersions(playbooks, ({ rules }) => [...rules.keys()]);
  const order = mergeOrder(ids, "Rules", (id) => versionsOf(id).mine?.topic ?? id);
  const rules = [...new Set([...ids.mine, ...ids.theirs])].map((id) => {
    const runs = mapVersions(versionsOf(id), (rule) => rule?.run);
    const run = runs[prevailingSide(runs) ?? "mine"] ?? runs.mine ?? runs.theirs ?? "";
    return combine([mergeRule(versionsOf(id))], ([text]: [string]) => [id, { run, text }] as const);
  });
  const byId = combine(rules, (entries) => new Map(entries));
  return combine([prose, byId, order], ([text, merged, sorted]) =>
    rejoined(
      text,
      sorted.flatMap((id) => merged.get(id) ?? []).filter((rule) => rule.text !== ""),
    ),
  );
}

function mergeRule(rules: Versions<WrittenRule | undefined>): Merge<string> {
  const texts = mapVersions(rules, (rule) => rule?.text ?? "");
  const side = prevailingSide(texts);
  if (side) return settled(texts[side]);
  const label = `Rule ${quoted((rules.base ?? rules.mine)?.topic ?? "")}`;
  if (Object.values(rules).every(Boolean)) return mergeText(texts, () => label);
  const both = rules.base ? undefined : `${texts.mine}\n\n${texts.theirs}`;
  return contested({ label, ...texts, ...(both && { both }) }, { ...texts, both });
}

function parted(
  body: string,
  placed: PlacedRule[],
  nameOf: (run: PlacedRule[], at: number) => string,
): Parted {
  const gap = lineBreakOf(body).repeat(2);
  const runs: PlacedRule[][] = [];
  placed.forEach((rule, at) => {
    if (at === 0 || body.slice(placed[at - 1]?.to, rule.from) !== gap) runs.push([]);
    runs.at(-1)?.push(rule);
  });

  const rules = new Map<string, WrittenRule>();
  let [prose, done] = ["", 0];
  runs.forEach((members, at) => {
    const run = nameOf(members, at);
    prose += `${body.slice(done, members[0]?.from)}⟦rules, part ${run}⟧`;
    for (const { rule, from, to } of members) {
      rules.set(rule.id, { topic: rule.topic, text: body.slice(from, to), run });
      done = to;
    }
  });
  return { prose: prose + body.slice(done), rules };
}

/** A run is the one of the base from which most of its rules come. */
function namesAfter(base: Parted): (run: PlacedRule[]) => string {
  const taken = new Set<string>();
  return (run) => {
    const votes = new Map<string, number>();
    for (const { rule } of run) {
      const name = base.rules.get(rule.id)?.run;
      if (name && !taken.has(name)) votes.set(name, (votes.get(name) ?? 0) + 1);
    }
    const [likeliest] = [...votes].sort((a, b) => b[1] - a[1]);
    const name = likeliest?.[0] ?? `from ${run[0]?.rule.id.replaceAll("⟧", "")}`;
    taken.add(name);
    return name;
  };
}

/** A rule whose run the other side removed joins the rule before it. */
function rejoined(prose: string, rules: Pick<WrittenRule, "run" | "text">[]): string {
  const gap = lineBreakOf(prose).repeat(2);
  const runs = new Map(
    Array.from(prose.matchAll(RUN_MARK), ([, , name]) => [name, [] as string[]]),
  );
  const homeless: string[] = [];
  let current = [...runs.values()][0] ?? homeless;
  for (const { run, text } of rules) (current = runs.get(run) ?? current).push(text);

  const filled = prose.replace(RUN_MARK, (_, before: string, name: string) => {
    const texts = runs.get(name)?.splice(0) ?? [];
    return texts.length === 0 ? "" : before + texts.join(gap);
  });
  return homeless.length === 0 ? filled : [filled.trimEnd(), ...homeless].join(gap);
}
