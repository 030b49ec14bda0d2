import { z } from "zod";
import { type Reading, readJson } from "@/lib/core/read-json";

export const CELL_INSTRUCTIONS = `## Form of the reply

You are filling one cell of a review table. Whatever layout is described above, answer only the question that you are asked, from the attached text alone, and reply with JSON alone:
{"found": true, "answer": "a few words or sentences", "quotes": ["a passage copied word for word"]}

Give at least one quotation. If the text does not answer the question, do not guess. Reply {"found": false}.`;

const cell = z.discriminatedUnion("found", [
  z.object({ found: z.literal(false) }),
  z.object({
    found: z.literal(true),
    answer: z.union([z.string().trim().min(1), z.number().transform(String)]),
    quotes: z.array(z.string()).max(20),
  }),
]);

export function readCell(reply: string): Reading<z.output<typeof cell>> {
  return readJson(reply, cell);
}
