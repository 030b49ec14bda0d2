import { ListChecks } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useCallback, useState } from "react";
import { flushSync } from "react-dom";
import { RuleGrid } from "@/components/playbook/grid/rule-grid";
import { type Edit, ruleViews } from "@/components/playbook/grid/rule-view";
import { Button } from "@/components/ui";
import { useStoreData, useStorePart } from "@/components/ui/store";
import { placedRules } from "@/lib/core/skill-file/rules/read-playbook";
import { useSession } from "../state/editor-session";

/** Whether the wizard has this step, and how to add it. It stays when the last rule is removed. */
export function useRulesStep(): [isShown: boolean, show: () => void] {
  const hasRules = useStorePart(
    useSession().document.parsed,
    ({ source }) => placedRules(source).length > 0,
  );
  const [isShown, setShown] = useState(useSearchParams().has("rules"));
  if (hasRules && !isShown) setShown(true);
  return [isShown, () => setShown(true)];
}

export function AddRulesButton({ onAdd }: { onAdd: () => void }): ReactNode {
  function add(): void {
    flushSync(onAdd);
    document.getElementById("title-rules")?.focus();
  }
  return (
    <Button variant="ghost" className="mt-3 -ml-3.5" onClick={add}>
      <ListChecks /> Make it a playbook, with rules
    </Button>
  );
}

export function RulesStep(): ReactNode {
  const session = useSession();
  const rules = useStoreData(session.document.parsed, ({ source }) => ruleViews(source));
  const edit: Edit = useCallback((change, how) => session.edit(change, how), [session]);
  return <RuleGrid rules={rules} edit={edit} />;
}
