// The process that makes one confidentiality check.
import "server-only";
import { findConfidential, type Sources } from "@/lib/core/confidentiality";

process.once("message", ({ parts, sources }: { parts: string[]; sources: Sources }) => {
  process.send?.(findConfidential(parts, sources));
});
process.once("disconnect", () => process.exit());
