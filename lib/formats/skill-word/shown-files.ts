import { fileRole } from "@/lib/core/skill-file";

/** A skill's folder. Only the files that `filesShownInWord` picks need their text. */
export interface SkillTexts {
  source: string;
  files: { path: string; text?: string }[];
}

/** In bytes, which is about 100 pages. Files past it are only named. */
const ROOM_FOR_FILES = 300_000;

/** Checklists and playbooks are as much a skill's substance as its instructions are. */
export function filesShownInWord<File extends { path: string; size: number }>(
  files: readonly File[],
): File[] {
  let room = ROOM_FOR_FILES;
  return files.filter(({ path, size }) => {
    const isReference = ["always", "on-request"].includes(fileRole(path));
    if (!isReference || !/\.(?:md|markdown)$/i.test(path) || size > room) return false;
    room -= size;
    return true;
  });
}
