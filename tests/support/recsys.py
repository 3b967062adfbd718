"""A small log with real structure, a scripted model that plays a user, and recommenders as a user would write them."""

import json
import random
import re
from pathlib import Path

from support.model_server import prompt_of

from lifeloom.core.bundled import bundled

MOVIELENS = bundled().parent / "shared" / "data" / "recsys" / "ml-latest-small"
GENRES = ("comedy", "horror", "drama")


def write_log(folder: Path, rated=True, scale=1, edit=lambda place, row: row) -> Path:
    """30 users with 30 of 150 items each, mostly from their own genre. `edit` sees each row's place in its history."""
    rng, lines = random.Random(1), ["user,item,rating,time" if rated else "user,item,time"]
    for user in range(30):
        items = sorted(range(150), key=lambda i: rng.expovariate(30 if i % 3 == user % 3 else 1))[:30]
        rng.shuffle(items)
        for place, item in enumerate(items):
            stars = min(2 + (item % 3 == user % 3) + item % 2 + rng.randrange(2), 5) * scale
            row = edit(place, [f"account{user}", f"i{item}", stars, 1_700_000_000 + 90_000 * place + user])
            lines.append(",".join(map(str, row if rated else row[:2] + row[3:])))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "ratings.csv").write_text("\n".join(lines))
    items = (f"i{i},<b>Film</b> $scene {i} ({1990 + i % 20}),{GENRES[i % 3]}" for i in range(150))
    (folder / "items.csv").write_text("\n".join(["item,title,genres", *items]))
    return folder


def act_as_user(body):
    """Watches the first item of a page, then tries every kind of move in turn."""
    text = prompt_of(body)
    if '"watch"' in text:
        return json.dumps({"thought": "The first looks fine.", "watch": [1]})
    if '"move"' in text:
        moves = {action: int(number) for number, action in re.findall(r"^(\d+)\. ([a-z]+)\b", text, re.M)}
        action = "rate" if "rate" in moves else "exit" if "on page 2" in text or "search" not in moves else "search"
        feelings = {"fatigue": 0.1, "curiosity": 0.5, "boredom": 0}
        return f"```json\n{json.dumps(feelings | {'thought': 'Why not.', 'move': moves[action], 'query': 'Film'})}\n```"
    return json.dumps({"thought": "Good enough.", "rating": 4, "reflection": "Noted.", "satisfaction": 7})


class Alphabetical:
    def __init__(self, reverse=False):
        self.reverse = reverse

    def fit(self, interactions, items):
        self.ids = sorted(items["item_id"], reverse=self.reverse)

    def recommend(self, user_id, count, exclude, context):
        return self.ids  # too many, and with the excluded ones


class Silent(Alphabetical):
    def recommend(self, user_id, count, exclude, context):
        return []


class Inventive(Alphabetical):
    def recommend(self, user_id, count, exclude, context):
        return ["no such item"]


class Broken(Alphabetical):
    def recommend(self, user_id, count, exclude, context):
        raise KeyError(user_id)
