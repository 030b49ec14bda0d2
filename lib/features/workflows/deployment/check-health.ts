import { z } from "zod";
import { definePublicQuery } from "@/lib/server/operation/define";

export const checkHealth = definePublicQuery({
  input: z.object({}),
  // Open to all: it reveals only that the database answers.
  authorize: () => {},
  async run({ db }) {
    await db.$queryRaw`SELECT 1`;
    return { status: "ok" };
  },
});
