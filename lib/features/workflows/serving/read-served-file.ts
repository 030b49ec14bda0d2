import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { bytesOf } from "@/lib/features/library/skills/files";
import { skillRef } from "@/lib/features/library/skills/resolve-skill";
import { defineCommand } from "@/lib/server/operation/define";
import { findServed, servedEvent } from "./served-skill";

export const readServedFile = defineCommand({
  scope: "read",
  input: z.object({ slug: skillRef, path: z.string() }),
  authorize: (ctx, { slug }) => findServed(ctx, slug),
  async run({ db }, { path }, served) {
    const file = served.files.find((candidate) => candidate.path === path);
    if (!file) throw notFound("file");
    return {
      result: await bytesOf(db, file),
      events: [servedEvent(served, { by: "mcp", sha256: file.sha256 })],
    };
  },
});
