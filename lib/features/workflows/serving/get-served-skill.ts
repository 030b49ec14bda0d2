import { z } from "zod";
import { skillRef } from "@/lib/features/library/skills/resolve-skill";
import { defineQuery } from "@/lib/server/operation";
import { findServed, servedSkill } from "./served-skill";

export const getServedSkill = defineQuery({
  summary: "Get a skill as another tool gets it",
  input: z.object({ slug: skillRef }),
  output: servedSkill,
  authorize: (ctx, { slug }) => findServed(ctx, slug),
  run: (_ctx, _input, served) => served,
});
