import { GitFork } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui";
import type { Provenance } from "@/lib/features/library/skills/provenance";

export function ProvenanceLine({
  provenance: { slug, source },
}: {
  provenance: Provenance;
}): ReactNode {
  return (
    <p className="flex gap-2 text-muted">
      <GitFork className="mt-0.5" />
      <span className="min-w-0 wrap-anywhere">
        Forked from{" "}
        {source ? (
          <>
            <Link href={`/skills/${source.id}`} className="link">
              {source.title}
            </Link>{" "}
            ({slug}), revision {source.revision}
          </>
        ) : (
          `${slug}, which is not available to you`
        )}
      </span>
    </p>
  );
}
