"use client";

import { type ReactNode, useEffect, useState } from "react";
import { earlierSaves } from "@/components/autosave/use-parting-save";
import { callAction } from "@/components/ui/call-action";
import {
  getProfileAction,
  getProfileDraftAction,
} from "@/lib/features/identity/organization/actions";
import type { ProfileView } from "@/lib/features/identity/organization/get-profile";
import { ProfileForm } from "./profile-form";
import { ProfileSession } from "./profile-session";

interface ProfileEditorProps {
  profile: ProfileView;
  offlineKey: string;
}

/** Asks for the draft itself, since Back shows a page as it was when it was first loaded. */
export function ProfileEditor({ profile, offlineKey }: ProfileEditorProps): ReactNode {
  const [session, setSession] = useState<ProfileSession>();

  useEffect(() => {
    if (session) return;
    let wanted = true;
    async function open(): Promise<void> {
      await earlierSaves();
      const latest = await callAction(getProfileAction, {});
      const draft = await callAction(getProfileDraftAction, {});
      if (!wanted) return;
      const resumed = draft.ok ? draft.data : null;
      setSession(new ProfileSession(latest.ok ? latest.data : profile, resumed, offlineKey));
    }
    void open();
    return () => void (wanted = false);
  }, [session, profile, offlineKey]);

  if (!session) return <p className="min-h-96 text-muted">Opening…</p>;
  return <ProfileForm session={session} profile={profile} />;
}
