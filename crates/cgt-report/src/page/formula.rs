//! The terms and guards of a rules file as mathematics in LaTeX.

use cgt_core::text::typewriter_latex;

const WORDS: [&str; 8] = ["if", "and", "or", "not", "else", "divides", "removes", "in"];

const SIGNS: [(&str, &str); 19] = [
    ("->", r"\to"),
    ("→", r"\to"),
    ("⟶", r"\to"),
    ("<=", r"\le"),
    ("≤", r"\le"),
    (">=", r"\ge"),
    ("≥", r"\ge"),
    ("!=", r"\ne"),
    ("≠", r"\ne"),
    ("==", "="),
    ("*", r"\cdot"),
    ("·", r"\cdot"),
    ("×", r"\cdot"),
    ("−", "-"),
    ("–", "-"),
    ("{", r"\{"),
    ("}", r"\}"),
    ("%", r"\bmod"),
    ("'", r"{}'"),
];

/// Words stand outside the mathematics, so that a line can break at them.
pub(super) fn set(mut text: &str, as_math: fn(&str) -> String) -> String {
    let (mut pieces, mut math) = (Vec::new(), Vec::<String>::new());
    let close = |math: &mut Vec<String>| {
        (!math.is_empty()).then(|| as_math(&std::mem::take(math).join(" ")))
    };
    while let Some(first) = text.chars().next() {
        let sign = SIGNS.iter().find(|it| text.starts_with(it.0));
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let len = match sign {
            Some((written, _)) => written.len(),
            None if first.is_ascii_digit() => {
                text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())
            }
            None if is_in_name(first) => text.find(|c| !is_in_name(c)).unwrap_or(text.len()),
            None => first.len_utf8(),
        };
        let token;
        (token, text) = text.split_at(len);
        match (sign, &*token.to_ascii_lowercase()) {
            (Some((_, tex)), _) => math.push((*tex).into()),
            (_, " ") => {}
            (_, "mod") => math.push(r"\bmod".into()),
            (_, "div") => math.push(r"\mathbin{\mathrm{div}}".into()),
            (_, word) if WORDS.contains(&word) => {
                pieces.extend(close(&mut math).into_iter().chain([word.into()]))
            }
            _ if first.is_ascii_digit() || "()+-/,<>=".contains(first) => math.push(token.into()),
            _ if first.is_ascii_alphabetic() && len == 1 => math.push(token.into()),
            _ if is_in_name(first) => {
                math.push(format!(r"\mathit{{{}}}", token.replace('_', r"\_")))
            }
            _ => math.push(format!(r"\mbox{{{}}}", typewriter_latex(token))),
        }
    }
    pieces.extend(close(&mut math));
    pieces.join(" ")
}
