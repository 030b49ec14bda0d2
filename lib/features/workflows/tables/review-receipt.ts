import type { ClearedModel } from "@/lib/features/chat/models/clear-model";
import { costOf } from "@/lib/features/chat/models/cost";
import { askModel, type Question } from "@/lib/features/chat/runtime/ask-model";
import type { Db, PlaybookReview } from "@/lib/server/database";
import { shortfall } from "@/lib/server/models/ending";
import { NO_USAGE } from "@/lib/server/models/usage";
import { outlastOutage } from "@/lib/server/outage";
import { sha256 } from "@/lib/server/secrets";

/** As askModel. The request is on the review's receipt before it leaves, and its tokens afterwards. */
export async function askWithReceipt(
  db: Db,
  { runId, documentId }: Pick<PlaybookReview, "runId" | "documentId">,
  model: ClearedModel,
  question: Question,
): ReturnType<typeof askModel> {
  const { name, tier, connection } = model;
  const { system, stop } = question;
  const digest = sha256(system.text);

  const open = (): Promise<{ id: string }[]> => db.$queryRaw`
    INSERT INTO playbook_receipts AS receipt
      (review_id, model, tier, prompt_sha256, system_prompt, provider, provider_model, requests)
    SELECT id, ${name}, ${tier}, ${digest}, ${system.text},
      ${connection.provider}, ${connection.providerModel}, 1
    FROM playbook_reviews WHERE run_id = ${runId}::uuid AND document_id = ${documentId}::uuid
    FOR KEY SHARE
    ON CONFLICT (review_id, model, tier, prompt_sha256) DO UPDATE SET requests = receipt.requests + 1
    RETURNING review_id AS id`;
  const [review] = await outlastOutage(open, { stop });
  if (!review) {
    return {
      ...shortfall("empty", "The review has been deleted."),
      ...NO_USAGE,
      steps: 0,
      text: "",
    };
  }

  const reply = await askModel(db, model, question);
  const { inputTokens, outputTokens } = reply;
  const cost = costOf(model, reply);
  const withheld = Number(reply.status === "failed" && reply.fault === "withheld");
  // A sum stays null only while no reply has given a count.
  const add = (): Promise<number> => db.$executeRaw`
    UPDATE playbook_receipts SET requests = requests - ${withheld}::int,
      input_tokens = coalesce(input_tokens + ${inputTokens}::int, input_tokens, ${inputTokens}::int),
      output_tokens = coalesce(output_tokens + ${outputTokens}::int, output_tokens, ${outputTokens}::int),
      cost = coalesce(cost + ${cost}::float8, cost, ${cost}::float8)
    WHERE review_id = ${review.id}::uuid AND model = ${name} AND tier = ${tier}
      AND prompt_sha256 = ${digest}`;
  await outlastOutage(add, { stop });
  return reply;
}
