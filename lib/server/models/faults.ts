import "server-only";
import { APICallError } from "ai";
import { z } from "zod";
import { explainNetworkFault } from "../outbound";

const EXPLANATIONS = {
  unreachable: "The model’s server could not be reached",
  silent: "The model timed out, after sending nothing for too long",
  endless: "The model went on far longer than any answer needs, so it was cut off",
  broken: "The connection to the model broke before it finished",
  redirected: "The model’s address redirects elsewhere, which is not followed",
  bad_key: "The provider rejected Deskbook’s API key",
  blocked: "A firewall or proxy turned Deskbook away",
  no_access: "The account with the provider may not use this model",
  no_credit: "The account with the provider is out of credit or over its limit",
  no_memory: "The model’s server has too little memory for a text this long",
  unknown_model: "The provider does not know this model or address",
  no_tools: "This model cannot use tools",
  too_long: "This is too long for the model",
  over_quota: "This is longer than the account with the provider may send in a minute",
  cut: "The model’s server dropped part of the text, so its answer was discarded",
  filtered: "The provider’s content filter refused the request",
  rate_limited: "The provider is limiting requests",
  overloaded: "The provider is overloaded",
  provider_fault: "The provider had a fault",
  refused: "The provider refused the request",
};

export type FaultKind = keyof typeof EXPLANATIONS;

/** Only an admin can mend these, and until then every request fails alike. */
export const LASTING_FAULTS: FaultKind[] = [
  "redirected",
  "bad_key",
  "blocked",
  "no_access",
  "no_credit",
  "unknown_model",
];

/** A shorter request may succeed. */
export const SIZE_FAULTS: FaultKind[] = ["too_long", "over_quota", "no_memory", "cut"];

/** The same request should succeed after a wait. */
export const BUSY_FAULTS: FaultKind[] = ["rate_limited", "overloaded"];

export interface Fault {
  kind: FaultKind;
  status?: number;
  retryAfterMs?: number;
  /** A sentence of our own on what lies behind it. */
  cause?: string;
  /** The provider's own message, which can quote the request or part of the key. */
  said?: string;
}

/** A fault that Deskbook found itself. */
export class ModelFault extends Error {
  constructor(
    readonly fault: Fault,
    options?: ErrorOptions,
  ) {
    super(fault.kind, options);
  }
}

/** Faults that a status does not tell apart, in each provider's words. The first match counts. */
const TELLTALES: [FaultKind, RegExp][] = [
  ["no_credit", /insufficient_quota|spend_limit|credit.balance|billing_error|API usage limits/i],
  ["over_quota", /request too large for .* per min/i],
  ["no_tools", /(?:not|n't) support (?:tool|function)|tools param requires|tool.choice requires/i],
  ["no_tools", /function tools .* not supported|no endpoints found that support tool/i],
  ["too_long", /context.(?:length|size|window|limit)|(?:prompt|input) is too long/i],
  ["too_long", /request_too_large|input token count.*exceeds the maximum/i],
  ["no_memory", /requires more system memory|out of memory|unable to allocate/i],
  ["filtered", /content_filter/i],
  ["blocked", /virtual network|firewall|public access is disabled/i],
  ["bad_key", /API_KEY_INVALID|invalid_grant/],
  ["no_access", /(?:not|n't) have access to (?:the )?model|not authorized to perform/i],
  ["no_access", /IAM_PERMISSION_DENIED|SERVICE_DISABLED|permission_error/],
  ["unknown_model", /model identifier is invalid|on-demand throughput isn.t supported/i],
  ["overloaded", /overloaded|service.?unavailable/i],
  ["rate_limited", /rate_limit|too many (?:requests|tokens)|RESOURCE_EXHAUSTED/i],
];

/** Where providers put their message. */
const message = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform((body) => body.message),
  z.object({ Message: z.string() }).transform((body) => body.Message),
]);

export function classifyFault(error: unknown): Fault {
  if (error instanceof ModelFault) return error.fault;
  if (APICallError.isInstance(error)) return classifyResponse(error);
  if (error instanceof Error) return { kind: "broken" };
  // An error that arrives in a stream is the provider's own object, with no status.
  const kind = toldBy(JSON.stringify(error) ?? "") ?? "broken";
  return { kind, said: message.safeParse(error).data };
}

function classifyResponse(error: APICallError): Fault {
  const { statusCode: status, responseBody: body = "", responseHeaders = {} } = error;
  if (status === undefined) return { kind: "unreachable", cause: explainNetworkFault(error) };
  if (status === 200) return { kind: "broken" };
  return {
    kind: toldBy(body) ?? kindOfStatus(status),
    status,
    retryAfterMs: retryAfterMs(responseHeaders, body),
    said: messageIn(body),
  };
}

function toldBy(body: string): FaultKind | undefined {
  return TELLTALES.find(([, telltale]) => telltale.test(body))?.[0];
}

export function kindOfStatus(status: number): FaultKind {
  if (status < 400) return "redirected";
  if (status === 401 || status === 403) return "bad_key";
  if (status === 402) return "no_credit";
  if (status === 404) return "unknown_model";
  if (status === 407) return "blocked";
  if (status === 413) return "too_long";
  if (status === 429) return "rate_limited";
  if (status === 503 || status === 529) return "overloaded";
  return status >= 500 || status === 408 ? "provider_fault" : "refused";
}

/** Only from an API's error, so that an address cannot be used to read some other server's pages. */
function messageIn(body: string): string | undefined {
  try {
    // Gemini's OpenAI-style API puts its error in a list.
    return message.parse([JSON.parse(body)].flat()[0]);
  } catch {
    return undefined;
  }
}

/** Retry-After is seconds or a date. OpenAI and Azure may add milliseconds; Google uses the body. */
function retryAfterMs(headers: Partial<Record<string, string>>, body: string): number | undefined {
  const stated = headers["retry-after"] ?? "";
  const waits = [
    parseFloat(headers["retry-after-ms"] ?? ""),
    parseFloat(stated) * 1000,
    Math.max(0, Date.parse(stated) - Date.now()),
    parseFloat(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? "") * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}

/** What went wrong, in our own words alone. */
export function describeFault({ kind, status, cause }: Fault): string {
  return `${EXPLANATIONS[kind]}${status ? ` (HTTP ${status})` : ""}. ${cause ?? ""}`.trim();
}

/** The same, with what the person who asked can do. */
export function explainFault(fault: Fault): string {
  return `${describeFault(fault)} ${adviceFor(fault)}`.trim();
}

function adviceFor({ kind, retryAfterMs }: Fault): string {
  if (LASTING_FAULTS.includes(kind)) return "Tell whoever runs Deskbook.";
  if (kind === "cut") return "An admin should give this model its real context size.";
  if (SIZE_FAULTS.includes(kind)) return "Nothing was cut to fit. Send less, or use another model.";
  if (retryAfterMs) return `Try again in ${describeWait(retryAfterMs)}.`;
  if (BUSY_FAULTS.includes(kind) || kind === "provider_fault") return "Try again shortly.";
  return kind === "silent" || kind === "endless" ? "Try again." : "";
}

function describeWait(milliseconds: number): string {
  const seconds = Math.max(2, Math.ceil(milliseconds / 1000));
  return seconds < 120 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`;
}
