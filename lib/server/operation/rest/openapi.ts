import "server-only";
import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { problem } from "@/lib/core/problem";
import type { RestRoute } from "./route";
import { type Convert, placesOf, type Schema, toJsonSchema } from "./route-fields";

const REFUSED = {
  description: "Refused, as an RFC 9457 problem document.",
  content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } },
};

/** OpenAPI 3.1, made from the operations' contracts. */
export function describeApi(prefix: string, routes: RestRoute[]): object {
  const schemas: Record<string, Schema> = {};
  // A schema's own definitions move here, since references resolve from the document's root.
  const convert: Convert = (schema, io) => {
    const home = `Part${Object.keys(schemas).length}`;
    const text = JSON.stringify(toJsonSchema(schema, io));
    const moved = text.replaceAll('"#/$defs/', `"#/components/schemas/${home}`);
    const { $schema, $defs = {}, ...rest } = JSON.parse(moved) as Schema;
    for (const [key, definition] of Object.entries($defs)) schemas[home + key] = definition;
    return rest;
  };

  schemas.Problem = convert(problem.extend({ type: z.string(), title: z.string() }), "output");
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = describeRoute(route, convert);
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

function describeRoute(route: RestRoute, convert: Convert): object {
  const { path, query, body, upload } = placesOf(route, convert);
  const sent = body
    ? { "application/json": { schema: body } }
    : upload && { "multipart/form-data": { schema: upload } };
  const returned = Object.entries(route.content).map(([type, schema]) => [
    type,
    schema ? { schema: convert(schema, "output") } : {},
  ]);
  const response = (status: number): object => ({
    description: STATUS_CODES[status],
    ...(returned.length > 0 && { content: Object.fromEntries(returned) }),
  });
  return {
    operationId: route.method.toLowerCase() + route.path.replace(/\W+/g, "_").replace(/_$/, ""),
    summary: route.operation.contract.summary,
    ...(route.operation.isPublic && { security: [] }),
    parameters: [...parameters("path", path), ...parameters("query", query)],
    ...(sent && { requestBody: { content: sent } }),
    responses: {
      [route.status]: response(route.status),
      ...(route.mayGoOn && { 202: response(202) }),
      default: REFUSED,
    },
  };
}

function parameters(place: string, { properties = {}, required = [] }: Schema): object[] {
  return Object.entries(properties).map(([name, schema]) => {
    return { name, in: place, required: required.includes(name), schema };
  });
}
