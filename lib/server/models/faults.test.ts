import { APICallError } from "ai";
import { expect, test } from "vitest";
import { classifyFault } from "./faults";

const failure = (statusCode: number, error: object) =>
  new APICallError({
    message: "",
    url: "",
    requestBodyValues: {},
    statusCode,
    responseBody: JSON.stringify({ error }),
  });

test.each([
  ["over_quota", 429, "Request too large for gpt-4o in organization o on tokens per min (TPM)"],
  ["rate_limited", 429, "Rate limit reached for gpt-4o in organization o on tokens per min (TPM)"],
  ["no_tools", 400, "Function tools with reasoning_effort are not supported for gpt-5.6"],
  ["no_tools", 400, "This model doesn't support tool use in streaming mode."],
  ["blocked", 403, "Access denied due to Virtual Network/Firewall rules."],
  ["no_access", 403, "You don't have access to the model with the specified model ID."],
  ["too_long", 400, "The input token count (9) exceeds the maximum number of tokens allowed (8)."],
  ["too_long", 400, "Input is too long for requested model."],
  ["too_long", 400, "request (9 tokens) exceeds the available context size (8 tokens)"],
  ["no_credit", 400, "You have reached your specified workspace API usage limits."],
  ["no_memory", 500, "model requires more system memory (9 GiB) than is available (8 GiB)"],
  ["unknown_model", 400, "The provided model identifier is invalid."],
  ["overloaded", 503, "Try again later."],
])("%s: HTTP %i, %s", (kind, status, message) => {
  expect(classifyFault(failure(status, { message }))).toMatchObject({ kind, said: message });
});

test("Google says in the body that a key is bad, and how long to wait", () => {
  const badKey = failure(400, { details: [{ reason: "API_KEY_INVALID" }] });
  expect(classifyFault(badKey).kind).toBe("bad_key");
  const busy = failure(429, { details: [{ retryDelay: "34s" }] });
  expect(classifyFault(busy)).toMatchObject({ kind: "rate_limited", retryAfterMs: 34_000 });
});
