import { readFile } from "node:fs/promises";
import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { rulesOf } from "@/lib/core/playbook";
import { COLUMN_FIELDS, type ColumnField } from "@/lib/core/playbook/columns";
import { LIMITS } from "@/lib/core/skill-file";
import { rule } from "@/lib/core/skill-file/rules/rule";
import { refuseUnreadable } from "@/lib/features/chat/documents/extract-document";
import { plainName } from "@/lib/features/chat/documents/store-reading";
import { encodedFile } from "@/lib/features/library/skills/files";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineTask, id, uuid } from "@/lib/server/operation";
import { SpooledFile } from "@/lib/server/operation/rest/spool-uploads";
import { importPlaybookInBackground } from "@/lib/server/workers/playbook-in-background";
import { storeImport } from "./store-import";

const field = z.enum(Object.keys(COLUMN_FIELDS) as ColumnField[]);
const chosenColumn = z.object({ name: z.string(), field });

/** A part of a form is text. */
const chosenColumns = z.preprocess((value, ctx) => {
  try {
    return typeof value === "string" ? (JSON.parse(value) as unknown) : value;
  } catch {
    ctx.addIssue('Send columns as JSON, such as [{"name": "Our ask", "field": "preferred"}].');
    return z.NEVER;
  }
}, z.array(chosenColumn));

const playbookImport = z.object({
  draft_id: uuid,
  version: z.int().describe("The draft’s."),
  source: z.string(),
  files: z.array(encodedFile),
  rules: z.array(rule),
  columns: z
    .array(chosenColumn.extend({ sample: z.string() }))
    .describe("Each heading or label in the file, and what it was taken for."),
  notices: z.array(z.string()),
});

export type PlaybookImport = z.output<typeof playbookImport>;

export const importPlaybook = defineTask({
  summary: "Make a draft of a Word, Excel or CSV playbook, with no model and no word changed",
  route: "POST /playbooks/imports",
  limit: "imports",
  input: z.object({
    file: z.tuple([z.instanceof(SpooledFile)], "Send one file, in a part named file."),
    columns: chosenColumns
      .optional()
      .describe("JSON. Any of the reply’s columns, with another field."),
    title: z.string().trim().min(1).max(LIMITS.title).optional(),
    draft_id: id.optional().describe("An earlier import, to replace unless it has been edited."),
  }),
  output: playbookImport,
  authorize: anyoneSignedIn,
  async run(ctx, { file: [file], draft_id, ...chosen }): Promise<PlaybookImport> {
    const upload = {
      bytes: await readFile(file.diskPath),
      fileName: plainName(file.name),
      ...chosen,
    };
    const { source, columns, notices } =
      await importPlaybookInBackground(upload).catch(refuseUnreadable);
    const names = columns.map(({ name }) => name);
    const unknown = chosen.columns?.find(({ name }) => !names.includes(name));
    if (unknown) {
      throw invalid(
        "columns",
        `The file has no column ${quoted(unknown.name)}. It has ${quotedList(names)}.`,
      );
    }
    const draft = await ctx.commit((db) => storeImport({ ...ctx, db }, source, draft_id));
    return { ...draft, files: [], rules: rulesOf(draft.source), columns, notices };
  },
});
