import { deepStrictEqual, ok, strictEqual } from "node:assert";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import type { ApiClient, Reply } from "@/test/support/api-client";
import { gate } from "@/test/support/scripted-model";
import { newChat, times, zipOfSkills } from "./material";
import { type Case, until } from "./stage";

export const deletionRaces: Case = {
  async play({ admin, model, watch }) {
    model.always("Read.");
    const skill = await admin.newSkill();
    type Move = (chat: string, fileId: string, otherChat: string) => Promise<Reply>;
    const deleteChat: Move = (chat) => admin.delete(chat);
    const deleteFile: Move = (_, fileId) => admin.delete(`/files/${fileId}?with_chats=true`);
    const send: Move = (_, fileId, otherChat) =>
      admin.post(`${otherChat}/messages`, { content: "And here.", file_ids: [fileId] });
    const tabulate: Move = async (_, fileId) => {
      const reply = await admin.post("/tabular/execute", {
        skill_name: skill.id,
        document_ids: [fileId],
      });
      if (reply.status === 202) await admin.must("DELETE", `/tabular/executions/${reply.body.id}`);
      return reply;
    };

    async function race(moves: Move[]): Promise<void> {
      const { id } = await admin.attach("lease.txt", "The rent is 900.");
      const [chat, otherChat] = [await newChat(admin), await newChat(admin)];
      await admin.must("POST", `${chat}/messages`, { content: "Read it.", file_ids: [id] });
      const replies = await Promise.all(moves.map((move) => move(chat, id, otherChat)));
      const statuses = replies.map(({ status }) => status);
      const isFair = statuses.every((status) => status < 300 || [404, 409].includes(status));
      ok(isFair && Math.min(...statuses) < 300, `A race gave ${statuses.join(" and ")}.`);
    }
    await watch(async () => {
      for (let round = 0; round < 8; round += 1) {
        await race([deleteChat, deleteFile]);
        await race([deleteChat, send]);
        await race([deleteFile, send]);
        await race([deleteFile, tabulate]);
      }
    });
  },
};

/** Returns a way to ask whether they have all been filled. */
async function startTables(
  person: ApiClient,
  { tables, cells, query }: { tables: number; cells: number; query: string },
): Promise<() => Promise<boolean>> {
  const columns = times(cells, (index) => ({ name: `c${index}`, query }));
  const skill = await person.newSkill({ frontmatter_extra: { output_format: "table", columns } });
  const { id } = await person.attach("lease.txt", "The rent is 900.");
  const input = { skill_name: skill.id, document_ids: [id] };
  const started = await Promise.all(
    times(tables, () => person.must("POST", "/tabular/execute", input)),
  );
  return async () => {
    const now = await Promise.all(
      started.map((table) => person.must("GET", `/tabular/executions/${table.id}`)),
    );
    return now.every(({ status, progress }) => status === "completed" && progress.failed === 0);
  };
}

export const fairJobs: Case = {
  async play({ admin, model, watch }) {
    const held = gate();
    model.always(({ body }) => {
      const isSlow = body.messages.at(-1)?.content.includes("Slowly?");
      return { steps: [isSlow ? held.passed : "", '{"found": false}'] };
    });
    const busy: [ApiClient, number][] = [];
    for (const tables of [3, 3, 2]) busy.push([await admin.newPerson(), tables]);

    await watch(async () => {
      const slow = await Promise.all(
        busy.map(([person, tables]) =>
          startTables(person, { tables, cells: 10, query: "Slowly?" }),
        ),
      );
      await until("eight tables each have four requests out", () => model.requests.length === 32);
      const quick = await startTables(admin, { tables: 1, cells: 1, query: "Quickly?" });
      await until("the fourth person's table is filled", quick);
      held.open();
      for (const areFilled of slow) await until("the other tables are filled", areFilled);
    });
    strictEqual(model.requests.length, 8 * 10 + 1);
  },
};

export const renaming: Case = {
  async play({ admin, watch }) {
    const [skill, zip] = [await admin.newSkill(), await zipOfSkills(8)];
    async function importAll(): Promise<ImportItem[]> {
      const response = await admin.upload({ "skills.zip": zip }, "on_conflict=rename");
      return ((await response.json()) as { items: ImportItem[] }).items;
    }
    const [forks, imports] = await watch(
      async () =>
        [
          await Promise.all(times(12, () => admin.post(`/skills/${skill.id}/fork`))),
          await Promise.all(times(4, importAll)),
        ] as const,
    );
    deepStrictEqual(
      forks.map(({ status }) => status),
      times(12, () => 201),
    );
    strictEqual(new Set(imports.flat().flatMap(({ id }) => id ?? [])).size, 4 * 8);
  },
};
