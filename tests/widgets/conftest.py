import pytest


@pytest.fixture(params=["dot if there is one", pytest.param("wasi", marks=pytest.mark.slow)])
def engine(request, monkeypatch):
    if request.param == "wasi":
        monkeypatch.setenv("PATH", "")
