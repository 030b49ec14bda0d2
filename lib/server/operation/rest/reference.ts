import { z } from "zod";
import type { Method, RestRoute } from "./route";

type Schema = z.core.JSONSchema.JSONSchema;

export interface RouteReference {
  method: Method;
  path: string;
  isPublic: boolean;
  fields: {
    name: string;
    place: "path" | "query" | "body" | "upload";
    type: string;
    required: boolean;
  }[];
}

/** A route for people to read, from the schema with which its operation validates input. */
export function referenceOf({
  method,
  path,
  operation,
  moreInput,
  filled = [],
  takesUploads,
}: RestRoute): RouteReference {
  const schemas = [operation.input, ...(moreInput ? [moreInput] : [])].map((schema) =>
    z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }),
  );
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
  const others = schemas
    .flatMap((schema) => schema.anyOf ?? [schema])
    .flatMap(({ properties = {}, required = [] }) =>
      Object.entries(properties).map(([name, schema]) => ({
        name,
        type: typeOf(schema),
        required: required.includes(name),
      })),
    )
    .filter(
      ({ name, type }) => !inPath.includes(name) && !filled.includes(name) && type !== "never",
    );
  const usual = takesUploads || method === "GET" || method === "DELETE" ? "query" : "body";
  return {
    method,
    path,
    isPublic: operation.isPublic ?? false,
    fields: [
      ...inPath.map((name) => ({ name, place: "path" as const, type: "string", required: true })),
      ...[...new Map(others.map((field) => [field.name, field])).values()].map((field) =>
        takesUploads && field.name === "file"
          ? { ...field, place: "upload" as const, type: "file" }
          : ({ ...field, place: usual } as const),
      ),
    ],
  };
}

function typeOf(schema: Schema | boolean | undefined): string {
  if (typeof schema !== "object") return "any";
  const {
    anyOf = schema.oneOf,
    enum: choices,
    properties,
    required = [],
    items,
    format,
    type,
  } = schema;
  if (schema.not) return "never";
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (type === "array") return `[${typeOf(Array.isArray(items) ? items[0] : items)}]`;
  if (!properties) return format ?? [type ?? "any"].flat().join(" | ");
  const members = Object.entries(properties).map(
    ([name, inner]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(inner)}`,
  );
  return `{${members.join(", ")}}`;
}
