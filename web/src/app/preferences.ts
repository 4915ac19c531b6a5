// The language and the colours outlast a reload once they have been switched, if storage allows.

import { spoken } from "../common/dom.ts";
import { preferences } from "../common/preferences.ts";
import { WORDS } from "./words.ts";

const KEY = "migong preferences v1";

try {
  const [language, colours] = localStorage.getItem(KEY)?.split(" ") ?? [];
  if (language === "en" || language === "zh")
    preferences.set({ language, isDark: colours === "dark" });
} catch {
  // They then follow the browser.
}

document.title = spoken(WORDS.title);
preferences.onChange(() => {
  document.title = spoken(WORDS.title);
  try {
    localStorage.setItem(KEY, `${preferences.language} ${preferences.isDark ? "dark" : "light"}`);
  } catch {
    // They then last as long as the page.
  }
});
