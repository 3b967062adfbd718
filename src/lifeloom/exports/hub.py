"""The way to the Hugging Face Hub: a client without telemetry, and its failures as our errors."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from lifeloom.core.errors import InputError, LifeloomError

if TYPE_CHECKING:
    from huggingface_hub import HfApi

_NAME = r"[A-Za-z0-9_](?:[A-Za-z0-9_.-]{0,94}[A-Za-z0-9_])?"
_LOG_IN = 'Run "hf auth login", or set HF_TOKEN to a token that has access.'


def require_repo_id(repo_id: str) -> None:
    if not re.fullmatch(f"{_NAME}/{_NAME}", repo_id) or re.search(r"--|\.\.|\.git$", repo_id):
        raise InputError(f'"{repo_id}" is not the id of a Hub repository. Write it as OWNER/NAME.')


def client() -> "HfApi":
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import HfApi, constants

    constants.HF_HUB_DISABLE_TELEMETRY = True  # the caller's program may have imported the library already
    return HfApi(library_name="lifeloom")


def download(repo_id: str, revision: str, name: str) -> Path:
    """Into the Hub client's own cache, as snapshots/<commit>/<name>."""
    return Path(client().hf_hub_download(repo_id, name, repo_type="dataset", revision=revision))


@contextmanager
def hub_errors(place: str, remedy: str) -> Iterator[None]:
    """`remedy` is for failures of the network or the server."""
    client()
    import httpx2
    from huggingface_hub import errors

    try:
        yield
    except errors.RepositoryNotFoundError:
        raise InputError(f"{place}: no such dataset, or it is private or gated. Check the name. {_LOG_IN}") from None
    except errors.RevisionNotFoundError:
        raise InputError(f"{place}: the dataset has no such tag. Its page on the Hub lists them.") from None
    except errors.LocalTokenNotFoundError:
        raise InputError(f"{place}: no token was found. {_LOG_IN}") from None
    except (
        httpx2.HTTPError,
        httpx2.InvalidURL,
        errors.LocalEntryNotFoundError,
        errors.OfflineModeIsEnabled,
        RuntimeError,  # how the library reports a failed upload
        ValueError,  # and a card or a reply that it rejects
    ) as error:
        cause = _without_secrets(f"{error} {error.__cause__ or ''}")
        if isinstance(error, errors.HfHubHTTPError) and error.response.status_code in (401, 403):
            raise InputError(f"{place}: the Hub refused access ({cause}). {_LOG_IN}") from None
        if cause.startswith("Invalid metadata"):
            raise InputError(f"{place}: the Hub refused the card ({cause}). Check --license.") from None
        raise LifeloomError(f"{place}: a request to the Hub failed ({cause}). {remedy}") from None


def _without_secrets(text: str) -> str:
    """A server may echo the token, and an upload's address is signed in its query."""
    from huggingface_hub import get_token

    if token := get_token():
        text = text.replace(token, "<token>").replace(repr(token)[1:-1], "<token>")
    return " ".join(re.sub(r"(https?://[^\s?]*)\?[^\s'\"]*", r"\1", text).split())[:600]
