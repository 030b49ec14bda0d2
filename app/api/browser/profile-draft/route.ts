import { saveProfileDraft } from "@/lib/features/identity/organization/profile-draft";
import { beaconRoute } from "../../posted-routes";

export const POST = beaconRoute(saveProfileDraft);
