import { type Operation, replyFor } from "@/lib/server/operation";
import type { Method, RouteLine } from "@/lib/server/operation/contract";
import { invoke, type RestRoute } from "@/lib/server/operation/rest/route";
import { DELIVERIES } from "./deliveries";

const features = import.meta.glob<object>(
  ["../../../lib/features/**/*.ts", "!**/*.test.ts", "!**/*{actions,cookies}.ts"],
  { eager: true },
);

/** Every operation that there is, by name. Exporting one from a feature is all that it takes. */
export const OPERATIONS = new Map<string, Operation<never, unknown>>(
  Object.values(features)
    .flatMap((exported) => Object.entries(exported))
    .filter(([, value]) => typeof value === "function" && "contract" in value),
);

export const allRoutes = [...OPERATIONS.values()]
  .flatMap((operation) =>
    [operation.contract.route ?? []].flat().map((line) => routeTo(operation, line)),
  )
  .sort((a, b) => a.path.localeCompare(b.path, "en"));

function routeTo(operation: Operation<never, unknown>, line: RouteLine): RestRoute {
  const [method, path] = line.split(" ") as [Method, string];
  const { send, ...reply } = replyFor(operation.contract.output, operation.contract.status);
  return {
    method,
    path,
    operation,
    ...reply,
    handle: async (request) => send(await invoke(operation, request), request),
    ...DELIVERIES[line],
  };
}
