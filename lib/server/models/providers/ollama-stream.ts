import "server-only";
import { z } from "zod";
import { classifyFault, ModelFault } from "../faults";

const failure = z.object({ error: z.unknown().nonoptional() });

const toolCall = z.looseObject({
  function: z.looseObject({
    name: z.string(),
    // Go writes a map that was never filled as null.
    arguments: z.record(z.string(), z.unknown()).nullish().transform(orEmpty),
  }),
});

const event = z.looseObject({
  model: z.string(),
  created_at: z.string(),
  done: z.boolean(),
  message: z.looseObject({
    role: z.string(),
    content: z.string(),
    tool_calls: z.array(toolCall).nullish(),
  }),
});

/**
 * The library prints a line that it cannot read to the console and goes on without it, even when
 * the line is Ollama's report of an error. So it is given only lines that it can read.
 */
export function withCheckedLines(response: Response): Response {
  if (!response.ok || !response.body) return response;
  let unfinished = "";
  const checked = new TransformStream<string, string>({
    transform(text, controller) {
      const lines = text.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) controller.enqueue(readable(line));
    },
    flush: (controller) => controller.enqueue(readable(unfinished)),
  });
  const body = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(checked);
  return new Response(body.pipeThrough(new TextEncoderStream()), response);
}

function readable(line: string): string {
  if (!line.trim()) return "";
  const sent: unknown = JSON.parse(line);
  if (failure.safeParse(sent).success) throw new ModelFault(classifyFault(sent));

  const read = event.parse(sent);
  // The library closes the text before it reads the words in the last line, and then fails.
  const closing = { ...read, message: { role: read.message.role, content: "" } };
  const events = read.done ? [{ ...read, done: false }, closing] : [read];
  return events.map((each) => `${JSON.stringify(each)}\n`).join("");
}

function orEmpty(given: object | null | undefined): object {
  return given ?? {};
}
