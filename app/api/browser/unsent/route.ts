import { beaconRoute } from "@/app/api/posted-routes";
import { saveUnsent } from "@/lib/features/chat/messages/unsent";

export const POST = beaconRoute(saveUnsent);
