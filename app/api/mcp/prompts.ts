import type { McpServer, PromptArgument } from "@modelcontextprotocol/server";
import { takesDocument } from "@/lib/core/prompt/inputs";
import { type SkillFields, titleOf } from "@/lib/core/skill-file";
import { listServedSkills } from "@/lib/features/workflows/serving/list-served-skills";
import { renderServedSkill } from "@/lib/features/workflows/serving/render-served-skill";
import type { Caller } from "@/lib/server/operation";
import { asProtocolError } from "./errors";

/** Not a name that an input can have. It stands for what follows a slash command. */
const REQUEST = "your-request";

/** By handler and not one by one, since a library is paged and differs for each person. */
export function offerPrompts({ server }: McpServer, caller: Caller): void {
  server.setRequestHandler("prompts/list", async ({ params }) => {
    const page = { cursor: params?.cursor, limit: 200, chosen_by: "person" as const };
    const { items, next_cursor } = await listServedSkills(caller, page).catch(
      asProtocolError(caller),
    );
    return {
      prompts: items.map(({ fields }) => ({
        name: fields.name,
        title: titleOf(fields),
        description: fields.description,
        arguments: [
          ...argumentsOf(fields),
          {
            name: REQUEST,
            description: fields.argumentHint || "What you want done.",
            required: false,
          },
        ],
      })),
      nextCursor: next_cursor ?? undefined,
    };
  });

  server.setRequestHandler("prompts/get", async ({ params }) => {
    const { [REQUEST]: request, ...inputs } = params.arguments ?? {};
    const { description, text } = await renderServedSkill(caller, {
      slug: params.name,
      inputs,
      request,
    }).catch(asProtocolError(caller));
    return { description, messages: [{ role: "user", content: { type: "text", text } }] };
  });
}

export function argumentsOf({ inputs }: SkillFields): PromptArgument[] {
  return inputs.map((input) => ({
    name: input.name,
    description: [
      input.description,
      input.choices.length > 0 && `One of: ${input.choices.join(", ")}.`,
      input.default !== undefined && `Default: ${input.default}.`,
      takesDocument(input) && "Leave this out if the document is in the conversation.",
    ]
      .filter(Boolean)
      .join(" "),
    required: input.required && input.default === undefined && !takesDocument(input),
  }));
}
