import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import { auditorsOnly } from "@/lib/access/account-policy";
import { eventBatches } from "@/lib/audit/verify";
import { type Context, defineTask } from "@/lib/operation/define";
import type { Download } from "@/lib/operation/rest/responses";
import { CSV, toCsv } from "@/lib/platform/csv";
import type { AuditEvent } from "@/lib/platform/database";
import { eventFilter, logEvent, matching, presenterFor } from "./events";

const COLUMNS = [
  "seq",
  "timestamp",
  "user_id",
  "action",
  "resource_type",
  "resource_id",
  "request_id",
  "details",
  "id",
  "hash",
];

const FORMATS = {
  csv: {
    type: "text/csv; charset=utf-8",
    header: toCsv([COLUMNS]),
    line: (row: object) => stringify([row], { ...CSV, columns: COLUMNS }),
  },
  jsonl: {
    type: "application/x-ndjson",
    header: "",
    line: (row: object) => `${JSON.stringify(row)}\n`,
  },
} as const;

/** Oldest first, with each event's hash. It is read as it is sent, so any length fits in memory. */
export const exportAuditLog = defineTask({
  scope: "read",
  input: eventFilter.extend({ format: z.enum(["csv", "jsonl"]).default("jsonl") }),
  authorize: auditorsOnly,
  async run(ctx, { format, ...filter }): Promise<Download> {
    await ctx.record(logEvent("audit_log.exported", { format, filters: Object.keys(filter) }));
    const lines = Readable.from(linesOf(ctx, eventBatches(ctx.db, matching(filter)), format));
    return {
      name: `deskbook-audit-log.${format}`,
      type: FORMATS[format].type,
      body: Readable.toWeb(lines) as ReadableStream,
    };
  },
});

async function* linesOf(
  ctx: Context,
  batches: AsyncIterable<AuditEvent[]>,
  format: keyof typeof FORMATS,
): AsyncGenerator<Buffer> {
  const { header, line } = FORMATS[format];
  if (header) yield Buffer.from(header);
  for await (const events of batches) {
    const present = await presenterFor(ctx, events);
    for (const event of events) yield Buffer.from(line({ ...present(event), hash: event.hash }));
  }
}
