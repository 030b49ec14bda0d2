import path from "node:path";
import type { Attributes } from "./stream-xml";

/** How one part of an Office file refers to another part, or to an address outside. */
export interface Relationship {
  id: string;
  /** Such as "worksheet" or "styles". */
  type: string;
  /** As it is written. */
  target: string;
  /** The target's path in the zip, in lower case. */
  partName: string;
}

/** Reads a Relationship element of a part that lies in `folder`. */
export function relationshipFrom(attributes: Attributes, folder: string): Relationship {
  const { Id: id = "", Type: type = "", Target: target = "" } = attributes;
  const partName = path.posix.resolve("/", folder, target).slice(1).toLowerCase();
  return { id, type: path.posix.basename(type), target, partName };
}
