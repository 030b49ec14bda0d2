import "server-only";
import type { RestRoute } from "./route";
import { placesOf, type Schema, toJsonSchema } from "./route-fields";

export interface RouteReference extends Pick<RestRoute, "method" | "path" | "status"> {
  summary: string;
  isPublic: boolean;
  fields: { name: string; place: string; type: string; required: boolean }[];
  /** The shape is null for a file. */
  returns: { mediaType: string; shape: string | null }[];
}

/** A route for people to read, from its operation's contract. */
export function referenceOf(route: RestRoute): RouteReference {
  const fields = Object.entries(placesOf(route, toJsonSchema))
    .flatMap(([place, schema]) => (schema.anyOf ?? [schema]).map((one) => ({ ...one, place })))
    .flatMap(({ place, properties = {}, required = [] }) =>
      Object.entries(properties).map(([name, schema]) => {
        return { name, place, type: typeOf(schema), required: required.includes(name) };
      }),
    )
    .filter(({ type }) => type !== "never");
  return {
    method: route.method,
    path: route.path,
    status: route.status,
    summary: route.operation.contract.summary,
    isPublic: route.operation.isPublic ?? false,
    fields: [...new Map(fields.map((field) => [field.name, field])).values()],
    returns: Object.entries(route.content).map(([mediaType, schema]) => {
      return { mediaType, shape: schema && typeOf(toJsonSchema(schema, "output")) };
    }),
  };
}

function typeOf(schema: Schema | boolean | undefined): string {
  if (typeof schema !== "object") return "any";
  const { anyOf = schema.oneOf, enum: choices, properties, required = [], items } = schema;
  if (schema.not) return "never";
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" | ");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.type === "array") return `[${typeOf(Array.isArray(items) ? items[0] : items)}]`;
  if (!properties) return schema.format ?? [schema.type ?? "any"].flat().join(" | ");
  const members = Object.entries(properties).map(([name, inner]) => {
    const note = typeof inner === "object" && inner.description ? `// ${inner.description}\n` : "";
    return `${note}${name}${required.includes(name) ? "" : "?"}: ${typeOf(inner)}`;
  });
  return members.length > 0 ? `{\n${members.join("\n").replace(/^/gm, "  ")}\n}` : "{}";
}
