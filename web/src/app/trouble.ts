// Says why something was refused, and offers ways to put it right.

import { button, iconButton, make } from "../common/dom.ts";
import { ICONS } from "./icons.ts";
import { editText, picker } from "./opener.ts";
import { underItsField } from "./options.ts";
import { live, when } from "./reactive.ts";
import { reveal, showSaying } from "./sayings.ts";
import { dismiss, inHand, isStale, outcome, trouble } from "./session.ts";
import { isFailing } from "./shelf.ts";
import { textOf } from "./sources.ts";
import { goTo, tab } from "./view.ts";
import { WORDS } from "./words.ts";

function explained(): HTMLElement[] {
  if (!trouble.value) return [];
  const { saying, refused } = trouble.value;
  const [body, close] = [showSaying(saying), iconButton(ICONS.close, WORDS.close, dismiss)];
  if (saying.kind === "choose_both_files")
    body.append(picker("primary", ICONS.file, WORDS.choosePicture));
  else if (isStale.value && inHand.value.source === outcome.value.work.source)
    body.prepend(make("h2", "", WORDS.notApplied));
  else if (refused) {
    const asText =
      textOf(inHand.value.source) === undefined ? [] : [button("", editText, WORDS.editText)];
    body.prepend(make("h2", "", WORDS.notOpened));
    body.append(
      make(
        "div",
        "row",
        ...asText,
        button("", () => reveal("wall"), WORDS.options),
      ),
    );
  }
  return [body, close];
}

/** The place for banners. The refusal of an option stands under its control, while that is in sight. */
export function banners(): HTMLElement {
  const facts = () => [trouble.value?.saying, trouble.value?.refused?.id];
  const banner = when(() => trouble.value, live(make("section", "trouble"), facts, explained));
  const save = button("", () => goTo("save"), WORDS.save);
  const unkept = when(
    () => isFailing.value,
    make("section", "trouble unkept", make("p", "saying", WORDS.notKept), save),
  );
  banner.role = unkept.role = "alert";
  const root = make("div", "banners", unkept);
  underItsField(banner, unkept, () => isStale.value && tab.value === "solve" && trouble.value);
  return root;
}
