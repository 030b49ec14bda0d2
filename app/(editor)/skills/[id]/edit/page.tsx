import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorLoader } from "@/components/editor/editor-loader";
import type { RouteProps } from "@/components/ui/query";
import { loadEditor } from "../../load-editor";

export const metadata: Metadata = { title: "Edit skill" };

export default async function EditSkillPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  return <EditorLoader {...await loadEditor(props)} />;
}
