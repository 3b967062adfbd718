from lifeloom import open_release

SMOKE = "a986b0d771930823d4db0174f7bdc0c23f23f52ac94e87ee6b66c40095d6c619"


def test_the_content_of_smoke_changes_only_on_purpose(smoke_release):
    """Before pinning a new id, freeze the generator if it has been released (docs/recipes.md)."""
    assert open_release(smoke_release).manifest.content_id == SMOKE
