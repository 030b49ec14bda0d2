"use client";

import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Button, TextAreaField } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useHydrated } from "@/components/ui/use-hydrated";
import {
  type ImportedConversation,
  parseTranscript,
  UnreadableConversation,
} from "@/lib/formats/conversations";
import { useBringIn } from "./use-bring-in";

export function TranscriptForm(): ReactNode {
  const [text, setText] = useState("");
  const settled = useDeferredValue(text);
  const read = useMemo(() => (settled.trim() ? readTranscript(settled) : null), [settled]);
  const conversation = typeof read === "string" ? null : read;
  const { bringIn, busy } = useBringIn();
  return (
    <section className="grid gap-3">
      <h2 className="font-serif text-xl font-semibold">Paste it</h2>
      <TextAreaField
        label="Transcript"
        hint="Select the whole conversation and copy it. Labels such as “You said:” or “Assistant:” show who spoke."
        style={{ minHeight: "13rem" }}
        readOnly={!useHydrated()}
        value={text}
        onValue={setText}
        error={typeof read === "string" && read}
        notes={conversation && <p className="text-muted">{describe(conversation)}</p>}
      />
      <Button
        variant="primary"
        className="justify-self-start"
        disabled={!conversation || settled !== text || busy}
        onClick={() => conversation && bringIn({ ...conversation, notices: [] })}
      >
        Open as a chat
      </Button>
    </section>
  );
}

/** The conversation, or why it cannot be read. */
function readTranscript(text: string): ImportedConversation | string {
  try {
    return parseTranscript(text);
  } catch (error) {
    if (error instanceof UnreadableConversation) return error.message;
    throw error;
  }
}

function describe({ messages, notices }: ImportedConversation): string {
  const answers = messages.filter(({ role }) => role === "assistant").length;
  const found = `Found ${plural(messages.length - answers, "message")} of yours and ${plural(answers, "answer")}.`;
  return [found, ...notices].join(" ");
}
