import { LIMITS } from "./limits";
import { codePointLength } from "./text";
import type { FileRole } from "./types";

const FOLDER_ROLES: [folder: string, role: FileRole][] = [
  ["reference/", "always"],
  ["references/", "on-request"],
  ["examples/", "example"],
  ["evals/", "test"],
];

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.|$)/i;

export function fileRole(path: string): FileRole {
  return FOLDER_ROLES.find(([folder]) => path.startsWith(folder))?.[1] ?? "other";
}

/** Why a skill cannot hold a file at this path, or null. A skill must unpack on any computer. */
export function checkFilePath(path: string): string | null {
  if (path.trim() === "") return "Give the file a name.";
  if (codePointLength(path) > LIMITS.pathLength) {
    return `Shorten the path to ${LIMITS.pathLength} characters or fewer.`;
  }
  if (/^(?:[/\\]|[a-z]:)/i.test(path)) {
    return "Start the path inside the skill, as in reference/checklist.md.";
  }
  if (path.includes("\\")) return "Separate folders with / rather than \\.";
  if (/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\ufeff]/u.test(path)) {
    return "Remove the invisible characters from the name.";
  }
  if (/[<>:"|?*]/.test(path)) return 'A name cannot contain any of < > : " | ? *';
  if (/^skill\.md(?:\/|$)/i.test(path)) {
    return "SKILL.md holds the skill's own instructions. Choose another name.";
  }
  return path.split("/").map(checkSegment).find(Boolean) ?? null;
}

function checkSegment(segment: string): string | null {
  if (segment === "") return "Put a name after each /.";
  if (segment === "." || segment === "..") return "Write the path without . or .. as a folder.";
  if (segment.toLowerCase() === ".git") return "The name .git is reserved. Choose another.";
  if (/^ |[ .]$/.test(segment)) {
    return "A name cannot start or end with a space, or end with a full stop.";
  }
  if (WINDOWS_DEVICE.test(segment)) return "Windows reserves this name. Choose another.";
  if (new TextEncoder().encode(segment).length > LIMITS.pathSegmentBytes) {
    return "This name is too long for some computers. Shorten it.";
  }
  return null;
}
