import { expect, test } from "vitest";
import { setField } from "@/lib/core/skill-file";
import { ShownFields } from "./shown-fields";
import { SkillDocument } from "./skill-document";

const SOURCE = "---\nname: a\ndescription: Old\ntags: [nda]\n---\n\nBody\n";

function open() {
  const document = new SkillDocument(SOURCE);
  const fields = new ShownFields(document);
  const type = (name: "name" | "description", value: string) =>
    fields.showAhead(name, value, () =>
      document.replace(setField(document.text(), name, value), "typing"),
    );
  return { document, fields, type };
}

test("a keystroke shows before it is written, and reading the text writes it", () => {
  const { document, fields, type } = open();
  type("description", "New");
  expect(fields.get().description).toBe("New");
  expect(document.parsed.get().source).toBe(SOURCE);
  expect(document.toStored()).toBe(SOURCE.replace("Old", "New"));
});

test("keystrokes that outrun the paint are all written, in order", () => {
  const { document, fields, type } = open();
  type("description", "N");
  type("description", "New");
  type("name", "b");
  expect(fields.get()).toMatchObject({ name: "b", description: "New" });
  expect(document.text()).toBe(SOURCE.replace("Old", "New").replace("name: a", "name: b"));
});

test("undo takes back a keystroke that was not yet written", () => {
  const { document, fields, type } = open();
  type("description", "New");
  document.travel("undo");
  expect([document.text(), fields.get().description]).toEqual([SOURCE, "Old"]);
});

test("a control goes back when its edit is refused", () => {
  const { document, fields } = open();
  fields.showAhead("description", "Refused", () => {});
  document.catchUp();
  expect(fields.get().description).toBe("Old");
});

test("a list keeps its identity while other fields change", () => {
  const { document, fields, type } = open();
  const { tags } = fields.get();
  type("description", "New");
  document.catchUp();
  expect(fields.get().tags).toBe(tags);
});
