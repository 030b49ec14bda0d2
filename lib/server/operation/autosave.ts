import "server-only";
import { z } from "zod";
import { id } from "./inputs";

/** The editor chooses the id, so that repeating a request whose reply was lost is harmless. */
export const autosaveInput = {
  draft_id: id,
  /** The version that this window last saw (0 for none), and the window's own random id. */
  version: z.int().min(0),
  writer: id,
};

interface Autosave {
  version: number;
  writer: string;
}

/** Another window has saved since this one looked. Each keeps its own draft from here on. */
export function isOvertaken(stored: Autosave, sent: Autosave): boolean {
  return stored.writer !== sent.writer && stored.version !== sent.version;
}
