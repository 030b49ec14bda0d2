/** The kinds of model server, with the address that each has unless the admin gives another. */
export const PROVIDERS = {
  openai: { label: "OpenAI", baseUrl: "https://api.openai.com/v1" },
  azure: { label: "Azure OpenAI", baseUrl: "" },
  anthropic: { label: "Anthropic", baseUrl: "https://api.anthropic.com/v1" },
  google: { label: "Google Gemini", baseUrl: "https://generativelanguage.googleapis.com/v1beta" },
  vertex: { label: "Google Vertex AI", baseUrl: "" },
  bedrock: { label: "Amazon Bedrock", baseUrl: "" },
  ollama: { label: "Ollama", baseUrl: "http://localhost:11434/v1" },
  compatible: { label: "Another OpenAI-style server", baseUrl: "" },
} as const;

export type ProviderName = keyof typeof PROVIDERS;

export const PROVIDER_NAMES = Object.keys(PROVIDERS) as [ProviderName, ...ProviderName[]];
