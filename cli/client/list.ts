import type { searchSkills } from "@/lib/features/library/browsing/search-skills";
import type { InputOf } from "@/lib/server/operation";
import type { Report } from "./report";
import type { Server } from "./server";

export type ListOptions = Pick<InputOf<typeof searchSkills>, "scope">;

export async function list(
  server: Server,
  q: string | undefined,
  { scope }: ListOptions,
): Promise<Report> {
  const items = await server.all<typeof searchSkills>("GET /skills", { q, scope });
  const width = items.reduce((most, { name }) => Math.max(most, name.length), 0);
  const lines = items.map(
    ({ name, scope, title }) => `${name.padEnd(width)}  ${scope.padEnd(9)}  ${title}`,
  );
  return { ok: true, data: { items }, lines: items.length > 0 ? lines : ["No skills were found."] };
}
