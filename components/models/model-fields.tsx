import type { ReactNode } from "react";
import { Choice, Options, SelectField, TextField } from "@/components/ui";
import { PROVIDER_NAMES, PROVIDERS, type ProviderName } from "@/lib/core/prompt/providers";
import { TIERS } from "@/lib/core/prompt/tiers";
import type { ModelForm, TextName } from "./model-form";
import { PROVIDER_HELP } from "./provider-help";

interface ModelFieldsProps {
  form: ModelForm;
  hasKey: boolean;
  onChange: (changes: Partial<ModelForm>) => void;
  errorFor: (field: string) => string | undefined;
}

interface Bound {
  value: string;
  error: string | undefined;
  autoComplete: string;
  onValue: (value: string) => void;
}

export function ModelFields({ form, hasKey, onChange, errorFor }: ModelFieldsProps): ReactNode {
  const bind = (name: TextName): Bound => ({
    value: form[name],
    error: errorFor(name),
    autoComplete: "off",
    onValue: (value) => onChange({ [name]: value }),
  });
  const help = PROVIDER_HELP[form.provider];
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <SelectField
        label="Provider"
        value={form.provider}
        onChange={({ target }) => {
          const provider = target.value as ProviderName;
          onChange({ provider, base_url: PROVIDERS[provider].baseUrl });
        }}
      >
        <Options of={PROVIDER_NAMES.map((provider) => [provider, PROVIDERS[provider].label])} />
      </SelectField>
      <TextField label={help.modelLabel ?? "Model id"} {...bind("provider_model")} />
      <TextField
        label="Address"
        className="col-span-full"
        hint={help.addressHint}
        placeholder={help.addressExample}
        {...bind("base_url")}
      />
      <TextField
        label="API key"
        className="col-span-full"
        type="password"
        hint={`${help.keyHint ?? ""} It is stored encrypted, and never shown again.`}
        disabled={form.remove_key}
        placeholder={hasKey ? "Leave empty to keep the stored key" : undefined}
        {...bind("api_key")}
        autoComplete="new-password"
      />
      {hasKey && (
        <div className="col-span-full -mt-3">
          <Choice
            label="Remove the stored key"
            checked={form.remove_key}
            onChange={({ target }) => onChange({ remove_key: target.checked, api_key: "" })}
          />
        </div>
      )}
      <SelectField
        label="Where does the data go?"
        className="col-span-full"
        hint="Deskbook cannot check this. A skill or chat with a stricter limit will refuse the model."
        {...bind("tier")}
      >
        <option value="">Choose…</option>
        <Options of={TIERS.map(({ tier, name }) => [tier, `Tier ${tier}: ${name}`])} />
      </SelectField>
      <TextField
        label="Context size, in tokens"
        className="col-span-full"
        inputMode="numeric"
        hint={
          help.contextHint ??
          "The provider’s page for the model gives it. Anything longer is refused."
        }
        {...bind("context_tokens")}
      />
      <TextField
        label="Name in Deskbook"
        optional
        className="col-span-full"
        placeholder={form.provider_model}
        {...bind("name")}
      />
      <TextField
        label="$ per million tokens in"
        optional
        inputMode="decimal"
        {...bind("input_price")}
      />
      <TextField label="$ per million out" optional inputMode="decimal" {...bind("output_price")} />
      <div className="col-span-full">
        <Choice
          label="It can use tools"
          hint="Needed for choosing a skill by itself and for reading reference files on request."
          checked={form.supports_tools}
          onChange={({ target }) => onChange({ supports_tools: target.checked })}
        />
        <Choice
          label="It judges citations"
          hint="For skills that ask several models whether each quoted passage supports its claim."
          checked={form.is_judge}
          onChange={({ target }) => onChange({ is_judge: target.checked })}
        />
      </div>
    </div>
  );
}
