import { z } from "zod";
import type { Citation } from "@/lib/core/citations/citation";
import { isException, ruling, type Verdict } from "@/lib/core/verdicts/verdict";
import type { Db, TableCell, TableRun } from "@/lib/server/database";
import { columnsOf } from "./table";

export const standing = ruling.extend({
  overruled: z.boolean().describe("It is the attorney’s own, in place of the model’s."),
});

export const concession = z.object({
  rule_id: z.string(),
  column: z.string(),
  conceded: z.int().describe("Contracts that fall back, breach it, or lack a required clause."),
  checked: z.int().describe("Contracts that have a verdict on it."),
  fallback: z.int(),
  breaches: z.int(),
  missing: z.int().describe("Counted only if the clause is required."),
});

export type Concession = z.output<typeof concession>;

/** The verdict that counts. */
export function standingIn(cell: TableCell): z.output<typeof standing> {
  return cell.overruled
    ? { verdict: cell.overruled, fallback: cell.overruledFallback, overruled: true }
    : { verdict: cell.verdict ?? "unchecked", fallback: cell.fallback, overruled: false };
}

/** The clause that the attorney has pointed out, or else the model's, unless they say there is none. */
export function citationsIn({ clause, overruled, citations }: TableCell): Citation[] {
  if (overruled === "missing") return [];
  return clause ? [clause as Citation] : (citations as Citation[]);
}

/** Over all of a playbook's table, with the rule that is most often conceded first. */
export async function concessionsIn(db: Db, table: TableRun): Promise<Concession[]> {
  const rules = columnsOf(table).flatMap(({ name, rule }) => (rule ? { name, rule } : []));
  if (rules.length === 0) return [];
  const groups = await db.$queryRaw<{ column: number; verdict: Verdict; count: number }[]>`
    SELECT "column", coalesce(overruled, verdict)::text AS verdict, count(*)::int AS count
    FROM table_cells WHERE run_id = ${table.id}::uuid AND coalesce(overruled, verdict) IS NOT NULL
    GROUP BY 1, 2`;

  const concessions = rules.map(({ name, rule }, index) => {
    const own = groups.filter(({ column }) => column === index);
    const count = (kind: Verdict): number =>
      isException(kind, rule) ? (own.find(({ verdict }) => verdict === kind)?.count ?? 0) : 0;
    const [fallback, breaches, missing] = [count("fallback"), count("breaches"), count("missing")];
    const checked = own.reduce((sum, group) => sum + group.count, 0);
    const conceded = fallback + breaches + missing;
    return { rule_id: rule.id, column: name, conceded, checked, fallback, breaches, missing };
  });
  return concessions.sort((a, b) => b.conceded - a.conceded || b.breaches - a.breaches);
}
