import { WidgetType } from "@codemirror/view";
import type { Marker } from "../reading/line-shape";
import type { Piece } from "../reading/runs";

interface Look {
  tag: string;
  text?: string;
  attributes?: Record<string, string>;
}

/** One element that stands for some marks. A click on it moves the caret, as on any text. */
class Stand extends WidgetType {
  private readonly key: string;

  constructor(private readonly look: Look) {
    super();
    this.key = JSON.stringify(look);
  }

  override eq(other: Stand): boolean {
    return other.key === this.key;
  }

  override get lineBreaks(): number {
    return this.look.tag === "br" ? 1 : 0;
  }

  override ignoreEvent(): boolean {
    return false;
  }

  toDOM(): HTMLElement {
    const { tag, text = "", attributes = {} } = this.look;
    const element = document.createElement(tag);
    element.textContent = text;
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }
}

function labelled(className: string, text: string, more?: Record<string, string>): WidgetType {
  return new Stand({ tag: "span", text, attributes: { class: className, ...more } });
}

const BULLETS = ["•", "◦", "▪"];

export function markerText({ number, box }: Marker, depth: number): string {
  if (box) return box === "[ ]" ? "☐" : "☑";
  return number ?? (BULLETS[depth % BULLETS.length] as string);
}

export function markerWidget(marker: Marker, depth: number): WidgetType {
  const className = marker.number ? "doc-marker" : "doc-marker doc-bullet";
  return labelled(className, `${markerText(marker, depth)} `);
}

export function missingCellWidget(column: number): WidgetType {
  return labelled("doc-cell", "", { role: "cell", "aria-colindex": String(column + 1) });
}

export const RULE_WIDGET = labelled("doc-rule", "", { role: "separator" });

export function atomWidget({ atom, source }: Piece): WidgetType {
  switch (atom) {
    case "br":
      return new Stand({ tag: "br" });
    case "input":
      return labelled("doc-chip doc-input", source.slice(2, -2).trim(), {
        title: "An input, filled in when the skill is used",
      });
    case "file":
      return labelled("doc-chip doc-file", source, { title: "One of this skill’s files" });
    case "picture":
      return labelled("doc-chip", `Picture ${source.slice(2, source.indexOf("]("))}`.trim());
    case "note": {
      const text = source.replace(/:$/, "").slice(2, -1).replace("][^", ",");
      return new Stand({ tag: "sup", text, attributes: { class: "doc-note", title: "Footnote" } });
    }
    default:
      return labelled("doc-entity", characterOf(source));
  }
}

/** What an entity such as &sect; stands for. */
export function characterOf(entity: string): string {
  return new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent;
}
