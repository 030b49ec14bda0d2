import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import {
  Bold,
  IndentDecrease,
  IndentIncrease,
  Italic,
  Link as LinkIcon,
  List,
  ListOrdered,
  Quote,
  Search,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { toggleEmphasis } from "../extensions/document/editing/emphasis";
import { indentItems, liftItems } from "../extensions/document/editing/lists";
import { toggleQuotation } from "../extensions/document/editing/quotations";
import { type Link, selectedLink, setLink } from "../extensions/document/editing/references";
import { asCommand, type Step } from "../extensions/document/editing/steps";
import { toggleList } from "../extensions/document/editing/styles";
import { InsertMenu, StyleMenu, TableMenu } from "./document-menus";
import { LinkDialog } from "./link-dialog";
import { Tool, ToolDivider, Tools } from "./toolbar-parts";
import { useFormat } from "./use-format";

export function DocumentToolbar({ view }: { view: EditorView | null }): ReactNode {
  const [link, setOpenLink] = useState<Link | null>(null);
  const { emphasis, heading, list, isQuoted, isInTable } = useFormat(view, openLink);

  function run(step: Step): void {
    if (!view) return;
    asCommand(step)(view);
    view.focus();
  }

  function openLink(): void {
    // The dialog gives the focus back to whatever had it.
    view?.focus();
    setOpenLink(view && selectedLink(view.state));
  }

  function finishLink(changed: Link): void {
    setOpenLink(null);
    run(setLink(changed));
  }

  const menu = { run, onClosed: () => view?.focus() };
  return (
    <>
      <Tools>
        <StyleMenu heading={heading} {...menu} />
        <ToolDivider />
        <Tool
          label="Bold"
          keys="Ctrl-B"
          Icon={Bold}
          isOn={emphasis.includes("bold")}
          onPress={() => run(toggleEmphasis("bold"))}
        />
        <Tool
          label="Italic"
          keys="Ctrl-I"
          Icon={Italic}
          isOn={emphasis.includes("italic")}
          onPress={() => run(toggleEmphasis("italic"))}
        />
        <Tool label="Link" keys="Ctrl-K" Icon={LinkIcon} onPress={openLink} />
        <ToolDivider />
        <Tool
          label="Bulleted list"
          Icon={List}
          isOn={list === "bullets"}
          onPress={() => run(toggleList("bullets"))}
        />
        <Tool
          label="Numbered list"
          Icon={ListOrdered}
          isOn={list === "numbers"}
          onPress={() => run(toggleList("numbers"))}
        />
        <Tool label="Quotation" Icon={Quote} isOn={isQuoted} onPress={() => run(toggleQuotation)} />
        <Tool
          label="Decrease list level"
          keys="Shift-Tab"
          Icon={IndentDecrease}
          onPress={() => run(liftItems)}
        />
        <Tool
          label="Increase list level"
          keys="Tab"
          Icon={IndentIncrease}
          onPress={() => run(indentItems)}
        />
        <ToolDivider />
        <TableMenu isInTable={isInTable} {...menu} />
        <InsertMenu {...menu} />
        <span className="ml-auto" />
        <Tool
          label="Find and replace"
          keys="Ctrl-F"
          Icon={Search}
          onPress={() => view && openSearchPanel(view)}
        />
      </Tools>
      {link && <LinkDialog link={link} onSet={finishLink} onClose={() => setOpenLink(null)} />}
    </>
  );
}
