"""Writes a game as a graph: python3 docs/game_graph.py | cgt verify --graph -

The game is played on one heap. Left takes 1 or 3 tokens, and Right takes 2.
"""

import json

TAKES = {"left": [1, 3], "right": [2]}


def options(heap: int, player: str) -> list[int]:
    return [heap - take for take in TAKES[player] if take <= heap]


graph = {
    str(heap): {player: [str(to) for to in options(heap, player)] for player in TAKES}
    for heap in range(10)
}
print(json.dumps(graph))
