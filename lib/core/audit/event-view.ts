import { z } from "zod";

const door = z.enum(["browser", "download", "api", "command_line", "mcp", "feed"]);

/** How a request came in. */
export type Door = z.output<typeof door>;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

const auditDetails = z.record(z.string(), scalar.or(z.array(scalar)));

/** Ids, digests and field names. Never a skill's name or text, a message or a document. */
export type AuditDetails = z.output<typeof auditDetails>;

export const namedSkill = z.object({
  id: z.uuid(),
  slug: z.string().nullable().describe("Today's, or null if you may not see the skill."),
});

export type NamedSkill = z.output<typeof namedSkill>;

export const namesById = z.partialRecord(z.string(), z.string());

/** An event as it is given to one reader. */
export const auditEventView = z.object({
  id: z.uuid(),
  seq: z.int(),
  timestamp: z.iso.datetime(),
  user_id: z.uuid().nullable(),
  action: z.string(),
  label: z.string(),
  resource_type: z.string(),
  resource_id: z.string().nullable(),
  request_id: z.string(),
  details: auditDetails.describe("A skill's names are today's, and only there if you may see it."),
  user_name: z.string().nullable().describe("At the time."),
  user_email: z.string().nullable().describe("At the time."),
  names: namesById.describe("What the people and teams that it mentions were called at the time."),
  skills: z.array(namedSkill),
  door: door.nullable().describe("A download is a file that the browser saved."),
  token_id: z.uuid().nullable(),
});

export type AuditEventView = z.output<typeof auditEventView>;
