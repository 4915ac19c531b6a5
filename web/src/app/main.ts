// Starts the app on an example, and then takes up the work of a link or of the last visit.

import "./preferences.ts";

import { listenForMazes, takeLink } from "./intake.ts";
import { startKeeping } from "./keeping.ts";
import { isLink } from "./links.ts";
import { report } from "./session.ts";
import { shell } from "./shell.ts";

document.body.replaceChildren(...shell());
listenForMazes();
await Promise.all([startKeeping(!isLink(location.hash)).catch(report), takeLink()]);
document.body.dataset.ready = "";
