import { APICallError } from "ai";

export type FaultKind =
  | "unreachable"
  | "silent"
  | "broken"
  | "redirected"
  | "bad_key"
  | "no_credit"
  | "unknown_model"
  | "no_tools"
  | "too_long"
  | "filtered"
  | "rate_limited"
  | "provider_fault"
  | "refused";

export interface Fault {
  kind: FaultKind;
  status?: number;
  retryAfterMs?: number;
}

/**
 * Faults that a status does not tell apart. Spent credit is a 429 at OpenAI and Anthropic, like a
 * rate limit. Ollama, llama.cpp and vLLM each refuse tools in their own words.
 */
const TELLTALES: [FaultKind, RegExp][] = [
  ["no_credit", /insufficient_quota|spend_limit|credit.balance|billing_error/i],
  ["no_tools", /not support (?:tool|function)|tools param requires|tool.choice requires/i],
  ["too_long", /context.(?:length|size|window)|prompt is too long|request_too_large/i],
  ["filtered", /content_filter/i],
];

export function classifyFault(error: unknown): Fault {
  if (!APICallError.isInstance(error) || error.statusCode === 200) return { kind: "broken" };
  const status = error.statusCode;
  if (status === undefined) return { kind: "unreachable" };

  const told = TELLTALES.find(([, telltale]) => telltale.test(error.responseBody ?? ""));
  const kind = told?.[0] ?? kindOfStatus(status);
  return { kind, status, retryAfterMs: retryAfterMs(error.responseHeaders ?? {}) };
}

function kindOfStatus(status: number): FaultKind {
  if (status < 400) return "redirected";
  if (status === 401 || status === 403) return "bad_key";
  if (status === 402) return "no_credit";
  if (status === 404) return "unknown_model";
  if (status === 413) return "too_long";
  if (status === 429) return "rate_limited";
  return status >= 500 || status === 408 ? "provider_fault" : "refused";
}

/** Retry-After is a number of seconds or a date. OpenAI and Azure may add milliseconds. */
function retryAfterMs(headers: Partial<Record<string, string>>): number | undefined {
  const stated = headers["retry-after"] ?? "";
  const waits = [
    parseFloat(headers["retry-after-ms"] ?? ""),
    parseFloat(stated) * 1000,
    Math.max(0, Date.parse(stated) - Date.now()),
  ];
  return waits.find((wait) => wait >= 0);
}

const TELL_ADMIN = "Tell whoever runs Deskbook.";

const EXPLANATIONS: Record<FaultKind, [what: string, advice: string]> = {
  unreachable: ["The model’s server could not be reached", ""],
  silent: ["The model timed out, after sending nothing for too long", "Try again."],
  broken: ["The connection to the model broke before it finished", ""],
  redirected: ["The model’s address redirects elsewhere, which is not followed", TELL_ADMIN],
  bad_key: ["The provider rejected Deskbook’s API key", TELL_ADMIN],
  no_credit: ["The account with the provider is out of credit or over its limit", TELL_ADMIN],
  unknown_model: ["The provider does not know this model or address", TELL_ADMIN],
  no_tools: ["This model cannot use tools", ""],
  too_long: ["The provider says that this is too long for the model", "Nothing was cut to fit."],
  filtered: ["The provider’s content filter refused the request", ""],
  rate_limited: ["The provider is limiting requests", "Try again shortly."],
  provider_fault: ["The provider had a fault", "Try again shortly."],
  refused: ["The provider refused the request", ""],
};

/** In our own words: a provider's message can quote the request or part of the API key. */
export function explainFault({ kind, status, retryAfterMs }: Fault): string {
  const [what, advice] = EXPLANATIONS[kind];
  const wait = retryAfterMs ? `Try again in ${describeWait(retryAfterMs)}.` : advice;
  return `${what}${status ? ` (HTTP ${status})` : ""}. ${wait}`.trim();
}

function describeWait(milliseconds: number): string {
  const seconds = Math.max(2, Math.ceil(milliseconds / 1000));
  return seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;
}
