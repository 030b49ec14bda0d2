import type { ReactNode } from "react";
import { NOT_FOUND, LibraryLink } from "@/components/shell/dead-ends";
import { PageFrame } from "@/components/ui";

export default function NotFound(): ReactNode {
  return (
    <PageFrame {...NOT_FOUND}>
      <LibraryLink />
    </PageFrame>
  );
}
