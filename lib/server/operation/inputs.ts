import "server-only";
import { z } from "zod";

/** Lower-cased, because ids are also compared outside the database. */
export const id = z
  .uuid({ error: ({ input }) => (input ? "This is not a valid id." : "Choose one first.") })
  .toLowerCase();

export const displayName = z.string().trim().min(1).max(200);

/** A pasted paragraph is searched for by its start. */
export const searchText = z
  .string()
  .trim()
  .transform((text) => text.slice(0, 200).toWellFormed())
  .default("");

export const revisionNumber = z.coerce.number().int().min(1).max(1_000_000_000);

const TIER_RANGE = "Choose a tier from 1 to 5.";

export const tier = z.int(TIER_RANGE).min(1, TIER_RANGE).max(5, TIER_RANGE);

export const messageText = z.string().max(2_000_000);

const inputValue = z
  .json()
  .refine(
    (value) => typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER,
    "JSON loses digits of a number this large. Send it as a string.",
  );

export const skillInputs = z.record(z.string(), inputValue).default({});

export const revisionNote = z.string().trim().max(1000).optional();

/** A flag in a query string, where naming it is enough: `?dry_run` and `?dry_run=true` are alike. */
export const flag = z
  .stringbool({ truthy: ["", "true", "1", "yes"], falsy: ["false", "0", "no"] })
  .default(false);

/** JSON inside a form field. */
export function jsonText<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema>, string> {
  const parsed = z.string().transform((text, ctx): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      ctx.addIssue("This is not valid JSON.");
      return z.NEVER;
    }
  });
  return parsed.pipe(schema);
}
