import { replaceWith, warning } from "../diagnostics";
import { unlessRefused } from "../edit/rewrite";
import { ORIGINAL_KEY } from "../portable/format";
import { restorePortable } from "../portable/restore";
import type { Diagnostic } from "../types";
import { nodeAt } from "../yaml/tree";
import type { LintContext } from "./context";

/** Importing unpacks a portable export. One that is pasted in would silently lack its tier floor. */
export function* checkPortableExport({ source, yaml }: LintContext): Generator<Diagnostic> {
  const packed = nodeAt(yaml, ["metadata", ORIGINAL_KEY]);
  if (!packed) return;

  const restored = unlessRefused(() => restorePortable(source));
  const message =
    "This is a portable export. Its inputs, confidentiality tier and other settings are packed away, and have no effect.";
  const told = restored ? message : `${message} They are damaged, so set them again.`;
  const whole = { from: 0, to: source.length };
  const fix = restored ? replaceWith("Unpack the settings", whole, restored) : undefined;
  yield warning("packed_settings", "frontmatter", packed.head, told, fix);
}
