import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorLoader } from "@/components/editor/editor-loader";
import type { RouteProps } from "@/components/ui/query";
import { loadEditor } from "../../load-editor";

export const metadata: Metadata = { title: "Suggest a change" };

export default async function SuggestPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  return <EditorLoader {...await loadEditor(props, { to_suggest: true })} />;
}
