import { type ReactNode, useMemo } from "react";
import { useLookup } from "@/components/ui/use-lookup";
import { textsOf, withReplacements } from "@/lib/core/confidentiality/skill-texts";
import type { Finding } from "@/lib/core/confidentiality/types";
import { getMatterTextsAction } from "@/lib/features/workflows/capture/actions";
import type { getMatterTexts } from "@/lib/features/workflows/capture/get-matter-texts";
import type { OpenFolder } from "@/lib/features/workflows/capture/open-for-checking";
import type { InputOf } from "@/lib/server/operation";
import { FindingsPanel } from "./findings-panel";

/** The chats, or the playbook, to compare with. */
export type Matter = InputOf<typeof getMatterTexts>;

interface ConfidentialityCheckProps {
  folder: OpenFolder;
  matter: Matter;
  onChange: (folder: OpenFolder) => void;
  children?: (open: number | null, findings: Finding[]) => ReactNode;
}

export function ConfidentialityCheck(props: ConfidentialityCheckProps): ReactNode {
  const { folder } = props;
  const texts = useMemo(() => textsOf(folder), [folder]);
  const { data, current } = useLookup(getMatterTextsAction, props.matter);
  return (
    <FindingsPanel
      subject="skill"
      value={folder}
      texts={texts}
      sources={data ?? (current ? "failed" : null)}
      replaced={(finding, words) => withReplacements(folder, [{ finding, words }])}
      asInput={(finding) => withReplacements(folder, [{ finding, words: null }])}
      onChange={props.onChange}
    >
      {props.children}
    </FindingsPanel>
  );
}
