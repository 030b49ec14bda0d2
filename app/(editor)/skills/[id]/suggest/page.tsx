import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorLoader } from "@/components/editor/editor-loader";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { loadEditor } from "../../load-editor";

export const metadata: Metadata = { title: "Suggest a change" };

export default async function SuggestPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const [{ id }, { draft }] = await Promise.all([props.params, readQuery(props)]);
  return (
    <EditorLoader {...await loadEditor({ draft_id: draft, skill_id: id, to_suggest: true })} />
  );
}
