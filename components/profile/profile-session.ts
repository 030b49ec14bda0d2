import { Autosaver } from "@/components/autosave/autosaver";
import { OfflineCopy } from "@/components/autosave/offline-copy";
import { callAction } from "@/components/ui/call-action";
import { Store } from "@/components/ui/store";
import { saveProfileDraftAction } from "@/lib/features/identity/organization/actions";
import type { ProfileView } from "@/lib/features/identity/organization/get-profile";
import type {
  ProfileDraftSave,
  ProfileDraftView,
} from "@/lib/features/identity/organization/profile-draft";

export interface ProfileWork {
  text: string;
  note: string;
  /** The profile that the text began from. */
  base: ProfileView;
}

type DraftContent = Pick<ProfileDraftSave, "content_md" | "note" | "base_revision">;

/** One sitting at the profile's editor, whose every change is autosaved. */
export class ProfileSession {
  readonly work: Store<ProfileWork>;
  readonly autosaver: Autosaver<DraftContent>;
  readonly offlineCopy: OfflineCopy;

  constructor(
    profile: ProfileView,
    readonly resumed: ProfileDraftView | null,
    offlineKey: string,
  ) {
    const { content_md: text } = resumed ?? profile;
    this.work = new Store({ text, note: resumed?.note ?? "", base: resumed?.base ?? profile });
    this.autosaver = new Autosaver(
      resumed,
      () => ({ content: this.content() }),
      (draft) => callAction(saveProfileDraftAction, draft),
    );
    this.offlineCopy = new OfflineCopy(
      this.autosaver,
      () => this.autosaver.request(this.content()),
      offlineKey,
    );
    this.work.subscribe(this.autosaver.touch);
  }

  change(changes: Partial<ProfileWork>): void {
    this.work.set({ ...this.work.get(), ...changes });
  }

  private content(): DraftContent {
    const { text, note, base } = this.work.get();
    const content_md = text.toWellFormed().replaceAll("\0", "");
    return { content_md, note, base_revision: base.revision };
  }
}
