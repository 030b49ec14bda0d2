import { isSameData, Store } from "@/components/ui/store";
import type { FieldName, SkillFields } from "@/lib/core/skill-file";
import type { SkillDocument } from "./skill-document";

/**
 * The fields as the wizard's controls show them. A field keeps its identity until it changes, so an
 * edit renders one control, and a keystroke shows before the YAML is rewritten for it.
 */
export class ShownFields extends Store<SkillFields> {
  constructor(private readonly document: SkillDocument) {
    super(document.parsed.get().fields);
    document.parsed.subscribe(() => this.follow());
  }

  /** Shows the value now and postpones `write`. If that is refused, the control goes back. */
  showAhead<Name extends FieldName>(name: Name, value: SkillFields[Name], write: () => void): void {
    this.document.postpone(() => {
      write();
      this.follow();
    });
    this.set({ ...this.get(), [name]: value });
  }

  private follow(): void {
    const shown = this.get();
    const changed = Object.entries(this.document.parsed.get().fields).filter(
      ([name, value]) => !isSameData(shown[name as FieldName], value),
    );
    if (changed.length > 0) this.set({ ...shown, ...Object.fromEntries(changed) });
  }
}
