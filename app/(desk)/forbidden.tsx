import type { ReactNode } from "react";
import { FORBIDDEN, LibraryLink } from "@/components/shell/dead-ends";
import { PageFrame } from "@/components/ui";

export default function Forbidden(): ReactNode {
  return (
    <PageFrame {...FORBIDDEN}>
      <LibraryLink />
    </PageFrame>
  );
}
