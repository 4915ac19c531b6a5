//! Turns an SVG's CSS into plain attributes, since resvg knows little CSS and ignores the rest.
//!
//! Each error is the piece of CSS that may shape a wall, and can't be followed.

use std::collections::BTreeMap;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, Selector};

/// Precedes a number, from [`FIRST_TAG`] up, by which a non-scaling stroke is known once parsed.
pub(super) const TAG: &str = "style=\"stroke-miterlimit:";
const FIRST_TAG: u32 = 1 << 20;
/// Variables may refer to each other in a circle.
const MOST_SUBSTITUTIONS: usize = 32;

/// A selector, its declarations, and its text if only the beginning of that was understood.
type Rule<'a> = (Selector<'a>, &'a str, Option<&'a str>);

/// The drawing without its text and its style sheets.
pub(super) fn plain(document: &Document) -> Result<String, String> {
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let sheet = String::from_iter(styles.flat_map(|it| it.children()).filter_map(|it| it.text()));
    let sheet = without_comments(&sheet).replace(":root", "[root]");
    let links = document.root().children().filter_map(|node| Some(node.pi()?.target));
    let imports = pieces(&sheet, ';').filter(|it| it.contains("@import") && !it.contains("font"));
    let has_classes = document.descendants().any(|node| node.has_attribute("class"));
    if let Some(link) = links.filter(|&it| it == "xml-stylesheet").chain(imports).next()
        && has_classes
    {
        return Err(link.into());
    }
    let mut svg = String::new();
    write(document.root_element(), &rules(&sheet)?, &[], &mut svg)?;
    Ok(svg)
}

fn without_comments(css: &str) -> String {
    format!("*/{css}").split("/*").filter_map(|it| Some(it.split_once("*/")?.1)).collect()
}

/// The rules for a light screen, from the weakest on.
fn rules(mut sheet: &str) -> Result<Vec<Rule<'_>>, String> {
    let mut rules = Vec::new();
    while !sheet.is_empty() {
        let (before, inside) = cut(sheet, '{');
        let head = before.rsplit([';', '}']).next().unwrap_or(before).trim();
        let has = |parts: &[&str]| parts.iter().any(|part| head.contains(part));
        if has(&["@layer", "@supports", ": light)", ":light)"]) || head == "@media screen" {
            sheet = inside;
            continue;
        }
        let block;
        (block, sheet) = cut(inside, '}');
        if block.contains('{') && !has(&["dark)", "print", "keyframes"]) && shapes_walls(block) {
            return Err(head.into());
        }
        let may_match = |text: &&str| !["@", "::", ":host"].iter().any(|it| text.contains(it));
        for text in pieces(head, ',').filter(may_match) {
            let known = text.split([':', '~']).next().and_then(Selector::parse);
            rules.extend(match Selector::parse(text) {
                Some(selector) => Some((selector, block, None)),
                None => known.or_else(|| Selector::parse("*")).map(|it| (it, block, Some(text))),
            });
        }
    }
    rules.retain(|(_, block, unknown)| unknown.is_none() || shapes_walls(block));
    rules.sort_by_key(|(selector, ..)| selector.specificity());
    Ok(rules)
}

fn write(
    node: Node,
    rules: &[Rule],
    inherited: &[(&str, &str)],
    svg: &mut String,
) -> Result<(), String> {
    let (tag, namespace) = (node.tag_name().name(), node.tag_name().namespace());
    if ["", "text", "style"].contains(&tag) || namespace.is_some_and(|it| !it.ends_with("/svg")) {
        return Ok(());
    }
    let matching = rules.iter().filter(|(selector, ..)| selector.matches(&Element(node)));
    let blocks = matching.map(|&(_, block, unknown)| unknown.map_or(Ok(block), Err));
    let inline = node.attribute("style").map(without_comments);
    let blocks = blocks.chain(inline.as_deref().map(Ok)).collect::<Result<Vec<_>, _>>()?;
    let declared = blocks.iter().flat_map(|block| pieces(block, ';'));
    let mut declared = Vec::from_iter(declared.filter_map(|it| it.split_once(':')));
    declared.sort_by_key(|(_, value)| value.contains("!important"));
    let declared = declared.iter().map(|&(name, value)| (name.trim(), cut(value, '!').0.trim()));
    let (own, mut declared): (Vec<_>, Vec<_>) = declared.partition(|it| it.0.starts_with("--"));
    // The size that a page would give the drawing is not its own.
    declared.retain(|&(name, _)| tag != "svg" || !["width", "height"].contains(&name));
    if let Some((name, _)) = own.first().filter(|_| tag == "use") {
        return Err(format!("<use> {name}"));
    }
    let variables = if own.is_empty() { inherited } else { &[inherited, &own].concat() };
    let links = node.attributes().filter(|it| it.name() == "href");
    let attributes = links.chain(node.attributes().filter(|it| it.namespace().is_none()));
    let all = BTreeMap::from_iter(attributes.map(|it| (it.name(), it.value())).chain(declared));

    let mut style = String::new();
    *svg += &format!("<{tag} ");
    for (name, value) in all.into_iter().filter(|&(name, _)| is_attribute(name)) {
        let plain = match name {
            "href" => Some(value.into()),
            _ => substituted(value, variables).and_then(|it| understood(name, it)),
        };
        let Some(plain) = plain else {
            if shapes_walls(name) || name == "d" {
                return Err(format!("{name}: {value}"));
            }
            continue;
        };
        let plain = plain.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        match name {
            "vector-effect"
                if plain == "non-scaling-stroke" && !["g", "use", "svg"].contains(&tag) =>
            {
                style.insert_str(0, &format!("stroke-miterlimit:{};", FIRST_TAG + node.id().get()));
            }
            "marker" | "mix-blend-mode" | "isolation" => style += &format!("{name}:{plain};"),
            _ => *svg += &format!("{name}=\"{plain}\" "),
        }
    }
    *svg += &format!("style=\"{style}\">");
    node.children().try_for_each(|child| write(child, rules, variables, svg))?;
    *svg += &format!("</{tag}>");
    Ok(())
}

fn is_attribute(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        && !["style", "xmlns"].contains(&name)
        && !name.starts_with("data-")
}

fn shapes_walls(css: &str) -> bool {
    let properties = "stroke fill stop-color opacity display visibility transform vector-effect --";
    properties.split(' ').any(|property| css.contains(property))
}

/// `value` with each `var()` and `light-dark()` replaced.
fn substituted(value: &str, variables: &[(&str, &str)]) -> Option<String> {
    let mut value = value.to_owned();
    for _ in 0..MOST_SUBSTITUTIONS {
        let call = value.split_once("var(").or_else(|| value.split_once("light-dark("));
        let Some((before, rest)) = call else { return Some(value) };
        let (arguments, after) = cut(rest, ')');
        let (first, fallback) = cut(arguments, ',');
        let set = variables.iter().rfind(|(name, _)| *name == first.trim()).map(|it| it.1);
        let choice = if first.trim().starts_with("--") { set.unwrap_or(fallback) } else { first };
        value = format!("{before}{}{after}", Some(choice.trim()).filter(|it| !it.is_empty())?);
    }
    None
}

/// `value` as resvg reads it. A word that is no CSS, such as `null`, is left for it to ignore.
fn understood(name: &str, value: String) -> Option<String> {
    let is_colour = ["fill", "stroke"].contains(&name) || name.ends_with("color");
    match value.to_lowercase().as_str() {
        _ if is_colour && svgtypes::Paint::from_str(&value).is_ok() => Some(value),
        "currentcolor" => Some("currentColor".into()),
        "canvastext" | "windowtext" => Some("black".into()),
        "canvas" | "window" => Some("white".into()),
        colour if is_colour && colour.contains('(') => {
            let colour = color::parse_color_prefix(colour.trim()).ok()?.1;
            Some(format!("{:x}", colour.to_alpha_color::<color::Srgb>().to_rgba8()))
        }
        length if name == "stroke-width" && length.contains(|it: char| it.is_ascii_digit()) => {
            length.trim().parse::<svgtypes::Length>().is_ok().then(|| length.trim().into())
        }
        steps if name == "transform" && steps.contains('(') => {
            let steps = value.replace("px", "").replace("deg", "");
            steps.parse::<svgtypes::Transform>().is_ok().then_some(steps)
        }
        other => (!other.contains('(') || !shapes_walls(name) && name != "d").then_some(value),
    }
}

/// What comes before and after the first `stop` that is outside all brackets and quotes.
fn cut(text: &str, stop: char) -> (&str, &str) {
    let (mut depth, mut quote) = (0_usize, None);
    for (at, character) in text.char_indices() {
        match character {
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != character),
            _ if character == stop && depth == 0 => return (&text[..at], &text[at + 1..]),
            '"' | '\'' => quote = Some(character),
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    (text, "")
}

fn pieces(text: &str, stop: char) -> impl Iterator<Item = &str> {
    let next = move |&(_, rest): &(_, _)| (!str::is_empty(rest)).then(|| cut(rest, stop));
    std::iter::successors(Some(("", text)), next).skip(1).map(|(piece, _)| piece.trim())
}

struct Element<'a>(Node<'a, 'a>);

impl simplecss::Element for Element<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    /// `[root]` stands for `:root`, which simplecss lacks.
    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
            || name == "root" && self.0.parent_element().is_none()
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
