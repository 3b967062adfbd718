from lifeloom import open_release

SMOKE = "15fc6ee6cf2a22b6da456389ed78962ea8b2c9e1b1b291991f1bbbfd13ecea72"


def test_the_content_of_smoke_changes_only_on_purpose(smoke_release):
    """Before pinning a new id, freeze the generator if it has been released (docs/recipes.md)."""
    assert open_release(smoke_release).manifest.content_id == SMOKE
