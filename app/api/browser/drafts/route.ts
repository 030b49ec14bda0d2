import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { beaconRoute } from "../../posted-routes";

export const POST = beaconRoute(saveDraft);
