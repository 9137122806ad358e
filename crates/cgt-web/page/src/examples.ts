// What a new piece of work can start from. The rules files and the lecture are the manual's own.

import lecture from "../../../../docs/lecture.md";
import chocolate from "../../../../docs/rules/chocolate.rules";
import kayles from "../../../../docs/rules/kayles.rules";
import lenres from "../../../../docs/rules/lenres.rules";
import multiples from "../../../../docs/rules/multiples.rules";
import snip from "../../../../docs/rules/snip.rules";
import strips from "../../../../docs/rules/strips.rules";
import toads from "../../../../docs/rules/toads.rules";
import chomp from "../../../cgt-chomp/chomp.rules";
import cutcake from "../../../cgt-cutcake/cutcake.rules";
import { type Content, content, type Kind, named } from "./store/piece";

const TOUR = `## A tour
# Each line is an expression. Change one, or add your own.
domineering(2x3)
hackenbush(L(R,LR)) - push(RRL)

# A name stands for its game in later lines.
G = {1|0}
G + G
outcome(domineering(5x5))

# @n runs over a range.
table toads(T^@n.F) for n=1..4 with outcome
period octal(0.77;@n)
`;

const LECTURE = [
  "## A first lecture: Domineering\n",
  ...[...lecture.matchAll(/```worksheet\r?\n([^`]*)```/g)].map((block) => block[1]),
  "## Exercises",
  ...[...lecture.matchAll(/^\d\. .*/gm)].map(
    ([exercise]) => `# ${exercise.replaceAll("**", "")}\n`,
  ),
].join("\n");

const LECTURE_PANELS: Content["panels"] = [
  ["tree", "domineering(2x2)"],
  ["steps", "domineering(.../.#.)"],
  ["thermograph", "domineering(2x9)"],
];

const rules = (text: string, stem: string): Content => content("prove", named(text, stem));

export const FIRST: Record<Kind, Content> = {
  worksheet: content("worksheet", TOUR),
  play: content("play", "domineering(4x5)"),
  prove: rules(snip, "snip"),
};

export const EXAMPLES: Record<Kind, Record<string, Content>> = {
  worksheet: {
    "An empty worksheet": content("worksheet", ""),
    "A tour": FIRST.worksheet,
    "A first lecture": content("worksheet", LECTURE, { panels: LECTURE_PANELS }),
  },
  play: { "Another game": FIRST.play },
  prove: {
    "One to fill in": content(
      "prove",
      "name: mine\ncells: L R\nleft:  a L -> a\nright: a R -> a\n",
    ),
    "Rows: Snip": FIRST.prove,
    "Rows: Lenres, which needs lemmas": rules(lenres, "lenres"),
    "Rows: Toads and Frogs, with a counterexample": rules(toads, "toads"),
    "Rows that split: Partizan Kayles": rules(kayles, "kayles"),
    "Whole numbers: Cutcake": rules(cutcake, "cutcake"),
    "Whole numbers: Partisan Chocolate": rules(chocolate, "chocolate"),
    "Whole numbers: strips, with guesses": rules(strips, "strips"),
    "A board: Chomp": rules(chomp, "chomp"),
    "A board: Multiples": rules(multiples, "multiples"),
  },
};
