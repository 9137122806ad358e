//! Any text as LaTeX that prints it, under pdflatex and with no package.

/// The text in a typewriter face, with none of it taken for markup.
pub fn typewriter_latex(text: &str) -> String {
    format!(r"\texttt{{{}}}", latex(text, true))
}

/// TeX that prints the text, whatever the font encoding and whichever characters are active.
pub(crate) fn latex(text: &str, in_typewriter: bool) -> String {
    let mut tex = String::new();
    let mut previous = ' ';
    for c in text.chars() {
        // Doubled, a comma or a hyphen would make a ligature.
        let is_plain = c.is_ascii_alphanumeric()
            || "()[]+*/=.".contains(c)
            || (",-".contains(c) && c != previous);
        tex += &match (c, symbol(c)) {
            (_, Some(symbol)) => format!("${{{symbol}}}$"),
            (' ', _) => r"\ ".to_owned(),
            _ if is_plain => c.to_string(),
            ('!'..='~', _) if in_typewriter => format!(r"{{\char{}}}", u32::from(c)),
            // Only the typewriter face has all of ASCII in its place.
            ('!'..='~', _) => format!(r"{{\ttfamily\char{}}}", u32::from(c)),
            _ => latex(&code(c), in_typewriter),
        };
        previous = c;
    }
    tex
}

/// A value in Unicode notation, as mathematics that needs no package. Its spaces are all that it gets.
pub(crate) fn math_latex(text: &str) -> String {
    let set = |c: char| match (c, symbol(c)) {
        (_, Some(symbol)) => format!("{{{symbol}}}"),
        ('{' | '}', _) => format!(r"\{c}"),
        (' ', _) => r"\;".to_owned(),
        _ if c.is_ascii_alphabetic() => format!(r"\mathrm{{{c}}}"),
        _ if c.is_ascii_digit() || "()[]/,|".contains(c) => c.to_string(),
        ('<' | '>' | '=' | '+', _) => format!("{{{c}}}"),
        _ => format!(r"\mbox{{{}}}", latex(&c.to_string(), false)),
    };
    format!("${}$", String::from_iter(text.chars().map(set)))
}

/// What stands for a character that has no glyph.
pub(crate) fn code(c: char) -> String {
    format!("<U+{:04X}>", u32::from(c))
}

/// The LaTeX mathematics for a symbol that values or rules are written with.
pub(crate) fn symbol(c: char) -> Option<&'static str> {
    Some(match c {
        '↑' => r"\uparrow",
        '↓' => r"\downarrow",
        '⇑' => r"\Uparrow",
        '⇓' => r"\Downarrow",
        '∗' => r"\ast",
        '±' => r"\pm",
        '≤' | '⩽' => r"\le",
        '≥' | '⩾' => r"\ge",
        '≠' => r"\ne",
        '→' => r"\to",
        '−' => "-",
        '×' => r"\times",
        '·' => r"\cdot",
        '¼' => r"\frac14",
        '½' => r"\frac12",
        '¾' => r"\frac34",
        _ => return None,
    })
}
