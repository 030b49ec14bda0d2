import type { ReactNode } from "react";
import { Button, Notice } from "@/components/ui";
import { useStoreWhenIdle } from "@/components/ui/store";
import { setField, versionAdvice } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

export function VersionAdvice(): ReactNode {
  const session = useSession();
  const { skill, draft, source } = session.start;
  const current = useStoreWhenIdle(session.analysis).skill;
  const edited = draft !== null || current.source !== session.document.fromStored(source);
  const advice = skill && edited ? versionAdvice(skill.base_fields, current.fields) : null;
  if (!advice) return null;

  const { version, level, reason } = advice;
  function adopt(): void {
    session.edit((text) => setField(text, "version", version));
    session.check();
  }
  return (
    <Notice
      action={
        <Button size="small" onClick={adopt}>
          Use {version}
        </Button>
      }
    >
      {reason} That calls for a new {level} version.
    </Notice>
  );
}
