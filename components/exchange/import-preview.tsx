import { type ReactNode, useState } from "react";
import { Button, Options, SelectField } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { isAlreadyHere } from "@/lib/core/already-here";
import type { Me } from "@/lib/features/identity/accounts/get-me";
import type { ConflictChoice, ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import { ImportList } from "./import-list";
import type { ImportRequest, ImportRun } from "./use-import-run";

const WHEN_TAKEN: Record<ConflictChoice, string> = {
  rename: "Rename, and keep both",
  replace: "Replace, as a new revision",
  skip: "Skip",
};

interface ImportPreviewProps {
  run: ImportRun;
  teams: Me["administered_teams"];
  onStart: (request: ImportRequest) => void;
  onRestart: () => void;
}

export function ImportPreview({ run, teams, onStart, onRestart }: ImportPreviewProps): ReactNode {
  const [whenTaken, setWhenTaken] = useState<ConflictChoice>("rename");
  const [own, setOwn] = useState(new Map<string, ConflictChoice>());

  const usable = run.items.filter(({ status }) => status !== "failed");
  const here = usable.filter(isAlreadyHere);
  const taken = usable.filter((item) => item.conflict === "library" && !isAlreadyHere(item));
  function choiceFor(item: ImportItem): ConflictChoice {
    const usual = item.conflict === "library" ? whenTaken : "rename";
    return own.get(item.path) ?? (isAlreadyHere(item) ? "skip" : usual);
  }
  const count = usable.filter((item) => choiceFor(item) !== "skip").length;

  /** What is already here is left to the server, which then says so again in the summary. */
  function startImport(): void {
    const decided = usable.filter((item) => !isAlreadyHere(item) || choiceFor(item) !== "skip");
    const choices = Object.fromEntries(decided.map((item) => [item.path, choiceFor(item)]));
    const bases = Object.fromEntries(decided.map((item) => [item.path, item.base_revision]));
    onStart({ ...run.request, decisions: { choices, bases } });
  }

  const picker = (item: ImportItem): ReactNode =>
    item.status !== "failed" && (
      <select
        aria-label={`What to do with ${item.title}`}
        value={choiceFor(item)}
        onChange={({ target }) =>
          setOwn(new Map(own).set(item.path, target.value as ConflictChoice))
        }
        className="h-9.5 control w-auto"
      >
        <option value="rename">{addingLabel(item)}</option>
        {item.conflict === "library" && !isAlreadyHere(item) && (
          <option value="replace">{WHEN_TAKEN.replace}</option>
        )}
        <option value="skip">{WHEN_TAKEN.skip}</option>
      </select>
    );
  /** The preview was made as if renaming, which no longer applies to one that is replaced or skipped. */
  const asChosen = (item: ImportItem): ImportItem =>
    choiceFor(item) === "rename"
      ? item
      : { ...item, repairs: item.repairs.filter(({ code }) => code !== "renamed") };

  return (
    <>
      <div className="mb-5 grid gap-4 card p-5">
        <div>
          <h2 className="font-serif text-xl font-semibold">
            {headingFor(usable.length, here.length)}
          </h2>
          <p className="text-muted">
            {here.length === run.items.length
              ? "Nothing has changed, so there is nothing to import."
              : "Nothing has been stored yet. Open a row to see its repairs and warnings."}
          </p>
        </div>
        <div className="flex flex-wrap items-end gap-3">
          {teams.length > 0 && usable.length > 0 && (
            <SelectField
              label="Import to"
              className="w-56"
              value={run.request.teamId}
              onValue={(teamId) => onStart({ ...run.request, teamId })}
            >
              <option value="">My skills (private)</option>
              <Options of={teams.map(({ id, name }) => [id, name])} />
            </SelectField>
          )}
          {taken.length > 1 && (
            <SelectField
              label={`${taken.length} names are already taken`}
              className="w-64"
              value={whenTaken}
              onChange={({ target }) => setWhenTaken(target.value as ConflictChoice)}
            >
              <Options of={Object.entries(WHEN_TAKEN)} />
            </SelectField>
          )}
          <div className="ml-auto flex flex-wrap gap-2">
            <Button onClick={onRestart}>Choose other files</Button>
            <Button autoFocus variant="primary" disabled={count === 0} onClick={startImport}>
              Import {plural(count, "skill")}
            </Button>
          </div>
        </div>
      </div>
      <ImportList items={run.items.map(asChosen)} control={picker} />
    </>
  );
}

function headingFor(usable: number, alreadyHere: number): string {
  if (usable === 0) return "Nothing here can be imported";
  if (alreadyHere === 0) return `Found ${plural(usable, "skill")}`;
  if (alreadyHere < usable) return `Found ${plural(usable, "skill")}, ${alreadyHere} already here`;
  return usable === 1 ? "This skill is already here" : `All ${usable} skills are already here`;
}

function addingLabel(item: ImportItem): string {
  if (isAlreadyHere(item)) return "Import another copy";
  return item.conflict ? WHEN_TAKEN.rename : "Import";
}
