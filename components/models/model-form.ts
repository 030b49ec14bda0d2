import { PROVIDERS, type ProviderName } from "@/lib/core/prompt/providers";
import type { addModel } from "@/lib/features/chat/models/add-model";
import type { ModelSettings } from "@/lib/features/chat/models/model-settings";
import type { InputOf } from "@/lib/server/operation";

type Settings = InputOf<typeof addModel>;

export type TextName = Exclude<keyof Settings, "provider" | "supports_tools" | "is_judge">;

/** A model's settings as they are typed. */
export interface ModelForm extends Record<TextName, string> {
  provider: ProviderName;
  remove_key: boolean;
  supports_tools: boolean;
  is_judge: boolean;
}

/** No tier is suggested: only the admin knows the firm's terms with a provider. */
export function formOf(model?: ModelSettings): ModelForm {
  return {
    provider: model?.provider ?? "openai",
    name: model?.name ?? "",
    base_url: model?.base_url ?? PROVIDERS.openai.baseUrl,
    provider_model: model?.provider_model ?? "",
    api_key: "",
    remove_key: false,
    tier: String(model?.tier ?? ""),
    context_tokens: String(model?.context_tokens ?? ""),
    supports_tools: model?.supports_tools ?? true,
    is_judge: model?.is_judge ?? false,
    input_price: String(model?.input_price ?? ""),
    output_price: String(model?.output_price ?? ""),
  };
}

export function connectionOf(
  form: ModelForm,
): Pick<Settings, "provider" | "base_url" | "provider_model" | "api_key"> {
  const { provider, base_url, provider_model } = form;
  const api_key = form.remove_key ? "" : form.api_key || undefined;
  return { provider, base_url, provider_model, api_key };
}

export function settingsOf(form: ModelForm): Settings {
  const price = (typed: string): number | null =>
    typed.trim() ? Number(typed.replace("$", "")) : null;
  return {
    ...connectionOf(form),
    name: form.name.trim() || form.provider_model,
    tier: Number(form.tier),
    context_tokens: Number(form.context_tokens.replace(/[\s,]/g, "")),
    supports_tools: form.supports_tools,
    is_judge: form.is_judge,
    input_price: price(form.input_price),
    output_price: price(form.output_price),
  };
}
