import { allRoutes, OPERATIONS } from "@/app/api/v1/routes";
import { Refusal } from "@/lib/core/errors";
import { callerOf } from "@/test/operations/deployment";
import type { ApiClient } from "@/test/support/api-client";
import { unzip } from "@/test/support/zip";

export const ROUTES = [...OPERATIONS].flatMap(([name, operation]) =>
  allRoutes
    .filter((route) => route.operation === operation)
    .map((route) => ({
      ...route,
      name,
      params: [...route.path.matchAll(/\{(\w+)\}/g)].map(([, param]) => param!),
    })),
);

export type Input = Record<string, unknown>;

export interface Answer {
  status: number;
  text: string;
}

/** Through the REST API if it has a route, and otherwise as a page or a server action would. */
export async function perform(person: ApiClient, name: string, input: Input): Promise<Answer> {
  const route = ROUTES.find(
    (one) => one.name === name && one.params.every((param) => param in input),
  );
  if (route) return request(person, route, input);
  const operation = OPERATIONS.get(name);
  if (!operation) return { status: 404, text: "{}" };
  const result = await operation(await callerOf(person), input as never).catch(Refusal.only);
  if (result instanceof Refusal) {
    return { status: result.problem.status, text: JSON.stringify(result.problem) };
  }
  const { body } = Object(result);
  const text = body instanceof Uint8Array ? textOf(Buffer.from(body)) : JSON.stringify(result);
  return { status: 200, text: await text };
}

export async function request(
  person: ApiClient,
  route: (typeof ROUTES)[number],
  input: Input,
): Promise<Answer> {
  const path = route.path.replace(/\{(\w+)\}/g, (_, param: string) => String(input[param]));
  const { file, ...fields } = Object.fromEntries(
    Object.entries(input).filter(
      ([field, value]) => !route.params.includes(field) && value !== undefined,
    ),
  );
  const withQuery = `${path}?${new URLSearchParams(fields as Record<string, string>)}`;
  const response = await (route.takesUploads
    ? person.sendFiles(withQuery, file as Record<string, string>)
    : route.method === "GET"
      ? person.raw("GET", withQuery)
      : person.raw(route.method, path, JSON.stringify(fields)));
  return { status: response.status, text: await textOf(Buffer.from(await response.arrayBuffer())) };
}

async function textOf(bytes: Buffer): Promise<string> {
  if (bytes.subarray(0, 2).toString() !== "PK") return bytes.toString();
  return Object.entries(await unzip(bytes))
    .flat()
    .join("\n");
}
