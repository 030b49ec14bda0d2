import { type Tool, tool, type ToolSet } from "ai";
import { z } from "zod";
import { LIMITS } from "@/lib/core/skill-file";
import { parseInput } from "@/lib/server/operation/parse-input";
import type { DraftingDesk } from "./drafting-desk";

const name = z.string().max(200).describe("An existing skill’s name");
const source = z.string().max(LIMITS.source).describe("The whole SKILL.md");
const otherName = name.optional().describe("Leave out to go on with the draft");

/** `report` is told, in words for the attorney, each time the model uses one. */
export function draftingTools(desk: DraftingDesk, report: (step: string) => void): ToolSet {
  function define<Schema extends z.ZodObject>(
    { description, step }: { description: string; step: string },
    inputSchema: Schema,
    work: (input: z.output<Schema>) => object | Promise<object>,
  ): Tool {
    return tool<unknown, object>({
      description,
      inputSchema,
      execute(input) {
        report(step);
        return desk.call(async () => work(parseInput(inputSchema, input)));
      },
    }) as Tool;
  }

  return {
    search_skills: define(
      { description: "Finds the attorney’s skills by keywords.", step: "Searching your skills" },
      z.object({ query: z.string() }),
      ({ query }) => desk.search(query),
    ),
    view_skill: define(
      { description: "Reads one of the attorney’s skills.", step: "Reading one of your skills" },
      z.object({ name }),
      (input) => desk.view(input.name),
    ),
    create_skill: define(
      {
        description: "Drafts a new skill, in place of any earlier draft.",
        step: "Drafting a skill",
      },
      z.object({ source }),
      (input) => desk.create(input.source),
    ),
    update_skill: define(
      { description: "Drafts a new text for an existing skill.", step: "Drafting an update" },
      z.object({ name, source }),
      (input) => desk.update(input.name, input.source),
    ),
    patch_skill: define(
      {
        description:
          "Replaces one passage of SKILL.md, in the draft or as a draft of a named skill.",
        step: "Revising the draft",
      },
      z.object({ name: otherName, old_text: z.string().min(1), new_text: source.describe("") }),
      (input) => desk.patch(input.name, input.old_text, input.new_text),
    ),
    write_file: define(
      {
        description: "Adds a file to the draft, such as examples/basic.md.",
        step: "Writing a file",
      },
      z.object({ name: otherName, path: z.string(), content: z.string().max(LIMITS.source) }),
      (input) => desk.write(input.name, input.path, input.content),
    ),
  };
}
