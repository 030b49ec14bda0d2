import "server-only";
import type { z } from "zod";
import { invalid, Refusal } from "@/lib/core/errors";
import type { FieldError } from "@/lib/core/problem";

const MAX_DEPTH = 40;

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  rawInput: unknown,
): z.output<Schema> {
  refuseUnstorable(rawInput, []);
  const parsed = schema.safeParse(rawInput, { error: plainMessage });
  if (parsed.success) return parsed.data;

  const errors = parsed.error.issues.flatMap(toFieldErrors);
  const detail = errors.map(({ field, message }) => (field ? `${field}: ${message}` : message));
  throw new Refusal({ status: 422, code: "invalid_input", detail: detail.join(" "), errors });
}

/** PostgreSQL rejects a NUL, and would silently replace half a surrogate pair. */
function refuseUnstorable(value: unknown, path: string[]): void {
  if (typeof value === "string" && (value.includes("\0") || !value.isWellFormed())) {
    const message = "This text holds a NUL or an incomplete character, which cannot be stored.";
    throw invalid(path.join("."), message);
  }
  if (value === null || typeof value !== "object") return;
  if (path.length > MAX_DEPTH) {
    throw invalid(path[0] ?? "", `This is nested more than ${MAX_DEPTH} levels deep.`);
  }
  for (const [key, inner] of Object.entries(value)) {
    refuseUnstorable(key, path);
    refuseUnstorable(inner, [...path, key]);
  }
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return "This is required.";
  if (issue.code === "too_small" && issue.origin === "string" && issue.minimum === 1) {
    return "This is required.";
  }
  if (issue.code === "too_big" && issue.origin === "string") {
    return `Use at most ${issue.maximum.toLocaleString("en")} characters.`;
  }
  return undefined;
}

function toFieldErrors(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== "unrecognized_keys") {
    return [{ field: issue.path.join("."), message: issue.message }];
  }
  return issue.keys.map((key) => ({
    field: [...issue.path, key].join("."),
    message: "This field is not accepted here.",
  }));
}
