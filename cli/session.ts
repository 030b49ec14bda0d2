import path from "node:path";
import { environment } from "@/lib/server/settings";

/** What the commands of one invocation share. */
export interface Session {
  stopSignal: AbortSignal;
  exitCode: number;
}

export class UsageError extends Error {}

/** A checkout works in its own root, which may not be the folder that the command was typed in. */
export function asTyped(file: string): string {
  return path.resolve(environment().INIT_CWD ?? ".", file);
}

/** The shorter way to name a file to the person who typed the command. */
export function asShown(file: string): string {
  const relative = path.relative(asTyped("."), file) || ".";
  return relative.startsWith("..") ? file : relative;
}

/** Other people's text must not be able to drive the terminal, or pose as another line. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ");
}
