"""Answer for release 1's computer merchants: ``python release_1.py CHECKOUT``.

Each line of input asks for a turn: a record to start from if the game is new, the turns since, a
level and a seed. Release 1's own engine replays every turn, so it also checks its rival's.
"""

import gc
import json
import sys
import time

sys.path.insert(0, sys.argv[1])

import engine

assert "master" not in engine.LEVELS, f"{engine.__file__} is not release 1"
gc.set_threshold(100_000)
for line in sys.stdin:
    record, turns, level, seed = json.loads(line)
    if record:
        position = engine.replay(engine.read_record(record))
    for turn in turns:
        position = engine.play_turn(position, map(engine.parse_action, turn))
    view, began = engine.view_of(position, position.to_move), time.process_time()
    actions = engine.choose_turn(view, level, seed)
    print(json.dumps([list(map(str, actions)), time.process_time() - began]), flush=True)
