import { readFileSync } from "node:fs";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import type { ApiClient } from "@/test/support/api-client";
import { zipOf } from "@/test/support/zip";
import { percentile, withDeskbook } from "./support/deskbook";

// How the time of an import grows with its size: 2,000 skills as a ratio to 200.

const [SMALL, LARGE] = [200, 2000];
const ROUNDS = 3;
const TARGET = 11;
const SKILL = readFileSync("skills/nda-review/SKILL.md", "utf8");

/** Each skill and file is distinct, so that no import is helped by what an earlier one stored. */
function archiveOf(count: number, namesakes: boolean): Promise<Buffer> {
  const entries = Array.from({ length: count }, (_, index) => {
    const mark = crypto.randomUUID();
    const name = namesakes ? "same" : `skill-${index}`;
    return [
      [`${index}/SKILL.md`, `${SKILL.replace("name: nda-review", `name: ${name}`)}\n${mark}\n`],
      [`${index}/reference/notes.md`, mark.repeat(50)],
    ];
  });
  return zipOf(Object.fromEntries(entries.flat()));
}

async function secondsToImport(
  admin: ApiClient,
  count: number,
  namesakes: boolean,
): Promise<number> {
  const [person, archive] = await Promise.all([admin.newPerson(), archiveOf(count, namesakes)]);
  const start = performance.now();
  const response = await person.upload({ "skills.zip": archive });
  const { items } = (await response.json()) as { items: ImportItem[] };
  const created = items.filter(({ status }) => status === "created").length;
  if (created !== count) throw new Error(`Only ${created} of ${count} skills were created.`);
  return (performance.now() - start) / 1000;
}

await withDeskbook(async ({ admin }) => {
  // A cold server would slow the small import, and so flatter the ratio.
  await secondsToImport(admin, 3 * SMALL, false);

  const rows = [];
  for (const namesakes of [false, true]) {
    const seconds: Record<"small" | "large", number[]> = { small: [], large: [] };
    for (let round = 0; round < ROUNDS; round += 1) {
      seconds.small.push(await secondsToImport(admin, SMALL, namesakes));
      seconds.large.push(await secondsToImport(admin, LARGE, namesakes));
    }
    const [small, large] = [percentile(seconds.small, 0.5), percentile(seconds.large, 0.5)];
    const rounded = (value: number): number => Number(value.toFixed(2));
    rows.push({
      names: namesakes ? "all the same" : "distinct",
      [`${SMALL} skills, s`]: rounded(small),
      [`${LARGE} skills, s`]: rounded(large),
      ratio: rounded(large / small),
    });
  }
  console.table(rows);
  if (rows.some(({ ratio }) => ratio > TARGET)) process.exitCode = 1;
});
