import { z } from "zod";
import { definePublicQuery } from "@/lib/server/operation";

export const checkHealth = definePublicQuery({
  summary: "Check that the database answers",
  input: z.object({}),
  output: z.object({ status: z.literal("ok") }),
  // Open to all: it reveals only that the database answers.
  authorize: () => {},
  async run({ db }) {
    await db.$queryRaw`SELECT 1`;
    return { status: "ok" } as const;
  },
});
