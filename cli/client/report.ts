import { plain } from "../session";
import { Refused } from "./server";

/** What a command found, for people and for programs. */
export interface Report {
  ok: boolean;
  data: unknown;
  lines: string[];
}

/** On standard error, so that it never mixes with the result. */
export function progress(message: string): void {
  console.error(plain(message));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export interface Transfer {
  name: string;
  path: string;
  status: "created" | "updated" | "unchanged" | "shadowed" | "kept" | "failed";
  notes: string[];
}

/** One skill that the server refuses does not stop the rest. */
export function failedAt(place: Pick<Transfer, "name" | "path">): (error: unknown) => Transfer {
  return (error) => {
    if (!(error instanceof Refused)) throw error;
    return { ...place, status: "failed", notes: [error.message] };
  };
}

/** Of a push or a pull. "kept" means that it was held back, so that nothing would be lost. */
export function transferReport(items: Transfer[]): Report {
  return {
    ok: items.every(({ status }) => status !== "failed" && status !== "kept"),
    data: { items },
    lines: items.flatMap(({ name, path, status, notes }) => [
      `${status.padEnd(10)}${name} (${path})`,
      ...notes.map((note) => `          ${note}`),
    ]),
  };
}
