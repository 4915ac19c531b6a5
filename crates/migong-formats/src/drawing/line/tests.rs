use std::iter;

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_line_shows_what_an_editor_would(
        source in "[-+| oS#]{0,40}|[- S─│┼╷╳╿]{0,40}|[-+| oS\t\u{1}\u{a0}\u{301}\u{3000}¦—█•⓿▀─│┼╷╳入é]{0,40}",
        is_square: bool,
    ) {
        let mut shown = Vec::new();
        for symbol in source.chars() {
            let first = if symbol.is_whitespace() { ' ' } else { symbol };
            let columns = width(symbol, shown.len(), is_square);
            shown.extend(iter::once(first).chain(iter::repeat(' ')).take(columns));
        }
        let alphabet = Alphabet::of_posts("o---o");
        let line = Line::new(&source, &alphabet, is_square);
        prop_assert_eq!(Vec::from_iter((0..line.len()).map(|x| line.symbol(x))), shown);

        let count = |test: fn(Glyph) -> bool| line.glyphs().filter(|&glyph| test(glyph)).count();
        let tally = Tally {
            dashes: count(|glyph| glyph == Glyph::Dash),
            bars: count(|glyph| glyph == Glyph::Bar),
            posts: count(|glyph| glyph == Glyph::Post),
            joints: count(|glyph| glyph == Glyph::Joint),
            others: count(|glyph| glyph == Glyph::Other),
        };
        prop_assert_eq!(line.tally, tally);
    }
}
