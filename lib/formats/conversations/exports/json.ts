/*
 * Neither format is documented, and both change. So a field that is missing, or of another type,
 * reads as empty and costs only itself.
 */
export type Fields = Partial<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function string(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Milliseconds, from ISO 8601 or from Unix time in either seconds or milliseconds. */
export function moment(value: unknown): number | undefined {
  const unix = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  const isUnix = typeof unix === "number" && !Number.isNaN(unix);
  const time = isUnix ? unix * (unix < 1e11 ? 1000 : 1) : Date.parse(withZone(string(value)));
  return time > 0 && time < Date.UTC(9999, 0) ? time : undefined;
}

/** Without a zone it would be read in the browser's. Any other format is too ambiguous to read. */
function withZone(text: string): string {
  if (!/^\d{4}-\d\d-\d\d/.test(text)) return "";
  return /:\d\d(?:\.\d+)?$/.test(text) && !/[+-]\d\d:\d\d$/.test(text) ? `${text}Z` : text;
}
