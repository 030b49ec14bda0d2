import type { Rule } from "@/lib/core/playbook";
import { questionFor } from "@/lib/core/verdicts/question";
import type { Column } from "./table";

/** A column for each rule. Cells go by their column's name, so a topic that comes again is numbered. */
export function ruleColumns(rules: Rule[], ensemble: boolean): Column[] {
  const names = new Set<string>();
  return rules.map((rule) => {
    const topic = rule.topic || "Untitled rule";
    let name = topic;
    for (let number = 2; names.has(name); number += 1) name = `${topic} (${number})`;
    names.add(name);
    return { name, query: questionFor(rule), ensemble, rule };
  });
}
