import { z } from "zod";
import { refuseUnreadable } from "@/lib/features/chat/documents/extract-document";
import { readDocument } from "@/lib/features/library/skills/file-text";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineTask } from "@/lib/server/operation";
import { wordInBackground } from "@/lib/server/workers/word-in-background";
import { oneFile, readUploaded } from "./word-files";

export const readForSkill = defineTask({
  summary:
    "Read a Word file as a skill’s instructions, or a Word or PDF file as a reference. It stores nothing",
  route: "POST /imports/readings",
  limit: "imports",
  input: z.strictObject({
    file: oneFile,
    as: z.enum(["instructions", "reference"]).default("instructions"),
  }),
  output: z.object({
    title: z
      .string()
      .nullable()
      .describe("Of instructions: the document’s own, or else the file’s name."),
    text: z.string(),
    notices: z.array(z.string()).describe("What was left out, in plain words."),
  }),
  authorize: anyoneSignedIn,
  async run(_ctx, input) {
    const file = await readUploaded(input.file);
    if (input.as === "reference")
      return { title: null, ...(await readDocument(file).catch(refuseUnreadable)) };
    const { title, markdown, leftOut } = await wordInBackground("instructions", file).catch(
      refuseUnreadable,
    );
    return { title, text: markdown, notices: leftOut };
  },
});
