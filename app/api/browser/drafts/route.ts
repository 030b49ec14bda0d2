import { beaconRoute } from "@/app/api/posted-routes";
import { saveDraft } from "@/lib/features/library/drafts/save-draft";

export const POST = beaconRoute(saveDraft);
