import type { ProviderName } from "@/lib/core/prompt/providers";

interface ProviderHelp {
  modelLabel?: string;
  addressExample?: string;
  addressHint?: string;
  keyHint?: string;
  contextHint?: string;
}

/** What an admin needs to know to fill in each provider's details. */
export const PROVIDER_HELP: Record<ProviderName, ProviderHelp> = {
  openai: {},
  azure: {
    modelLabel: "Deployment name",
    addressExample: "https://your-resource.openai.azure.com",
  },
  anthropic: {},
  google: {},
  vertex: {
    addressExample: "https://europe-west4-aiplatform.googleapis.com",
    addressHint: "The address names the region in which Google runs the model.",
    keyHint: "Paste an API key, or the contents of a service account’s key file.",
  },
  bedrock: {
    addressExample: "https://bedrock-runtime.eu-central-1.amazonaws.com",
    addressHint: "The address names the region in which Amazon runs the model.",
    keyHint: "Paste a Bedrock API key, or an access key’s id, a colon and its secret.",
  },
  ollama: {
    keyHint: "Ollama usually needs none.",
    contextHint:
      "The most that Deskbook will ask of Ollama, which needs more memory for more. Anything longer is refused.",
  },
  compatible: {
    addressExample: "http://localhost:8080/v1",
    keyHint: "A local server may need none.",
    contextHint: "Give the size that the server is set to. Anything longer is refused.",
  },
};
