import type { z } from "zod";

export type Reading<Value> = { ok: true; value: Value } | { ok: false; problem: string };

const PROBLEMS_NAMED = 3;

/** The JSON in a model's reply, which may have put it in a code fence or said something round it. */
export function readJson<Schema extends z.ZodType>(
  reply: string,
  schema: Schema,
): Reading<z.output<Schema>> {
  const [found] = candidates(reply).flatMap((text): unknown[] => {
    try {
      return [JSON.parse(text, storable)];
    } catch {
      return [];
    }
  });
  if (found === undefined) return { ok: false, problem: "It holds no valid JSON." };
  const { data, error } = schema.safeParse(found);
  if (!error) return { ok: true, value: data };
  const problems = error.issues
    .slice(0, PROBLEMS_NAMED)
    .map(({ path, message }) => `${path.join(".") || "The top level"}: ${message}.`);
  return { ok: false, problem: problems.join(" ") };
}

function candidates(reply: string): string[] {
  // Some local models think aloud before they answer.
  const text = reply.replace(/^\s*<think>[^]*?<\/think>/, "");
  const fenced = /^```(?:json)?[ \t]*\r?\n([^]*?)^```/im.exec(text)?.[1] ?? "";
  const between = (open: string, close: string): string =>
    text.slice(text.indexOf(open), text.lastIndexOf(close) + 1);
  const outermost = [between("{", "}"), between("[", "]")].sort((a, b) => b.length - a.length);
  return [text, fenced, ...outermost];
}

/** JSON can spell a NUL or half a character, and PostgreSQL can keep neither. */
function storable(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value;
}
