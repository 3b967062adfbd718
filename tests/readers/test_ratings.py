import gzip
import json
from datetime import datetime

import polars as pl
import pytest

from lifeloom.core.errors import InputError
from lifeloom.readers.ratings import read_ratings
from lifeloom.readers.ratings_details import read_outcomes

NOON = datetime(2020, 9, 13, 12, 26, 40)  # 1600000000
FLAGS = "|".join("1" if place in (5, 14) else "0" for place in range(19))


def _read(folder, files, name=""):
    for file, content in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        data = content.encode("latin-1" if file.startswith("u.") or file.endswith(".dat") else "utf-8")
        (folder / file).write_bytes(gzip.compress(data) if file.endswith(".gz") else data)
    return read_ratings(folder / name)


def _lines(*rows):
    return "\n".join(map(json.dumps, rows))


FORMATS = {
    "MovieLens 100K": {
        "u.data": "7\t12\t4\t1600000000\n",
        "u.item": f"12|Café Nord (1994)|01-Jan-1994||http://example.org/a|{FLAGS}\n",
        "u.user": "7|31|F|writer|00000\n",
        "u1.base": "not this",
    },
    "MovieLens 1M": {
        "ratings.dat": "7::12::4::1600000000\n",
        "movies.dat": "12::Café Nord (1994)::Comedy|Romance\n",
        "users.dat": "7::F::31::20::00000\n",
    },
    "MovieLens latest": {
        "ratings.csv": "userId,movieId,rating,timestamp\n7,12,4.0,1600000000\n",
        "movies.csv": 'movieId,title,genres\n12,"Café Nord (1994)",Comedy|Romance\n',
        "tags.csv": "userId,movieId,tag,timestamp\n",
    },
    "Amazon 2014": {
        "reviews_Films_5.json.gz": _lines(
            {"reviewerID": "7", "asin": "12", "overall": 4.0, "unixReviewTime": 1600000000, "reviewTime": "09 13, 2020"}
        ),
        "meta_Films.json.gz": repr({"asin": "12", "title": "Café Nord (1994)", "categories": [["Comedy", "Romance"]]}),
    },
    "Amazon 2023": {
        "Films.jsonl": _lines(
            {"user_id": "7", "asin": "9", "parent_asin": "12", "rating": 4, "timestamp": 1600000000000, "title": "Wow"}
        ),
        "meta_Films.jsonl": _lines(
            {"parent_asin": "12", "title": "Café Nord (1994)", "categories": ["Comedy", "Romance"], "price": "—"}
        ),
    },
    "plain": {
        "export.csv": "User;Item;Rating;Time;Title;Genre\n7;12;4,0;13.09.2020 12:26:40;Café Nord (1994);Comedy, Romance"
    },
}


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_with_ratings_reads_the_same(tmp_path, name):
    ratings = _read(tmp_path, FORMATS[name])
    assert ratings.rows.rows() == [("7", "12", 4.0, NOON, None)]
    assert ratings.items.rows() == [("12", "Café Nord (1994)", ["comedy", "romance"], None, None)]
    assert ratings.users.rows() == ([("7", "female", 31)] if name in ("MovieLens 100K", "MovieLens 1M") else [])
    assert read_ratings(tmp_path / next(iter(FORMATS[name]))).items.equals(ratings.items)


def test_a_reviews_title_is_not_its_items(tmp_path):
    assert _read(tmp_path, {"Films.jsonl": FORMATS["Amazon 2023"]["Films.jsonl"]}).items["title"].to_list() == ["12"]


def test_steam_is_python_literals_without_ratings(tmp_path):
    review = "{u'username': u'Zo\\xeb', u'hours': 0.1, u'product_id': u'%s', u'date': u'2017-12-17', %s}"
    files = {
        "steam_reviews.json.gz": review % (70, "u'early_access': False") + "\n" + review % (80, "u'user_id': u'765'"),
        "steam_games.json.gz": "{u'id': u'70', u'app_name': u'Moss', u'genres': [u'Indie'], u'price': u'Free'}\n"
        "{u'id': u'80', u'app_name': u'Fern', u'price': 4.99}",
    }
    ratings = _read(tmp_path, files)
    assert ratings.rows.rows() == [("Zoë", item, None, datetime(2017, 12, 17), None) for item in ("70", "80")]
    assert ratings.items.rows() == [("70", "Moss", ["indie"], None, 0), ("80", "Fern", [], None, 4.99)]
    assert ratings.counts["missing ratings"] == 0


def test_opera_takes_clicks_on_products_with_their_rationale(tmp_path):
    product = json.dumps([{"asin": "B01", "title": "Kettle", "price": "$21.50"}])
    tables = {
        "session/train/train.parquet": {"session_id": ["s1"], "user_id": ["ann"]},
        "action/train-00000.parquet": {
            "session_id": ["s1", "s1", "bo_2020-09-13T12:00:00Z_2020-09-13T13:00:00Z"],
            "action_id": ["a", "b", "c"],
            "timestamp": ["2020-09-13T12:26:40.000Z"] * 3,
            "action_type": ["input", "click", "click"],
            "click_type": [None, "purchase", "purchase"],
            "products": ["[]", product, product],
            "rationale": ["", "Mine broke.", ""],
        },
    }
    for name, columns in tables.items():
        (tmp_path / name).parent.mkdir(parents=True)
        pl.DataFrame(columns).write_parquet(tmp_path / name)
    ratings = read_ratings(tmp_path)
    assert ratings.rows.rows() == [("ann", "B01", None, NOON, "Mine broke."), ("bo", "B01", None, NOON, None)]
    assert ratings.items.rows() == [("B01", "Kettle", [], None, 21.5)]
    assert ratings.counts["actions that are no click on a product"] == 1


def test_what_is_wrong_with_rows_is_counted(tmp_path):
    rows = ["a,1,5,2024-02-01", "A,1,2,2024-01-01", "a,2,,2024-01-02", "a,3,NA,2024-01-02", ",1,3,2024-01-02", "b,1,3,"]
    files = {"ratings.csv": "\n".join(["user,item,rating,date", *rows]), "items.csv": "id,title\n1,One\n2,Two"}
    ratings = _read(tmp_path, files)
    assert ratings.rows.select("item", "rating").rows() == [("1", 5), ("2", None), ("3", None)]
    assert ratings.counts == {
        "rows read": 6,
        "rows without a user, item or time": 2,
        "ids merged with another spelling": 1,
        "duplicates": 1,
        "missing ratings": 2,
        "unknown items": 1,
    }


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"notes.md": "hello"}, "holds no table of ratings"),
        ({"a.csv": "x", "b.csv": "x"}, "any of a.csv, b.csv could be the ratings"),
        ({"a.csv": "user,item,rating\n1,2,3"}, 'no column "time"'),
        ({"a.csv": "user,item,rating,time\n1,2,good,2024-01-01"}, 'row 2, column "rating": "good" is not a number'),
        ({"a.csv": "user,item,time\n1,2,03/04/2024"}, "could have the day or the month first"),
        ({"actions.csv": "session_id,action_type,timestamp,products\ns,click,2024-01-01,[1]"}, "no list of products"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        _read(tmp_path, files)


@pytest.mark.parametrize(("rows", "message"), [("a,1\nb,2", "at least 3"), ("a,1\nb,2\nA,3", "listed twice")])
def test_outcomes_must_allow_a_ranking(tmp_path, rows, message):
    (tmp_path / "real.csv").write_text(f"recommender,outcome\n{rows}")
    with pytest.raises(InputError, match=message):
        read_outcomes(tmp_path / "real.csv")
