// The reader's language and colours. Both follow the browser until they are switched.

export type Language = "en" | "zh";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function browserLanguage(): Language {
  const known = navigator.languages.find((language) => /^(en|zh)\b/i.test(language));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

class Preferences {
  language = browserLanguage();
  isDark = prefersDark.matches;
  #listeners: (() => void)[] = [];

  constructor() {
    prefersDark.addEventListener("change", ({ matches }) => this.set({ isDark: matches }));
    this.set({});
  }

  set(change: { language?: Language; isDark?: boolean }): void {
    Object.assign(this, change);
    document.documentElement.lang = this.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.classList.toggle("dark", this.isDark);
    for (const listener of this.#listeners) listener();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }
}

export const preferences = new Preferences();
