import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ExportPicker } from "@/components/conversations/export-picker";
import { TranscriptForm } from "@/components/conversations/transcript-form";
import { PageFrame } from "@/components/ui";

export const metadata: Metadata = { title: "Bring a conversation" };

export default function ImportChatPage(): ReactNode {
  return (
    <PageFrame
      title="Bring a conversation"
      lead="Had a good conversation in another tool? It becomes a private chat here, from which you can capture a skill. It is not sent to any model."
    >
      <div className="grid items-start gap-10 lg:grid-cols-2">
        <TranscriptForm />
        <ExportPicker />
      </div>
    </PageFrame>
  );
}
