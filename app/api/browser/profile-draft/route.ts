import { beaconRoute } from "@/app/api/posted-routes";
import { saveProfileDraft } from "@/lib/features/identity/organization/profile-draft";

export const POST = beaconRoute(saveProfileDraft);
