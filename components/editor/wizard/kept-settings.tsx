import type { ReactNode } from "react";
import { Options, SelectField, TextField } from "@/components/ui";
import { useStoreData } from "@/components/ui/store";
import { type KeptSettings, readKeptSetting, setKeptSetting } from "@/lib/core/skill-file";
import { DiagnosticNote } from "../panel/diagnostic-note";
import { useSession } from "../state/editor-session";
import { CardList, type CardProps } from "./card-list";
import type { Setter } from "./use-field";

const ORIGINS = { "": "Not stated", manual: "A person", auto: "A model" };
const FILE_KINDS = {
  "": "Not stated",
  text: "Text",
  executable: "A program",
  binary: "Other data",
};
const SCRIPT_NAME = /^([a-z][a-z0-9_]{0,47})?$/;
const MOST_SCRIPTS = 8;
const HIGHEST_VERSION = 1000;

type EntryCardProps = CardProps<KeptSettings["scripts" | "resources"][number]>;

export function KeptSettingsFields(): ReactNode {
  return (
    <details className="mt-3">
      <summary className="py-1 font-medium text-muted hover:text-ink">
        Saved work, scripts and more
      </summary>
      <div className="mt-2 grid gap-6">
        <p className="text-[13px] text-muted">
          Saved work and scripts need your operator to turn them on. The other settings here are for
          other tools: Deskbook keeps and exports them.
        </p>
        <SavedWork />
        <Scripts />
        <Origin />
        <Resources />
      </div>
    </details>
  );
}

function useKeptSetting<Name extends keyof KeptSettings>(
  name: Name,
): [KeptSettings[Name], Setter<KeptSettings[Name]>] {
  const session = useSession();
  const value = useStoreData(session.document.parsed, (skill) => readKeptSetting(skill, name));
  return [value, (next, how) => session.edit((text) => setKeptSetting(text, name, next), how)];
}

function SavedWork(): ReactNode {
  const [version, setVersion] = useKeptSetting("workspaceVersion");
  return (
    <TextField
      label="Edition of its saved work"
      hint="Enter 1 to let the skill keep notes between chats. A new number starts them afresh."
      inputMode="numeric"
      maxLength={4}
      autoComplete="off"
      notes={(version ?? 0) > HIGHEST_VERSION && <Caution>Use 1 to 1,000.</Caution>}
      value={version ?? ""}
      onValue={(text) => setVersion(Number(text.replace(/\D/g, "")) || null, "typing")}
    />
  );
}

function Scripts(): ReactNode {
  const [scripts, setScripts] = useKeptSetting("scripts");
  return (
    <Group
      legend="Helper scripts"
      hint="Python files in the skill’s scripts folder. They run only after an operator has read them and put the skill in a folder on the server."
    >
      <CardList
        noun="script"
        items={scripts}
        blank={{ name: "", detail: "" }}
        onChange={setScripts}
        Card={ScriptCard}
      />
      {scripts.length > MOST_SCRIPTS && <Caution>A skill can have at most eight scripts.</Caution>}
    </Group>
  );
}

function ScriptCard({ item: { name, detail }, change }: EntryCardProps): ReactNode {
  const rule = "LQ.AI takes up to 48 lower-case letters, digits and underscores, a letter first.";
  return (
    <EntryFields>
      <TextField
        label="Script name, without .py"
        placeholder="count_clauses"
        autoComplete="off"
        spellCheck={false}
        notes={!SCRIPT_NAME.test(name) && <Caution>{rule}</Caution>}
        value={name}
        onValue={(name) => change({ name }, "typing")}
      />
      <TextField
        label="What the script does"
        autoComplete="off"
        value={detail}
        onValue={(detail) => change({ detail }, "typing")}
      />
    </EntryFields>
  );
}

function Origin(): ReactNode {
  const [source, setSource] = useKeptSetting("source");
  return (
    <div className="grid gap-6 @lg:grid-cols-3">
      <OneOf label="First written by" labels={ORIGINS} value={source} onChange={setSource} />
      <DateText name="createdAt" label="First written on" />
      <DateText name="updatedAt" label="Last changed on" />
    </div>
  );
}

/** Text, because a date picker would drop the time and zone that some tools write. */
function DateText({ name, label }: { name: "createdAt" | "updatedAt"; label: string }): ReactNode {
  const [date, setDate] = useKeptSetting(name);
  return (
    <TextField
      label={label}
      placeholder="YYYY-MM-DD"
      autoComplete="off"
      value={date}
      onValue={(text) => setDate(text, "typing")}
    />
  );
}

function Resources(): ReactNode {
  const [resources, setResources] = useKeptSetting("resources");
  return (
    <Group
      legend="Listed files"
      hint="Some tools expect a list of the skill’s files. Changing it adds or removes no file."
    >
      <CardList
        noun="listed file"
        items={resources}
        blank={{ name: "", detail: "text" }}
        onChange={setResources}
        Card={ResourceCard}
      />
    </Group>
  );
}

function ResourceCard({ item: { name, detail }, change }: EntryCardProps): ReactNode {
  return (
    <EntryFields>
      <TextField
        label="Where the file is"
        placeholder="reference/playbook.md"
        autoComplete="off"
        spellCheck={false}
        value={name}
        onValue={(name) => change({ name }, "typing")}
      />
      <OneOf
        label="What it holds"
        labels={FILE_KINDS}
        value={detail}
        onChange={(kind) => change({ detail: kind })}
      />
    </EntryFields>
  );
}

interface OneOfProps {
  label: string;
  labels: Record<string, string>;
  value: string;
  onChange: (value: string) => void;
}

/** A value that the file has and the list lacks is shown as it is written. */
function OneOf({ label, labels, value, onChange }: OneOfProps): ReactNode {
  const options = Object.hasOwn(labels, value) ? labels : { ...labels, [value]: value };
  return (
    <SelectField label={label} value={value} onValue={onChange}>
      <Options of={Object.entries(options)} />
    </SelectField>
  );
}

function Group(props: { legend: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="font-medium">{props.legend}</legend>
      <p className="mt-0.5 text-[13px] text-muted">{props.hint}</p>
      {props.children}
    </fieldset>
  );
}

/** Leaves room below for the card's own buttons. */
function EntryFields({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 pb-10 @md:grid-cols-2">{children}</div>;
}

function Caution({ children }: { children: string }): ReactNode {
  return <DiagnosticNote diagnostic={{ severity: "warning", message: children }} />;
}
