import { checkAccessToken, googleError, VERTEX_PLACE } from "./google-cloud";
import {
  dataEvent,
  type Ending,
  firstRepeated,
  type Incoming,
  isGoodKey,
  type Protocol,
  refuse,
  SERVER_SENT_EVENTS,
  type Stream,
  textOf,
  usageOf,
} from "./protocol";
import { mismatches } from "./published-schemas";

interface Part {
  text?: string;
  thoughtSignature?: string;
  functionCall?: { name: string };
  functionResponse?: { response?: { content?: unknown } };
}

interface Content {
  role?: string;
  parts?: Part[];
}

interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
}

interface Body {
  contents: Content[];
  systemInstruction?: Content;
  tools?: { functionDeclarations?: { name: string; parameters?: Schema }[] }[];
}

const METHOD = "models/(?<model>[^/]+):streamGenerateContent";

export const gemini: Protocol<Body> = {
  path: new RegExp(`^/v1beta/${METHOD}$`),
  check(request) {
    checkKey(request);
    checkRequest(request);
  },
  read: (body) => ({
    system: textOf(body.systemInstruction?.parts),
    tools: functionsOf(body).map(({ name }) => name),
    toolResults: body.contents.flatMap(resultsIn).map(({ response }) => {
      // A result must be an object, so the AI SDK wraps it in one.
      const result = response?.content ?? response;
      return typeof result === "string" ? result : JSON.stringify(result);
    }),
  }),
  stream: streamContent,
  errorOf: googleError,
};

export const vertexGemini: Protocol<Body> = {
  ...gemini,
  path: new RegExp(`^(?:${VERTEX_PLACE}|/v1)/publishers/google/${METHOD}$`),
  check(request) {
    if (request.headers["x-goog-api-key"]) checkKey(request);
    else checkAccessToken(request);
    checkRequest(request);
  },
};

export const needsSignatures = (model: string): boolean => !/gemini-[12]\b|gemma/.test(model);

export const signatureFor = (tool: string): string => btoa(`the thought behind ${tool}`);

/**
 * Google also takes a placeholder, meant for calls that Gemini did not make, and the AI SDK sends
 * it when a signature is lost. It is refused here, since this server signed every call.
 */
export function checkSignature(tool: string, signature: string | undefined): void {
  if (signature === signatureFor(tool)) return;
  refuse(
    "Function call is missing a thought_signature in functionCall parts. " +
      `Additional data, function call \`default_api:${tool}\`.`,
  );
}

const functionsOf = ({ tools = [] }: Body) =>
  tools.flatMap((tool) => tool.functionDeclarations ?? []);
const callsIn = (content?: Content) => content?.parts?.filter((part) => part.functionCall) ?? [];
const resultsIn = (content?: Content) =>
  content?.parts?.flatMap((part) => part.functionResponse ?? []) ?? [];

function checkKey({ headers, url }: Incoming): void {
  const key = headers["x-goog-api-key"] ?? url.searchParams.get("key");
  if (!key) refuse("Method doesn't allow unregistered callers.", 403);
  if (isGoodKey(key)) return;
  refuse("API key not valid. Please pass a valid API key.", 400, {
    details: [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason: "API_KEY_INVALID" }],
  });
}

function checkRequest({ body, model }: Incoming<Body>): void {
  for (const { kind, field, detail } of mismatches("gemini", body)) {
    if (kind === "invalid") refuse(`Invalid value at '${field}': ${detail}`);
    refuse(`Invalid JSON payload received. Unknown name at '${field}': Cannot find field.`);
  }
  checkContents(body.contents);

  const repeated = firstRepeated(functionsOf(body).map(({ name }) => name));
  if (repeated) refuse(`Duplicate function declaration found: ${repeated}`);
  for (const { name, parameters } of functionsOf(body)) {
    if (!/^[a-z_][\w.:-]{0,127}$/i.test(name)) refuse(`Invalid function name: ${name}`);
    if (parameters) checkSchema(parameters, `${name}.parameters`);
  }

  if (!needsSignatures(model)) return;
  const question = body.contents.findLastIndex(
    (content) => content.role === "user" && resultsIn(content).length === 0,
  );
  // Only the first of parallel calls is signed, and only this turn's calls are checked.
  for (const [call] of body.contents.slice(question).map(callsIn)) {
    if (call) checkSignature(call.functionCall!.name, call.thoughtSignature);
  }
}

function checkContents(contents: Content[]): void {
  if (contents.length === 0) refuse("GenerateContentRequest.contents: contents is not specified");
  for (const [index, content] of contents.entries()) {
    const { role = "user", parts = [] } = content;
    if (role !== "user" && role !== "model") refuse("Please use a valid role: user, model.");
    if (parts.length === 0) refuse(`contents[${index}].parts: contents.parts must not be empty.`);
    if (parts.every(({ text }) => text === "")) {
      refuse("Unable to submit request because it must have a text parameter.");
    }
    if (resultsIn(content).length > 0 && callsIn(contents[index - 1]).length === 0) {
      refuse("Please ensure that function response turn comes immediately after a function call.");
    }
    const calls = callsIn(content).length;
    if (calls > 0 && calls !== resultsIn(contents[index + 1]).length) {
      refuse("Please ensure that the number of function response parts equals that of the calls.");
    }
  }
}

function checkSchema(schema: Schema, at: string): void {
  const { type, properties = {}, required = [], items, anyOf = [] } = schema;
  if (type?.toLowerCase() === "array" && !items) refuse(`${at}.items: missing field.`);
  if (type?.toLowerCase() !== "object" && schema.properties) {
    refuse(`${at}.properties: only allowed for OBJECT type`);
  }
  for (const [index, name] of required.entries()) {
    if (!(name in properties)) refuse(`${at}.required[${index}]: property is not defined`);
  }
  if (items) checkSchema(items, `${at}.items`);
  anyOf.forEach((inner, index) => checkSchema(inner, `${at}.any_of[${index}]`));
  for (const [name, inner] of Object.entries(properties)) {
    checkSchema(inner, `${at}.properties[${name}]`);
  }
}

function streamContent({ model }: Incoming, ending: Ending): Stream {
  const { input, output, cacheRead } = usageOf(ending);
  const candidates = (parts: object[], finishReason?: string) => [
    { index: 0, content: { role: "model", parts }, finishReason },
  ];
  const calls = ending.calls.map(({ name, input: args }, index) => ({
    functionCall: { name, args },
    ...(index === 0 && needsSignatures(model) && { thoughtSignature: signatureFor(name) }),
  }));
  return {
    ...SERVER_SENT_EVENTS,
    opening: [],
    text: (text) => [dataEvent({ candidates: candidates([{ text }]) })],
    closing: () => [
      ...(calls.length > 0 ? [dataEvent({ candidates: candidates(calls) })] : []),
      dataEvent({
        // Gemini says STOP after a call, too.
        candidates: candidates([{ text: "" }], ending.finishReason ?? "STOP"),
        usageMetadata: {
          promptTokenCount: input,
          cachedContentTokenCount: cacheRead,
          candidatesTokenCount: output,
          totalTokenCount: input + output,
        },
      }),
    ],
  };
}
