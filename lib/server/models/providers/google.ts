import "server-only";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { Provider } from "./provider";

export const google: Provider = ({ baseUrl: baseURL, providerModel, apiKey = "", fetch }) =>
  createGoogleGenerativeAI({ baseURL, apiKey, fetch })(providerModel);
