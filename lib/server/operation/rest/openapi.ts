import { z } from "zod";
import type { RestRoute } from "./route";

type Schema = z.core.JSONSchema.JSONSchema;

const problem = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z
    .array(z.object({ field: z.string(), message: z.string(), line: z.int().optional() }))
    .optional(),
  findings: z.array(z.looseObject({ kind: z.string(), text: z.string() })).optional(),
  digest: z.string().optional(),
});

const RESPONSES = {
  "2XX": { description: "Done. docs/developers/api.md gives the result of each route." },
  default: {
    description: "Refused, as an RFC 9457 problem document.",
    content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } },
  },
};

const UPLOAD = {
  type: "object",
  properties: { file: { type: "string", format: "binary" } },
  required: ["file"],
};

/** OpenAPI 3.1, made from the schemas with which the operations validate their input. */
export function describeApi(prefix: string, routes: RestRoute[]): object {
  const schemas: Record<string, Schema> = {};
  const paths: Record<string, Record<string, object>> = {};
  schemas.Problem = jsonSchemaOf(problem, "Problem", schemas);
  for (const route of routes) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = describeRoute(route, schemas);
  }
  return {
    openapi: "3.1.0",
    info: { title: "Deskbook", version: "1" },
    servers: [{ url: prefix }],
    security: [{ token: [] }],
    paths,
    components: { schemas, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

function describeRoute(route: RestRoute, shared: Record<string, Schema>): object {
  const operationId =
    route.method.toLowerCase() + route.path.replace(/\W+/g, "_").replace(/_$/, "");
  const input = jsonSchemaOf(route.operation.input, operationId, shared);
  const more = route.moreInput && jsonSchemaOf(route.moreInput, operationId, shared).properties;
  const inPath = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
  const rest = without(input, [...inPath, ...(route.filled ?? []), "file"]);
  if (more) rest.properties = { ...rest.properties, ...more };

  const takesJson = !route.takesUploads && route.method !== "GET" && route.method !== "DELETE";
  const inQuery = takesJson ? [] : Object.entries(rest.properties ?? {});
  const content = takesJson
    ? { "application/json": { schema: rest } }
    : route.takesUploads && { "multipart/form-data": { schema: UPLOAD } };
  return {
    operationId,
    ...(route.operation.isPublic && { security: [] }),
    parameters: [
      ...inPath.map((name) => {
        const schema = input.properties?.[name] ?? { type: "string" };
        return { name, in: "path", required: true, schema };
      }),
      ...inQuery.map(([name, schema]) => {
        return { name, in: "query", required: rest.required?.includes(name) ?? false, schema };
      }),
    ],
    ...(content && { requestBody: { content } }),
    responses: RESPONSES,
  };
}

/** A schema's own definitions move to `shared`, since references resolve from the document's root. */
function jsonSchemaOf(schema: z.ZodType, name: string, shared: Record<string, Schema>): Schema {
  const text = JSON.stringify(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
  const moved = text.replaceAll('"#/$defs/', `"#/components/schemas/${name}`);
  const { $schema, $defs = {}, ...rest } = JSON.parse(moved) as Schema;
  for (const [key, definition] of Object.entries($defs)) shared[name + key] = definition;
  return rest;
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
