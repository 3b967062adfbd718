from lifeloom import open_release

SMOKE = "f7458a51bc2af70270e0988f1872e8a3fabedbaa41ad6f4fbeb99de3b6e9b8b5"


def test_the_content_of_smoke_changes_only_on_purpose(smoke_release):
    """Before pinning a new id, freeze the generator if it has been released (docs/recipes.md)."""
    assert open_release(smoke_release).manifest.content_id == SMOKE
