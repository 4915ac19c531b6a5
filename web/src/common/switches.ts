// The buttons that switch the language and the colours.

import { button, iconButton } from "./dom.ts";
import { preferences } from "./preferences.ts";

const HALF_DARK = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M12 8h7.5M12 12h9M12 16h7.5";

export function switches(): HTMLButtonElement[] {
  const language = () => preferences.set({ language: preferences.language === "en" ? "zh" : "en" });
  const colours = () => preferences.set({ isDark: !preferences.isDark });
  return [
    button("language", language, ["中文", "English"]),
    iconButton(HALF_DARK, ["Light or dark", "浅色或深色"], colours),
  ];
}
