import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { TAB_STYLE } from "@/components/ui";
import { Checklist } from "./checklist";
import { Outline } from "./outline";
import { Preview } from "./preview";

const PANELS = { Readiness: Checklist, Preview, Outline };

export function SidePanel({ first }: { first: keyof typeof PANELS }): ReactNode {
  return (
    <Tabs.Root defaultValue={first} className="flex min-h-0 flex-1 flex-col">
      <Tabs.List aria-label="Beside the editor" className="flex gap-5 border-b px-5 pt-0.5">
        {Object.keys(PANELS).map((name) => (
          <Tabs.Trigger key={name} value={name} className={TAB_STYLE}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(PANELS).map(([name, Panel]) => (
        <Tabs.Content
          key={name}
          value={name}
          className="relative min-h-0 flex-1 overflow-y-auto p-5 -outline-offset-2 max-lg:max-h-[80dvh]"
        >
          <Panel />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
