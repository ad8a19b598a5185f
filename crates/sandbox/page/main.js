// The practice page: a small chat client for the sandbox. It knows nothing of what the bot is for.

import { follow } from "./api.js";
import { startComposer } from "./composer.js";
import { closeDialogs, openModal } from "./dialogs.js";
import { startNavigation } from "./navigation.js";
import { followHistory, on } from "./state.js";
import { startTimeline } from "./timeline.js";

followHistory();
startNavigation();
startTimeline();
startComposer();
on("modal", openModal);
on("move", closeDialogs);
void follow();
