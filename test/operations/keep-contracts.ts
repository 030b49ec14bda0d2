import { addRoute, createRouter, findRoute } from "rou3";
import { expect } from "vitest";
import { POST as handleRest } from "@/app/api/v1/[...path]/route";
import { allRoutes } from "@/app/api/v1/routes";
import type { RestRoute } from "@/lib/server/operation/rest/route";

const router = createRouter<RestRoute>();
for (const route of allRoutes) {
  addRoute(router, route.method, `/api/v1${route.path.replace(/\{(\w+)\}/g, ":$1")}`, route);
}

/** The REST door, which fails whichever test gets a reply that its route does not promise. */
export async function handleKeepingContracts(request: Request): Promise<Response> {
  const response = await handleRest(request);
  if (!response.ok) return response;

  const route = findRoute(router, request.method, new URL(request.url).pathname)!.data;
  const name = `${route.method} ${route.path}`;
  expect([route.status, route.mayGoOn && 202], name).toContain(response.status);
  const [type] = response.headers.get("Content-Type")?.split(";") ?? [];
  if (type) expect(Object.keys(route.content), name).toContain(type);
  if (type === "application/json") {
    const body = await response.clone().json();
    const parsed = route.content[type]!.safeParse(body);
    expect(parsed.error?.issues, name).toBeUndefined();
    // Parsing drops a field that the schema does not have.
    if (parsed.success) expect(parsed.data, name).toEqual(body);
  }
  return response;
}
