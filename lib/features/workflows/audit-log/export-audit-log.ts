import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import { particularsOf } from "@/lib/core/audit/describe-event";
import { CSV, toCsv } from "@/lib/formats/csv";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { type AuditEvent, Prisma } from "@/lib/server/database";
import { type Context, defineTask, fileOf } from "@/lib/server/operation";
import type { Download } from "@/lib/server/operation/rest/responses";
import { eventFilter, matching, selectEvents } from "./event-filter";
import { logEvent, presentEvents } from "./events";
import { AUDIT_LOG_EXPORTED } from "./labels";

const BATCH_SIZE = 1000;

/** A new one goes last, for programs that read them by position. */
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
  "user_name",
  "user_email",
  "description",
  "door",
  "token_id",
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

export const exportAuditLog = defineTask({
  summary: "Export the audit log, oldest first, with each event's hash and description",
  route: "GET /admin/audit-log/export",
  scope: "read",
  input: eventFilter.extend({ format: z.enum(["csv", "jsonl"]).default("jsonl") }),
  output: fileOf("text/csv", "application/x-ndjson"),
  authorize: auditorsOnly,
  async run(ctx, { format, ...filter }): Promise<Download> {
    const where = await matching(ctx.db, filter);
    await ctx.record(logEvent(AUDIT_LOG_EXPORTED, { format, filters: Object.keys(filter) }));
    const lines = Readable.from(linesOf(ctx, where, format));
    return {
      name: `deskbook-audit-log.${format}`,
      type: FORMATS[format].type,
      body: Readable.toWeb(lines) as ReadableStream,
    };
  },
});

/** The log is read as it is sent, so any length fits in memory. */
async function* linesOf(
  ctx: Context,
  where: Prisma.Sql,
  format: keyof typeof FORMATS,
): AsyncGenerator<Buffer> {
  const { header, line } = FORMATS[format];
  if (header) yield Buffer.from(header);
  let after: bigint | undefined = 0n;
  while (after !== undefined) {
    const events: AuditEvent[] = await selectEvents(
      ctx.db,
      Prisma.sql`WHERE ${where} AND e.seq > ${after} ORDER BY e.seq LIMIT ${BATCH_SIZE}`,
    );
    for (const [index, view] of (await presentEvents(ctx, events)).entries()) {
      const description = [view.label, ...particularsOf(view)].join(" · ");
      yield Buffer.from(line({ ...view, hash: events[index]?.hash, description }));
    }
    after = events.at(BATCH_SIZE - 1)?.seq;
  }
}
