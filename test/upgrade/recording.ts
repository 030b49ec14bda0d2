import path from "node:path";

/** The files that record.ts writes, and upgrade.test.ts reads. */
export const RECORDED = {
  backup: inRecording("backup.gz"),
  auditActions: inRecording("audit-actions.txt"),
  auditCsv: inRecording("audit-log.csv"),
  auditLines: inRecording("audit-log.jsonl"),
  checkpoint: inRecording("checkpoint.json"),
  facts: inRecording("facts.json"),
};

export interface Facts {
  /** By route, the names of the fields that it takes. */
  routes: Record<string, string[]>;
  /** What the API said, cut down to the names that its docs show. */
  answers: { email: string; path: string; body: object }[];
  owner: { email: string; token: string };
  withTwoStep: { email: string; secret: string };
}

interface Schema {
  properties?: object;
}

interface Described {
  parameters?: { name: string; in: string }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

/** From an OpenAPI document. A program never sends the name of a parameter in the path. */
export function routesOf(api: { paths: Record<string, Record<string, Described>> }) {
  const routes: Facts["routes"] = {};
  for (const [address, methods] of Object.entries(api.paths)) {
    for (const [method, { parameters = [], requestBody }] of Object.entries(methods)) {
      const inQuery = parameters.filter((one) => one.in === "query").map(({ name }) => name);
      const inBody = Object.keys(requestBody?.content["application/json"]?.schema.properties ?? {});
      routes[`${method} ${address.replace(/\{\w+\}/g, "{}")}`] = [...inQuery, ...inBody];
    }
  }
  return routes;
}

function inRecording(name: string): string {
  return path.resolve("test/fixtures/release-0.1.0", name);
}
