//! What SVG and HTML have in common.

/// A text made safe to stand in an element or an attribute.
pub(super) fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
