import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { JsonSchema } from "./derive-schemas";
import type { RequestTypes } from "./request-types";

type SchemaName = keyof RequestTypes;

export interface Mismatch {
  kind: "unknown" | "invalid";
  /** Such as `messages.0.content`. */
  field: string;
  detail: string;
}

const here = (file: string) => path.join(import.meta.dirname, file);

/** Deriving takes seconds, so the result is kept until something that it comes from changes. */
async function loadSchemas(): Promise<Record<SchemaName, JsonSchema>> {
  const { devDependencies } = JSON.parse(readFileSync(here("../../../package.json"), "utf8"));
  const digest = createHash("sha256").update(JSON.stringify(devDependencies));
  for (const source of ["request-types.ts", "derive-schemas.ts"]) {
    digest.update(readFileSync(here(source)));
  }
  const cached = here(`../../../node_modules/.cache/request-schemas/${digest.digest("hex")}.json`);
  if (!existsSync(cached)) {
    const { deriveSchemas } = await import("./derive-schemas");
    // Renamed into place, since another test process may be reading it.
    const unfinished = `${cached}.${randomUUID()}`;
    mkdirSync(path.dirname(cached), { recursive: true });
    writeFileSync(unfinished, JSON.stringify(deriveSchemas(here("request-types.ts"))));
    renameSync(unfinished, cached);
  }
  return JSON.parse(readFileSync(cached, "utf8"));
}

const schemas = await loadSchemas();
const validators: Partial<Record<SchemaName, z.ZodType>> = {};

/** Where a request's body departs from the type that its provider publishes. */
export function mismatches(name: SchemaName, body: unknown): Mismatch[] {
  validators[name] ??= z.fromJSONSchema(schemas[name]);
  return (validators[name].safeParse(body).error?.issues ?? []).flatMap((issue) =>
    explain(issue, []),
  );
}

function explain(issue: z.core.$ZodIssue, parent: PropertyKey[]): Mismatch[] {
  const place = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      kind: "unknown",
      field: [...place, key].join("."),
      detail: "Extra inputs are not permitted",
    }));
  }
  if (issue.code === "invalid_union" && issue.errors.length > 0) {
    const [nearest] = issue.errors.toSorted((one, other) => distance(one) - distance(other));
    return nearest!.flatMap((inner) => explain(inner, place));
  }
  return [{ kind: "invalid", field: place.join("."), detail: issue.message }];
}

/** How far a value is from one member of a union, so that the error is about the one meant. */
function distance(issues: z.core.$ZodIssue[]): number {
  const weights = issues.map(({ code, path }): number => {
    if (path.length === 0 && code !== "unrecognized_keys") return 10_000;
    return /^(?:type|role)$/.test(path.join(".")) ? 100 : 1;
  });
  return weights.reduce((sum, weight) => sum + weight);
}
