/** What a placeholder can stand for with nobody asked. */
export type AutomaticValue =
  "date" | "time" | "dateTime" | "isoDateTime" | "weekday" | "timeZone" | "name" | "email";

/** In capitals only, so that an author's own `{{user_name}}` can mean somebody else. */
const OPEN_WEBUI = new Map<string, AutomaticValue>([
  ["CURRENT_TIME", "time"],
  ["CURRENT_WEEKDAY", "weekday"],
  ["CURRENT_TIMEZONE", "timeZone"],
  ["USER_NAME", "name"],
  ["USER_EMAIL", "email"],
]);

/** In any case. Open WebUI has the first two as well. */
const LIBRECHAT = new Map<string, AutomaticValue>([
  ["current_date", "date"],
  ["current_datetime", "dateTime"],
  ["iso_datetime", "isoDateTime"],
  ["current_user", "name"],
]);

export function automaticValueOf(placeholder: string): AutomaticValue | undefined {
  return OPEN_WEBUI.get(placeholder) ?? LIBRECHAT.get(placeholder.toLowerCase());
}
