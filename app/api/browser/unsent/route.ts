import { saveUnsent } from "@/lib/features/chat/messages/unsent";
import { beaconRoute } from "../../posted-routes";

export const POST = beaconRoute(saveUnsent);
