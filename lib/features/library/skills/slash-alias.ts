import { z } from "zod";
import { aliasProblem } from "@/lib/core/prompt/slash";

export const slashAlias = z
  .string()
  .superRefine((alias, ctx) => {
    const message = aliasProblem(alias);
    if (message) ctx.addIssue({ code: "custom", message });
  })
  .transform((alias) => alias || null)
  .nullable()
  .describe("An empty string and null both mean no alias.");

export function aliasTakenMessage(alias: string): string {
  return `slash_alias '${alias}' is already used by another of your skills.`;
}
