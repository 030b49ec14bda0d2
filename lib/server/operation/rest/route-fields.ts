import "server-only";
import { z } from "zod";
import type { RestRoute } from "./route";

export type Schema = z.core.JSONSchema.JSONSchema;

/** What a route takes, by where it goes in the request. */
export type Places = Record<"path" | "query", Schema> & Partial<Record<"body" | "upload", Schema>>;

export type Convert = (schema: z.ZodType, io: "input" | "output") => Schema;

export const toJsonSchema: Convert = (schema, io) =>
  z.toJSONSchema(schema, { io, unrepresentable: io === "input" ? "any" : "throw" });

const UPLOAD: Schema = {
  type: "object",
  properties: { file: { type: "string", format: "binary" } },
  required: ["file"],
};

export function placesOf(route: RestRoute, convert: Convert): Places {
  const input = convert(route.operation.contract.input, "input");
  const inPath = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
  const parameters = inPath.map((name) => [name, input.properties?.[name] ?? { type: "string" }]);
  const path = { properties: Object.fromEntries(parameters), required: inPath };

  const rest = without(input, [...inPath, ...(route.filled ?? []), "file"]);
  const more = route.moreInput && convert(route.moreInput, "input").properties;
  if (more) rest.properties = { ...rest.properties, ...more };

  if (route.takesUploads) return { path, query: rest, upload: UPLOAD };
  const takesJson = route.method !== "GET" && route.method !== "DELETE";
  return takesJson ? { path, query: {}, body: rest } : { path, query: rest };
}

function without(schema: Schema, names: string[]): Schema {
  const kept = (name: string): boolean => !names.includes(name);
  const { properties, required, anyOf } = schema;
  return {
    ...schema,
    properties:
      properties && Object.fromEntries(Object.entries(properties).filter(([name]) => kept(name))),
    required: required?.filter(kept),
    anyOf: anyOf?.map((option) => without(option, names)),
  };
}
