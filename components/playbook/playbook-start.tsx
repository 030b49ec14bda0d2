import type { ReactNode } from "react";
import { LinkTabs, PageFrame } from "@/components/ui";

/** Every way to start from what the firm already has. Each is a page of its own. */
const WAYS = {
  import: { label: "Import your own", href: "/skills/from-playbook" },
  template: { label: "Draft from a template", href: "/skills/from-playbook/template" },
  contracts: { label: "Draft from signed contracts", href: "/skills/from-playbook/contracts" },
  checklist: { label: "Draft from a checklist", href: "/skills/from-playbook/checklist" },
};

interface PlaybookStartProps {
  way: keyof typeof WAYS;
  lead: string;
  children: ReactNode;
}

export function PlaybookStart({ way, lead, children }: PlaybookStartProps): ReactNode {
  const tabs = Object.entries(WAYS).map(([id, tab]) => ({ ...tab, current: id === way }));
  return (
    <PageFrame title="Start a playbook">
      <LinkTabs label="Ways to start" tabs={tabs} />
      <p className="mb-6 max-w-3xl leading-relaxed text-muted">{lead}</p>
      {children}
    </PageFrame>
  );
}
