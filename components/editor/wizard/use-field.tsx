import { type ReactNode, useCallback } from "react";
import { useStore, useStorePart, useStorePartWhenIdle } from "@/components/ui/store";
import {
  type Diagnostic,
  type FieldName,
  isForProgrammers,
  setField,
  type SkillFields,
  type SkillPart,
} from "@/lib/core/skill-file";
import { DiagnosticNote } from "../panel/diagnostic-note";
import { type Analysis, useSession } from "../state/editor-session";

export type Setter<Value> = (value: Value, how?: "typing" | "step") => void;

/** A field of the SKILL.md, as state. The text is the only place where its value is kept. */
export function useField<Name extends FieldName>(
  name: Name,
): [SkillFields[Name], Setter<SkillFields[Name]>] {
  const session = useSession();
  const setValue: Setter<SkillFields[Name]> = (value, how) => {
    const change = (text: string): string => setField(text, name, value);
    if (how === "typing") session.type(name, value, change);
    else session.edit(change);
  };
  return [useStorePart(session.fields, (fields) => fields[name]), setValue];
}

export interface Messages {
  error: ReactNode;
  notes: ReactNode;
}

/** What the linter says of one part. Advice shows only where it is about something already written. */
export function useMessages(part: SkillPart): Messages {
  const session = useSession();
  const diagnostics = useStorePartWhenIdle(
    session.analysis,
    useCallback((all: Analysis) => all.diagnostics.filter(({ field }) => field === part), [part]),
  );
  const saveAttempted = useStore(session.saveAttempted);

  const isDue = ({ code, severity }: Diagnostic): boolean =>
    !/^(missing_(?!file)|empty_|table_without|enum_without)/.test(code) ||
    (saveAttempted && severity !== "advice");
  const due = diagnostics.filter((one) => isDue(one) && !isForProgrammers(one));
  const notesOf = (list: Diagnostic[]): ReactNode =>
    list.length > 0 && (
      <div className="grid gap-1.5">
        {list.map((diagnostic, index) => (
          <DiagnosticNote key={index} diagnostic={diagnostic} />
        ))}
      </div>
    );
  return {
    error: notesOf(due.filter(({ severity }) => severity === "error")),
    notes: notesOf(due.filter(({ severity }) => severity !== "error")),
  };
}

/** For a part that is a group of controls rather than one field. */
export function PartMessages({ part }: { part: SkillPart }): ReactNode {
  const { error, notes } = useMessages(part);
  return (
    <div aria-live="polite" className="*:mt-2">
      {error}
      {notes}
    </div>
  );
}
