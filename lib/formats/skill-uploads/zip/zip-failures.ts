import { Refusal } from "@/lib/core/errors";
import { quoted } from "@/lib/formats/plain-text/wording";
import { Unreadable } from "../unreadable";

export function damagedArchive(path: string): Unreadable {
  return new Unreadable(
    "damaged_archive",
    `${quoted(path)} is damaged, or was cut short while it was copied. Download or save it again.`,
  );
}

export function damagedEntry(path: string, fault: string): Unreadable {
  return new Unreadable(
    "damaged_archive",
    `The archive is damaged: ${quoted(path)} ${fault}. Download it again, or make a new one.`,
  );
}

export function encryptedArchive(path: string): Unreadable {
  return new Unreadable(
    "encrypted_archive",
    `${quoted(path)} is protected by a password. Unzip the archive on your computer, and import the folder.`,
  );
}

export function unsupportedCompression(path: string): Unreadable {
  return new Unreadable(
    "unsupported_compression",
    `${quoted(path)} is compressed in an unusual way. Unzip the archive on your computer, and import the folder.`,
  );
}

/** Parsers report bad input as plain errors. A failing disk is no fault of the upload. */
export function asBadInput(error: unknown, failure: Unreadable): unknown {
  const explained = error instanceof Unreadable || error instanceof Refusal;
  const fromSystem = error instanceof Error && "syscall" in error;
  return explained || fromSystem ? error : failure;
}
