import { useEffect, useState } from "react";
import { UNREACHABLE } from "@/components/ui/call-action";
import type { Problem } from "@/lib/core/problem";
import type { ModelTest, testModel } from "@/lib/features/chat/models/test-model";
import type { InputOf } from "@/lib/server/operation";
import type { ActionResult } from "@/lib/server/operation/action";

interface ModelTester {
  testing: boolean;
  /** Null if it was cancelled. */
  test: (input: InputOf<typeof testModel>) => Promise<ActionResult<ModelTest> | null>;
  cancel: () => void;
}

export function useModelTest(): ModelTester {
  const [running, setRunning] = useState<AbortController | null>(null);
  useEffect(() => () => running?.abort(), [running]);

  const test: ModelTester["test"] = async (input) => {
    const run = new AbortController();
    const { signal } = run;
    setRunning(run);
    try {
      const body = JSON.stringify(input);
      const response = await fetch("/api/browser/model-tests", { method: "POST", body, signal });
      const answer: unknown = await response.json();
      return response.ok
        ? { ok: true, data: answer as ModelTest }
        : { ok: false, problem: answer as Problem };
    } catch {
      return signal.aborted ? null : { ok: false, problem: UNREACHABLE };
    } finally {
      if (!signal.aborted) setRunning(null);
    }
  };

  return { testing: running !== null, test, cancel: () => setRunning(null) };
}
