import pytest


@pytest.fixture(params=["dot if there is one", "wasi"])
def engine(request, monkeypatch):
    if request.param == "wasi":
        monkeypatch.setenv("PATH", "")
