//! `settings.json` is the table of settings, for the tests that hold Python and the app to it.

use migong_problem::Settings;
use serde_json::{Value, json};

#[test]
fn the_list_for_other_languages_is_the_table() {
    let lines = Vec::from_iter(Settings::all().map(|(_, it)| {
        let choices = Value::from_iter(it.kind.choices().into_iter().map(|(name, _)| name));
        format!("  {}: {}", json!(it.name), json!({ "kind": it.kind.name(), "choices": choices }))
    }));
    let table = format!("{{\n{}\n}}\n", lines.join(",\n"));
    assert!(include_str!("settings.json") == table, "settings.json should be:\n{table}");
}

#[test]
fn every_choice_is_taken_and_every_setting_has_words() {
    for (_, definition) in Settings::all() {
        assert!(!definition.help.is_empty(), "{}", definition.name);
        for (choice, _) in definition.kind.choices() {
            Settings::new().set(definition.name, choice).unwrap();
        }
    }
}
