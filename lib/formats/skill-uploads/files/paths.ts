import path from "node:path";
import { quoted } from "@/lib/formats/plain-text/wording";
import { FILE_LIMITS } from "../limits";
import { Unreadable } from "../unreadable";
import type { SourceFile } from "./source-file";

const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;

/** One spelling for a path, whichever system wrote it. An unsafe one is kept, to be named. */
export function cleanPath(sent: string): Pick<SourceFile, "path" | "refusal"> {
  if (sent.length > FILE_LIMITS.pathLength) {
    return unsafe(sent.slice(0, FILE_LIMITS.pathLength), "is too long");
  }
  const slashed = sent.normalize("NFC").replaceAll("\\", "/");
  if (ABSOLUTE.test(slashed)) return unsafe(slashed, "points to a fixed place on a computer");

  const segments = slashed.split("/").filter((segment) => segment !== "" && segment !== ".");
  const cleaned = segments.join("/");
  if (segments.includes("..")) return unsafe(cleaned, "leads out of its folder");
  if (segments.length > FILE_LIMITS.pathDepth) return unsafe(cleaned, "is too many folders deep");
  return { path: cleaned };
}

function unsafe(filePath: string, fault: string): Pick<SourceFile, "path" | "refusal"> {
  const message = `The path ${quoted(filePath)} ${fault}. Move the file into the skill's folder or remove it, and try again.`;
  return { path: filePath, refusal: new Unreadable("unsafe_path", message) };
}

/** The folders around a path, from the top (which is "") inwards, up to any "..". */
export function foldersAround(filePath: string): string[] {
  if (ABSOLUTE.test(filePath)) return [];
  const folders = [""];
  let folder = "";
  for (const segment of filePath.split("/", FILE_LIMITS.pathDepth).slice(0, -1)) {
    if (segment === "..") break;
    folder = joinPath(folder, segment);
    folders.push(folder);
  }
  return folders;
}

export function joinPath(folder: string, inner: string): string {
  return folder && inner ? `${folder}/${inner}` : folder || inner;
}

export function folderOf(filePath: string): string {
  return filePath.slice(0, Math.max(filePath.lastIndexOf("/"), 0));
}

export function pathWithin(folder: string, filePath: string): string {
  return folder === "" ? filePath : filePath.slice(folder.length + 1);
}

export function baseName(filePath: string): string {
  return path.posix.basename(filePath);
}

/** In lower case, without the dot. */
export function extensionOf(filePath: string): string {
  return path.posix.extname(filePath).slice(1).toLowerCase();
}

/** Without its extensions: Notepad saves "nda.md" as "nda.md.txt". */
export function stemOf(filePath: string): string {
  return baseName(filePath).replace(/(?:\.(?:md|markdown|txt|text|prompt|skill|zip))+$/i, "");
}

export function isSkillFile(filePath: string): boolean {
  return baseName(filePath).toLowerCase() === "skill.md";
}
