import type { XmlNode } from "@/lib/formats/office/xml";
import { element, property } from "../converted/elements";
import type { Decoder } from "./decoder";
import { type Group, groupsNamed, isGroup, valueOf } from "./groups";

const UNCHANGED = 25;

/** The state of a field that is a check box or a drop-down list. Its instruction says which. */
export function formDataOf(field: Group, decoder: Decoder): XmlNode | undefined {
  const [form] = groupsNamed(field, "formfield");
  if (!form) return undefined;
  const settings = [form, ...form.items.filter(isGroup)];
  const setting = (word: string): number | undefined =>
    settings.map((group) => valueOf(group, word)).find((value) => value !== undefined);
  const result = setting("ffres") ?? UNCHANGED;
  const state = (result === UNCHANGED ? setting("ffdefres") : result) ?? 0;
  const entries = groupsNamed(form, "ffl").map((entry) =>
    property("listEntry", decoder.plainText(entry)),
  );
  return element("ffData", {}, [
    element("checkBox", {}, [property("checked", state)]),
    element("ddList", {}, [property("result", state), ...entries]),
  ]);
}
