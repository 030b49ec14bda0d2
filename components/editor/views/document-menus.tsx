import {
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  BetweenVerticalEnd,
  BetweenVerticalStart,
  FileText,
  Gauge,
  Superscript,
  Table,
  TextCursorInput,
  Trash2,
} from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "@/components/ui/store";
import { SEVERITY_RUBRIC } from "@/lib/core/skill-file";
import { fileRole } from "@/lib/core/skill-file/file-paths";
import { insertBlocks, insertTable } from "../extensions/document/editing/paragraphs";
import { insertFile, insertFootnote, insertInput } from "../extensions/document/editing/references";
import type { Step } from "../extensions/document/editing/steps";
import { setHeading } from "../extensions/document/editing/styles";
import * as table from "../extensions/document/editing/tables";
import { useSession } from "../state/editor-session";
import { MenuGroup, MenuItem, ToolMenu } from "./toolbar-parts";

interface MenuProps {
  run: (step: Step) => void;
  onClosed: () => void;
}

const STYLES = [
  { name: "Text", look: "" },
  { name: "Title", look: "text-xl font-semibold" },
  { name: "Heading", look: "text-lg font-semibold" },
  { name: "Subheading", look: "font-semibold" },
];

export function StyleMenu({ heading, run, onClosed }: MenuProps & { heading: number }): ReactNode {
  const name = STYLES[heading]?.name ?? "Subheading";
  return (
    <ToolMenu
      label={`Style: ${name}`}
      shown={name}
      className="w-29 justify-between!"
      onClosed={onClosed}
    >
      {STYLES.map(({ name, look }, level) => (
        <MenuItem key={name} isChosen={level === heading} onSelect={() => run(setHeading(level))}>
          <span className={`font-serif text-base ${look}`}>{name}</span>
        </MenuItem>
      ))}
    </ToolMenu>
  );
}

const TABLE_EDITS = [
  { label: "Insert row above", Icon: BetweenHorizontalStart, step: table.addRow(-1) },
  { label: "Insert row below", Icon: BetweenHorizontalEnd, step: table.addRow(1) },
  { label: "Insert column left", Icon: BetweenVerticalStart, step: table.addColumn(-1) },
  { label: "Insert column right", Icon: BetweenVerticalEnd, step: table.addColumn(1) },
  { label: "Delete row", Icon: Trash2, step: table.deleteRow },
  { label: "Delete column", Icon: Trash2, step: table.deleteColumn },
  { label: "Delete table", Icon: Trash2, step: table.deleteTable },
];

export function TableMenu({
  isInTable,
  run,
  onClosed,
}: MenuProps & { isInTable: boolean }): ReactNode {
  const edits = isInTable
    ? TABLE_EDITS
    : [{ label: "Insert table", Icon: Table, step: insertTable }];
  return (
    <ToolMenu
      shown="Table"
      className={isInTable ? "bg-accent-soft text-accent!" : ""}
      onClosed={onClosed}
    >
      {edits.map(({ label, Icon, step }) => (
        <MenuItem key={label} Icon={Icon} onSelect={() => run(step)}>
          {label}
        </MenuItem>
      ))}
    </ToolMenu>
  );
}

export function InsertMenu({ run, onClosed }: MenuProps): ReactNode {
  return (
    <ToolMenu shown="Insert" onClosed={onClosed}>
      <Chips run={run} />
      <MenuGroup label="More">
        <MenuItem Icon={Superscript} onSelect={() => run(insertFootnote)}>
          Footnote
        </MenuItem>
        <MenuItem Icon={Gauge} onSelect={() => run(insertBlocks(SEVERITY_RUBRIC.trim()))}>
          Severity rubric
        </MenuItem>
      </MenuGroup>
    </ToolMenu>
  );
}

/** Rendered only while the menu is open, so that typing elsewhere renders nothing here. */
function Chips({ run }: Pick<MenuProps, "run">): ReactNode {
  const session = useSession();
  // A document is sent anyway, marked as data, and is never pasted into the instructions.
  const inputs = useStore(session.document.parsed).fields.inputs.filter(
    ({ name, type }) => name && type !== "document",
  );
  const files = useStore(session.files.list).filter(({ path }) => fileRole(path) !== "test");
  return (
    <>
      <MenuGroup
        label="An input"
        whenEmpty="Add one under Inputs. Documents are sent without being named."
      >
        {inputs.map(({ name }, index) => (
          <MenuItem key={index} Icon={TextCursorInput} onSelect={() => run(insertInput(name))}>
            {name}
          </MenuItem>
        ))}
      </MenuGroup>
      <MenuGroup label="A file" whenEmpty="Add one under Files.">
        {files.map(({ path }) => (
          <MenuItem key={path} Icon={FileText} onSelect={() => run(insertFile(path))}>
            {path}
          </MenuItem>
        ))}
      </MenuGroup>
    </>
  );
}
