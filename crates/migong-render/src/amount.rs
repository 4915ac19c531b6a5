//! Costs of any size, rounded for the eye. `web/src/common/numbers.ts` rounds them alike.

/// For a sentence: `4.41421`, `0.004`, `1234567.5` or `2.5e-9`.
pub(crate) fn in_full(amount: f64) -> String {
    rounded(amount, 6, 1e16)
}

/// For a cell or a legend: `4.41`, `0.004`, `1.23e6` or `2.5e-9`.
pub(crate) fn in_brief(amount: f64) -> String {
    rounded(amount, 3, 1e6)
}

/// Keeps this many significant `digits`, and without an exponent two decimals at the least.
fn rounded(amount: f64, digits: usize, exponent_from: f64) -> String {
    // Reading the number back drops its trailing zeros.
    let trimmed = |text: String| text.parse().unwrap_or(amount);
    if amount == 0.0 {
        "0".to_owned()
    } else if (1e-4..exponent_from).contains(&amount.abs()) {
        let decimals = (digits as f64 - 1.0 - amount.abs().log10().floor()).max(2.0) as usize;
        trimmed(format!("{amount:.decimals$}")).to_string()
    } else {
        format!("{:e}", trimmed(format!("{amount:.*e}", digits - 1)))
    }
}
