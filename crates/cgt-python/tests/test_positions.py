import functools
import json
import pickle
import subprocess
import sys
from itertools import product
from xml.etree import ElementTree

import pandas
import pytest
from games import STALK, cutcake, turtles

import partizan as pz
from partizan import Game

COMMAND = "import sys; from partizan._command import main; sys.exit(main())"


def cgt(*arguments):
    return subprocess.run(
        [sys.executable, "-c", COMMAND, *arguments], capture_output=True, text=True
    )


@functools.cache
def by_definition(position):
    left, right = ([by_definition(it) for it in position.options(side)] for side in pz.Player)
    return Game(left=left, right=right)


def test_all_kinds_mix_in_sums():
    total = pz.position("push(RL)") - cutcake((1, 2)) + pz.Rules(STALK)("LR") + Game("*") - 1
    assert type(total) is pz.Position and total.value() == Game("*") == by_definition(total)
    assert str(total) == "push(RL) - cutcake((1, 2)) + game(LR) + * + -1"
    assert (1 - total).value() == Game("1*") and len(total.components()) == 5
    assert sum([pz.position("*"), pz.position("^")]) == pz.position("* + ^")
    assert pz.position(pz.Sum([cutcake((1, 3)), "*"])).value() == Game("2*")
    assert pz.verify([total]).values == "not numbers" and "Left has" in total.explain()


def test_moves_are_the_commands():
    text = "push(RRL) - hackenbush(LLR) + {1|*}"
    expected = json.loads(cgt("moves", text, "--format", "json").stdout)
    for player in pz.Player:
        moves = pz.position(text).moves(player)
        found = [(str(it.position), str(it.value), it.winning, it.dominated) for it in moves]
        assert sorted(found) == sorted(tuple(move.values()) for move in expected[player.value])
        assert [it[2:] for it in found] == [(*m.values(),)[2:] for m in expected[player.value]]
        assert pz.position(text).best_moves(player) == [it for it in moves if not it.dominated]


def test_reports_are_the_commands():
    text = "{-2|0} + cutcake(2x3) + domineering(2x3)"
    expected = json.loads(cgt("verify", "--from", text, "--format", "json").stdout)
    assert pz.verify([text]).to_dict() == expected
    assert pz.position(text).explain(all=True) == cgt("explain", text, "--all").stdout
    assert pz.position("{0,1|*}").simplify() == cgt("simplify", "{0,1|*}").stdout
    assert pz.prove("push").to_dict() == json.loads(cgt("prove", "push", "--format=json").stdout)
    assert pz.prove("lenres").latex() == cgt("prove", "lenres", "--format=latex").stdout
    assert pz.position(text).explain(latex=True) == cgt("explain", text, "--format=latex").stdout
    assert pz.position(text).picture().svg.strip() == cgt("draw", text).stdout.strip()
    assert (
        Game("^").tree().tikz.strip() == cgt("draw", "^", "--tree", "--format=tikz").stdout.strip()
    )


def test_every_attribute_of_a_report_is_declared():
    for found in (pz.verify(["*"]), pz.prove("push"), pz.prove("chomp")):
        assert found.to_dict().keys() == type(found).__annotations__.keys()


def test_the_command_keeps_its_statuses():
    assert cgt("verify", "push", "--size", "4").returncode == 0
    assert cgt("value", "{").returncode == 2


@pytest.mark.parametrize("ruleset", pz.rulesets(), ids=lambda record: record["name"])
def test_every_family_is_the_commands(ruleset):
    for name in ruleset["families"]:
        listed = cgt("table", ruleset["name"], "--family", name, "--size=2", "--format=json")
        expected = [Game(json.loads(line)["value"]) for line in listed.stdout.splitlines()]
        assert listed.returncode == 0
        assert pz.values(pz.family(ruleset["name"], 2, name)) == expected


def test_a_rules_file_on_whole_numbers():
    rules = pz.Rules("position: (n)\nleft: (n) -> (n - 2)\nvalue: (n) = n div 2\nlemma: (n) <= 0")
    assert pz.values(rules.family(3)) == [0, 0, 1, 1] and "<svg" in rules(3).picture().svg
    assert [claim["holds"] for claim in rules.prove().claims] == [True, False]
    with pytest.raises(ValueError, match="negative"):
        rules(-1)
    with pytest.raises(TypeError):
        rules(1.5)


def test_a_row_that_splits():
    kayles = pz.Rules("cells: 1\nleft: a 1 b -> a + b\nright: a 1 1 b -> a + b")
    options = kayles("11111").options(pz.LEFT)
    assert kayles("1+111") in options and pickle.loads(pickle.dumps(options)) == options
    assert kayles("1+111").value() == kayles("1").value() + kayles("111").value()


def test_rules_files(tmp_path):
    (tmp_path / "Stalk.rules").write_text(STALK.replace("\n", "\r\n"), encoding="utf-16")
    stalk = pz.Rules.from_file(tmp_path / "Stalk.rules")
    assert pz.position("stalk(LRL)", rules=stalk) == stalk("LRL") and len(stalk.family(3)) == 15
    proof = pz.Rules("cells: X\nboth: a X -> a").prove()
    assert (proof.verdict, proof.witness) == ("not numbers", {"position": "X", "value": "*"})
    with pytest.raises(ValueError, match="line 2: unknown cell `X`"):
        pz.Rules("cells: L R\nleft: a X b -> a")
    with pytest.raises(ValueError, match="cell"):
        stalk("L) + stalk(R")


def test_the_table_of_pairs_shows_the_papers_case_split():
    report = pz.verify(turtles(row) for row in product((0, 1), repeat=5))
    records = report.table()
    assert len(records) == report.pairs > 0
    for pair in records:
        left, right = (turtles(pair["state"]).moves(player) for player in pz.Player)
        after_left = {move.label: move.position for move in left}[pair["left_move"]]
        after_right = {move.label: move.position for move in right}[pair["right_move"]]
        assert (str(after_left), str(after_right)) == (pair["left"], pair["right"])
        if set(pair["left_move"]) & set(pair["right_move"]):
            assert (pair["f1"], pair["f1_replier"]) == ("identical", "left")
            assert set(pair["f1_reply"]) == set(pair["left_move"]) ^ set(pair["right_move"])
        else:
            assert pair["f2"] == "identical"
            turned = set(pair["right_move"]) ^ set(pair["f2_left_reply"])
            assert turned == set(pair["left_move"]) ^ set(pair["f2_right_reply"])


def test_replies_are_told_apart_where_states_print_alike():
    class Alike(int):
        def __repr__(self):
            return "x"

    moves = {(0, "left"): {"a": 1}, (0, "right"): {"b": 2}, (2, "left"): {"no": 3, "yes": 1}}

    @pz.ruleset
    def game(state, player):
        return {name: Alike(to) for name, to in moves.get((state, player.value), {}).items()}

    assert [pair["f1_reply"] for pair in pz.verify([game(Alike(0))]).table()] == ["yes"]


def test_tables_go_into_pandas():
    frame = pandas.DataFrame(pz.table(cutcake((2, n)) for n in range(1, 5)))
    assert list(frame.value) == [-1, 0, 0, 1] and list(frame.state)[-1] == (2, 4)
    assert list(frame.outcome) == ["R", "P", "P", "L"] and frame.value.nunique() == 3
    pairs = pandas.DataFrame(pz.verify(["push(RL)"]).table())
    assert list(pairs.loc[0, "position":"f1"]) == ["push(RL)", "push(L)", "push(.L)", "identical"]
    assert Game(pandas.Series([3]).iloc[0]) * pandas.Series([2]).iloc[0] == 6


def test_a_users_text_stays_text():
    markup = "<script>&$"

    @pz.ruleset(picture=lambda state: ["L.R", state])
    def drawn(state, player):
        return [""] if state else []

    plain = pz.ruleset(lambda state, player: [""] if state else [], name=markup)
    for shown in (pz.verify([plain(markup)]), plain(markup).explain()):
        assert "&lt;script&gt;&amp;" in shown._repr_html_() and markup not in shown._repr_html_()
    for shown in (plain(markup), -drawn(markup), Game("+-1").thermograph()):
        tags = {
            node.tag.split("}")[1] for node in ElementTree.fromstring(shown._repr_svg_()).iter()
        }
        assert "svg" in tags and "script" not in tags
    assert Game("1/2")._repr_latex_() == f"${Game('1/2').text('latex')}$"
    assert pz.position(f"push({'L' * 5000})")._repr_svg_() is None


def test_pictures_are_saved_by_their_suffix(tmp_path):
    picture = cutcake((2, 3)).picture()
    for name, expected in [("a.svg", picture.svg), ("a.tex", picture.tikz)]:
        picture.save(tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8") == expected
    with pytest.raises(ValueError, match="svg"):
        picture.save(tmp_path / "a.png")


@pz.ruleset
def pile(tokens, player):
    return range(tokens) if player == pz.LEFT else [0][:tokens]


def test_a_python_ruleset_is_simplified_alone_and_in_a_sum():
    assert "pile(1) = *" in pile(2).simplify()
    for position in (pile(2), pile(3) - pile(1) + pz.position("push(RL)") + 1):
        assert position.simplify().endswith(f"the solver also finds {position.value()}.\n")


def test_a_tree_asks_only_for_the_moves_that_it_shows():
    asked = set()

    @pz.ruleset(picture=lambda row: [row])
    def endless(row, player):
        asked.add(row)
        return [row + ("L" if player == pz.LEFT else "R")]

    svg = endless(".").tree(2).svg
    assert asked == {".", ".L", ".R", ".LL", ".LR", ".RL", ".RR"}
    assert svg.count("<circle") == sum(len(row) - 1 for row in asked)


def test_a_tree_has_a_node_for_each_line_of_play():
    svg = pile(2).tree().svg
    assert [svg.count(f">pile({tokens})<") for tokens in range(3)] == [4, 1, 1]
    with pytest.raises(ValueError, match="size of the picture"):
        pile(10_000).tree(2)


def test_who_wins_and_how():
    @pz.ruleset
    def heap(size, player):
        return range(size)

    both = heap(2) + pz.position("*2")
    assert (both.outcome(), both.outcome(misere=True)) == ("P", "P")
    assert (heap(1).value(), heap(1).outcome(), heap(1).outcome(misere=True)) == (
        pz.Game("*"),
        "N",
        "P",
    )
    assert both.winning_move(pz.LEFT) is None
    assert (both + heap(3)).winning_move("right").value() == 0
    assert (heap(3) - heap(1)).winning_move(pz.LEFT, misere=True) == heap(0) - heap(1)
    board = pz.position("domineering(6x6)")
    assert board.winning_move(pz.LEFT).outcome() in ("L", "P")


def test_a_period_is_proved_for_a_built_in_heap_and_observed_for_a_ruleset():
    @pz.ruleset
    def kayles(pins, player):
        rests = [pins - taken for taken in (1, 2) if taken <= pins]
        return [pz.Sum([part, rest - part]) for rest in rests for part in range(rest // 2 + 1)]

    assert pz.period(kayles)[:5] == (12, 71, 0, False, 199)
    assert pz.period("octal(.77;@k)")[:5] == (12, 71, 0, True, 167)
    assert pz.period("octal(.77;@n)", range(40))[:4] == (None, None, None, False)
    with pytest.raises(ValueError, match="rises by 1"):
        pz.period(kayles, range(0, 40, 2))
