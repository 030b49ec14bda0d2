import { openSearchPanel } from "@codemirror/search";
import type { Command, EditorView } from "@codemirror/view";
import {
  Bold,
  Heading2,
  Heading3,
  Italic,
  Link,
  List,
  ListOrdered,
  Quote,
  Search,
  Table,
} from "lucide-react";
import { Toolbar } from "radix-ui";
import type { ReactNode } from "react";
import { buttonStyle } from "@/components/ui";
import { SEVERITY_RUBRIC } from "@/lib/core/skill-file";
import { toggleBold, toggleItalic } from "../extensions/commands/emphasis";
import { insertBlock, insertTable } from "../extensions/commands/insert-block";
import * as lineStyle from "../extensions/commands/line-style";
import { insertLink } from "../extensions/commands/link";
import { Tool, Tools } from "./toolbar-parts";

const TOOLS = [
  { label: "Bold", Icon: Bold, command: toggleBold },
  { label: "Italic", Icon: Italic, command: toggleItalic },
  { label: "Heading", Icon: Heading2, command: lineStyle.toggleHeading },
  { label: "Subheading", Icon: Heading3, command: lineStyle.toggleSubheading },
  { label: "Bulleted list", Icon: List, command: lineStyle.toggleBulletList },
  { label: "Numbered list", Icon: ListOrdered, command: lineStyle.toggleNumberedList },
  { label: "Quotation", Icon: Quote, command: lineStyle.toggleQuote },
  { label: "Link", Icon: Link, command: insertLink },
  { label: "Table", Icon: Table, command: insertTable },
  { label: "Find and replace", Icon: Search, command: openSearchPanel },
];

interface FormatToolbarProps {
  view: EditorView | null;
  /** Moves the cursor, if need be, to where markdown belongs. */
  beforeFormatting: () => void;
}

/** The Source view's toolbar, whose commands write marks for the user to see. */
export function FormatToolbar({ view, beforeFormatting }: FormatToolbarProps): ReactNode {
  function run(command: Command): void {
    if (!view) return;
    if (command !== openSearchPanel) beforeFormatting();
    view.focus();
    command(view);
  }
  return (
    <Tools>
      {TOOLS.map(({ label, Icon, command }) => (
        <Tool key={label} label={label} Icon={Icon} onPress={() => run(command)} />
      ))}
      <Toolbar.Button
        title="Insert the Critical / Material / Minor rubric"
        onClick={() => run(insertBlock(SEVERITY_RUBRIC.trimEnd()))}
        className={`ml-auto ${buttonStyle({ variant: "ghost", size: "small" })}`}
      >
        Insert severity rubric
      </Toolbar.Button>
    </Tools>
  );
}
