import type { ReactNode } from "react";
import { Notice } from "@/components/ui";

/** For wherever the cases of an approved revision can be changed. */
export function ApprovalWarning(): ReactNode {
  return (
    <Notice tone="warning">
      Test cases are part of what was approved. Adding, changing or removing one makes a new
      revision, which has no approved badge until it is reviewed.
    </Notice>
  );
}
