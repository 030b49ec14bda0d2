import type { AutomaticValue } from "@/lib/core/skill-file/body/automatic-values";

/** Who is using a skill, and when. */
export interface Occasion {
  name: string;
  email: string;
  now: Date;
  /** Absent for the server's own. */
  timeZone?: string;
}

/** Dates are written year first, as Open WebUI and LibreChat write them, and cannot be misread. */
export function valuesOn({ name, email, now, timeZone }: Occasion): Record<AutomaticValue, string> {
  const format = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    weekday: "long",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    hourCycle: "h23",
  });
  const parts = Object.fromEntries(
    format.formatToParts(now).map(({ type, value }) => [type, value]),
  );
  const date = `${parts.year}-${parts.month}-${parts.day}`;
  const time = `${parts.hour}:${parts.minute}:${parts.second}`;
  return {
    date,
    time,
    dateTime: `${date} ${time}`,
    isoDateTime: now.toISOString(),
    weekday: `${parts.weekday}`,
    timeZone: format.resolvedOptions().timeZone,
    name,
    email,
  };
}
