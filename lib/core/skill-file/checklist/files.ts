import { fileRole } from "../file-paths";
import type { LintContext } from "../lint/context";
import { firstLine } from "../lint/places";
import { formatCount } from "../text";
import type { ChecklistItem } from "../types";
import { check } from "./check";

/** Roughly 16,000 tokens, paid for with every message. */
const MAX_ALWAYS_SENT_BYTES = 64 * 1024;

const BRANCHING_INPUTS = [
  { name: "perspective", noun: "perspective" },
  { name: "regulatory_regime", noun: "regime" },
];

export function* exampleChecks(context: LintContext): Generator<ChecklistItem> {
  if (!context.files) return;
  const range = firstLine(context);
  const examples = context.files.filter(({ path }) => fileRole(path) === "example").length;
  const message = "Add a worked example, with a sample input and the answer that you would expect.";
  const none = examples === 0 ? { range, message } : null;
  yield check("missing_example", "files", "Has a worked example", none);

  for (const { name, noun } of BRANCHING_INPUTS) {
    const choices = context.fields.inputs.find((input) => input.name === name)?.choices.length ?? 0;
    if (choices < 2) continue;
    const message = `Add a worked example for each ${noun}: there are ${choices} to choose from.`;
    const few = examples < choices ? { range, message } : null;
    yield check(`missing_${noun}_examples`, "files", `Has an example for each ${noun}`, few);
  }
}

export function* referenceChecks(context: LintContext): Generator<ChecklistItem> {
  const alwaysSent = context.files?.filter(({ path }) => fileRole(path) === "always") ?? [];
  if (alwaysSent.length === 0) return;
  const bytes = alwaysSent.reduce((total, { size }) => total + size, 0);
  const message = `The ${formatCount(Math.ceil(bytes / 1024))} KiB in reference/ is sent with every use. Move what is only sometimes needed to references/.`;
  const large = bytes > MAX_ALWAYS_SENT_BYTES ? { range: firstLine(context), message } : null;
  yield check("large_reference", "files", "Keeps what is sent with every use small", large);
}
