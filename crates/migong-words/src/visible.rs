//! A user's text, made safe to show.

/// Replaces the characters that would move a terminal's cursor or reorder its text.
pub fn visible(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(symbol)).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => symbol,
    };
    text.chars().map(shown).collect()
}
