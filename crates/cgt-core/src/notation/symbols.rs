//! What each notation writes for each part of a value.

use crate::player::ByPlayer;

/// What comes before and after something.
pub(super) type Brackets = [&'static str; 2];

pub(super) struct Symbols {
    /// Whether values go by their names, and bars stand in for braces.
    pub(super) abbreviates: bool,
    /// Before, between and after the two parts of a fraction.
    pub(super) fraction: [&'static str; 3],
    pub(super) star: &'static str,
    pub(super) arrow: ByPlayer<&'static str>,
    pub(super) double_arrow: ByPlayer<&'static str>,
    /// Parts a number from three or more ups, where `2^3` would look like a power.
    pub(super) before_counted_ups: &'static str,
    /// Round the `n` of `^[n]`.
    pub(super) sum_order: ByPlayer<Brackets>,
    /// Round the `n` of `^<n>`.
    pub(super) power_order: ByPlayer<Brackets>,
    pub(super) tiny: ByPlayer<Brackets>,
    pub(super) plus_minus: &'static str,
    pub(super) braces: Brackets,
    /// One bar, two bars, and so on. Past these, braces are easier to read.
    pub(super) bars: [&'static str; 4],
}

pub(super) const STANDARD: Symbols = Symbols {
    abbreviates: true,
    fraction: ["", "/", ""],
    star: "*",
    arrow: ByPlayer { left: "^", right: "v" },
    double_arrow: ByPlayer { left: "^^", right: "vv" },
    before_counted_ups: "+",
    sum_order: ByPlayer { left: ["[", "]"], right: ["[", "]"] },
    power_order: ByPlayer { left: ["<", ">"], right: ["<", ">"] },
    tiny: ByPlayer { left: ["Tiny(", ")"], right: ["Miny(", ")"] },
    plus_minus: "+-",
    braces: ["{", "}"],
    bars: ["|", "||", "|||", "||||"],
};

pub(super) const BRACES: Symbols = Symbols { abbreviates: false, ..STANDARD };

pub(super) const UNICODE: Symbols = Symbols {
    star: "∗",
    arrow: ByPlayer { left: "↑", right: "↓" },
    double_arrow: ByPlayer { left: "⇑", right: "⇓" },
    before_counted_ups: "",
    plus_minus: "±",
    ..STANDARD
};

/// A symbol is in a group of its own, or TeX would space it as a relation or an operator.
pub(super) const LATEX: Symbols = Symbols {
    abbreviates: true,
    fraction: [r"\frac{", "}{", "}"],
    star: r"{\ast}",
    arrow: ByPlayer { left: r"{\uparrow}", right: r"{\downarrow}" },
    double_arrow: ByPlayer { left: r"{\Uparrow}", right: r"{\Downarrow}" },
    before_counted_ups: "",
    sum_order: ByPlayer { left: ["^{[", "]}"], right: ["_{[", "]}"] },
    power_order: ByPlayer { left: ["^{", "}"], right: ["_{", "}"] },
    tiny: ByPlayer { left: [r"{\boldsymbol{+}}_{", "}"], right: [r"{\boldsymbol{-}}_{", "}"] },
    plus_minus: r"{\pm}",
    braces: [r"\{", r"\}"],
    bars: [r" \mid ", r" \mathrel{||} ", r" \mathrel{|||} ", r" \mathrel{||||} "],
};
