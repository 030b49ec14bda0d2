import { z } from "zod";
import { skillRef } from "@/lib/features/library/skills/resolve-skill";
import { defineQuery } from "@/lib/server/operation/define";
import { findServed } from "./served-skill";

export const getServedSkill = defineQuery({
  input: z.object({ slug: skillRef }),
  authorize: (ctx, { slug }) => findServed(ctx, slug),
  run: (_ctx, _input, served) => served,
});
