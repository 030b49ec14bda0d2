import type { SkillSummary } from "@/lib/features/library/skills/skill-summary";
import type { Report } from "./report";
import type { Server } from "./server";

export async function list(server: Server, q: string, scope: string): Promise<Report> {
  const items = await server.all<SkillSummary>("/skills", { q, scope });
  const width = items.reduce((most, { name }) => Math.max(most, name.length), 0);
  const lines = items.map(
    ({ name, scope, title }) => `${name.padEnd(width)}  ${scope.padEnd(9)}  ${title}`,
  );
  return { ok: true, data: { items }, lines: items.length > 0 ? lines : ["No skills were found."] };
}
