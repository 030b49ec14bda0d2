/** How a request came in. "download" is a file that the browser saved. */
export type Door = "browser" | "download" | "api" | "command_line" | "mcp" | "feed";

type Scalar = string | number | boolean | null;

/** Ids, digests and field names. Never a skill's name or text, a message or a document. */
export type AuditDetails = Record<string, Scalar | Scalar[]>;

/** An event as it is given to one reader. */
export interface AuditEventView {
  id: string;
  seq: number;
  timestamp: string;
  user_id: string | null;
  action: string;
  label: string;
  resource_type: string;
  resource_id: string | null;
  request_id: string;
  details: AuditDetails;
  /** As they were at the time. */
  user_name: string | null;
  user_email: string | null;
  /** By id, what the people and teams that it mentions were called at the time. */
  names: Partial<Record<string, string>>;
  /** Those that it is about. A slug is today's, and null if the reader may not see the skill. */
  skills: NamedSkill[];
  door: Door | null;
  token_id: string | null;
}

export interface NamedSkill {
  id: string;
  slug: string | null;
}
