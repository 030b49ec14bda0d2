import { bearerOf, type Fault, type Incoming, isGoodKey, refuse } from "./protocol";
import { mismatches } from "./published-schemas";

// What Chat Completions and the Responses API have in common.

export interface FunctionTool {
  name: string;
  parameters?: ToolSchema | null;
  strict?: boolean | null;
}

interface ToolSchema {
  type?: string | string[];
  properties?: Record<string, ToolSchema>;
  required?: string[];
  additionalProperties?: unknown;
  items?: ToolSchema;
  anyOf?: ToolSchema[];
}

export function openAiError({ status, message, fields }: Fault): { body: object } {
  const type = status < 500 ? "invalid_request_error" : "server_error";
  return { body: { error: { message, type, param: null, code: null, ...fields } } };
}

export function checkOpenAiKey(request: Incoming): void {
  if (isGoodKey(bearerOf(request))) return;
  refuse("Incorrect API key provided.", 401, { code: "invalid_api_key" });
}

export function checkAzureKey(request: Incoming): void {
  if (isGoodKey(request.headers["api-key"] ?? bearerOf(request))) return;
  refuse("Access denied due to invalid subscription key or wrong API endpoint.", 401, {
    code: "401",
  });
}

/** GPT-5.6 and later. An Azure deployment's name says nothing, so any unknown name counts. */
export function isCurrentModel(model: string): boolean {
  return !/^(?:gpt-[34]|gpt-5(?:\.[0-5])?(?:-|$)|o\d)/.test(model);
}

export function checkShape(schema: "chatCompletions" | "responses", body: unknown): void {
  for (const { kind, field: param, detail } of mismatches(schema, body)) {
    if (kind === "unknown") {
      refuse(`Unknown parameter: '${param}'.`, 400, { param, code: "unknown_parameter" });
    }
    refuse(`Invalid value for '${param}': ${detail}.`, 400, { param, code: "invalid_value" });
  }
}

export function checkTool({ name, parameters, strict }: FunctionTool): void {
  if (!/^[\w-]{1,64}$/.test(name)) {
    refuse(`Invalid tool name '${name}': string does not match pattern '^[a-zA-Z0-9_-]{1,64}$'.`);
  }
  if (!parameters) return;
  const problem =
    parameters.type === "object"
      ? problemIn(parameters, strict === true)
      : `schema must be a JSON Schema of 'type: "object"'`;
  if (problem) {
    refuse(`Invalid schema for function '${name}': ${problem}.`, 400, {
      code: "invalid_function_parameters",
    });
  }
}

function problemIn(schema: ToolSchema, strict: boolean): string | undefined {
  const { type, properties = {}, required = [], items, anyOf = [] } = schema;
  if (type === "array" && !items) return "array schema missing items";
  if (strict && type === "object") {
    if (schema.additionalProperties !== false) {
      return "'additionalProperties' is required to be supplied and to be false";
    }
    const optional = Object.keys(properties).find((key) => !required.includes(key));
    if (optional) return `'required' must include every key in properties. Missing '${optional}'`;
  }
  return [...Object.values(properties), ...anyOf, ...(items ? [items] : [])]
    .map((inner) => problemIn(inner, strict))
    .find(Boolean);
}
