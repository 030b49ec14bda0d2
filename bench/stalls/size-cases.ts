import { match, ok, strictEqual } from "node:assert";
import { extractText } from "@/lib/formats/document-text";
import { buildDocx, docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import type { ApiClient } from "@/test/support/api-client";
import { newChat, prose, times } from "./material";
import type { Case, Stage } from "./stage";

interface Change {
  find: string;
  replace: string;
}

/** Has the changes proposed and accepted, and expects their marks in each download. */
async function redline(
  { admin, model, watch }: Stage,
  docx: Buffer,
  { changes, downloads }: { changes: Change[]; downloads: number },
): Promise<void> {
  const proposed = changes.map((change) => ({ ...change, severity: "Minor", reason: "Fairer." }));
  model.reply(JSON.stringify({ changes: proposed }));
  const chat = await newChat(admin);
  const copies = await watch(async () => {
    const { message } = await admin.must("POST", `${chat}/messages`, {
      content: "Mark this up.",
      attached_skills: [{ slug: "contract-redline" }],
      file_ids: [(await admin.attach("Lease.docx", docx)).id],
    });
    const decisions = { changes: [...changes.keys()], decision: "accepted" };
    await admin.must("PUT", `/messages/${message.id}/decisions`, decisions);
    return Promise.all(times(downloads, () => download(admin, `/messages/${message.id}`)));
  });
  for (const copy of copies) {
    const { text } = await extractText(copy, "Lease.docx");
    strictEqual(text.match(/AGREED/g)?.length, changes.length);
  }
}

async function download(person: ApiClient, message: string): Promise<Buffer> {
  const response = await person.raw("GET", `${message}/export?format=docx`);
  strictEqual(response.status, 200);
  return Buffer.from(await response.arrayBuffer());
}

export const longChange: Case = {
  async play(stage) {
    const change = { find: prose(2000, 1), replace: `${prose(2000, 2)} AGREED` };
    const docx = await buildDocx(["A fictional lease", change.find, "Signed."]);
    await redline(stage, docx, { changes: [change], downloads: 1 });
  },
};

export const longDocument: Case = {
  settings: { DESKBOOK_MODEL_CONTEXT: "1000000" },
  async play(stage) {
    // Ten clauses a page, each cut into short runs, as Word leaves a document that was much edited.
    const rent = (clause: number): string => `Rent ${clause} is due in 30 days.`;
    const runs = (clause: number): string[] => [
      run(rent(clause)),
      ...times(14, (part) =>
        run(` ${prose(3, clause * 14 + part)}`, '<w:rFonts w:ascii="Georgia"/><w:sz w:val="22"/>'),
      ),
    ];
    const docx = await docxFromXml(
      times(3000, (clause) => `<w:p>${runs(clause).join("")}</w:p>`).join(""),
    );
    const changes = times(300, (page) => rent(page * 10)).map((find) => ({
      find,
      replace: find.replace("30 days", "45 AGREED days"),
    }));
    await redline(stage, docx, { changes, downloads: 4 });
  },
};

export const longMerge: Case = {
  async play({ admin, watch }) {
    const varied = (seed: number): string => times(1000, (at) => prose(55, seed + at)).join("\n\n");
    const repeated = (line: string): string => times(13_000, () => line).join("\n");
    const rewrites = [
      [varied(0), varied(1000)],
      [
        repeated("Check the cap on the yearly rent."),
        repeated("Flag each rent that has no cap set."),
      ],
    ] as const;

    for (const [before, after] of rewrites) {
      const source = await admin.newSkill({ body: before });
      const fork = `/user-skills/${(await admin.must("POST", `/skills/${source.id}/fork`)).id}`;
      await admin.must("PATCH", fork, { body: before.replace(" ", " only ") });
      await admin.must("PATCH", `/user-skills/${source.id}`, { body: after });
      const merged = await watch(async () => {
        const offer = await admin.must("GET", `${fork}/upstream/changes`);
        return admin.must("POST", `${fork}/upstream/merge`, {
          choices: offer.conflicts.map(() => "theirs"),
          base_revision: offer.base_revision,
          source_revision: offer.source_revision,
        });
      });
      ok(merged.body.includes(after.slice(1000)), "The merge lacks the source's new text.");
    }
  },
};

export const hugeLint: Case = {
  async play({ admin, watch }) {
    const body = `${prose(100, 1)}\n\n`.repeat(50_000).slice(0, 20_000_000);
    const source = `---\nname: huge\ndescription: Too long.\n---\n${body}`;
    const reply = await watch(() => admin.post("/lint", { source }));
    match(JSON.stringify(reply.body), /500,000/);
  },
};
